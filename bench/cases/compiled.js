import { defineStartEngine, sourceOf } from "../../tests/support/engines.js";
import { median } from "../race.js";
import { throughView } from "./code.js";

const ROUNDS = 5;
const DISKS = 20;

/** The same three programs, line for line. */
const PYTHON = {
  prints: `def hanoi(n, src, via, dst):
    if n == 0:
        return
    hanoi(n - 1, src, dst, via)
    print(src, dst)
    hanoi(n - 1, via, src, dst)
n = int(input())
print(2 ** n - 1)
hanoi(n, 1, 2, 3)`,
  twoPegs: `def hanoi(a, b, n):
    if n == 1:
        print(a, b)
        return
    hanoi(a, 6 - a - b, n - 1)
    print(a, b)
    hanoi(6 - a - b, b, n - 1)
k = int(input())
print((1 << k) - 1)
hanoi(1, 3, k)`,
  gathers: `sb = []
def hanoi(n, start, mid, to):
    if n == 1:
        sb.append(str(start) + " " + str(to) + "\\n")
        return
    hanoi(n - 1, start, to, mid)
    sb.append(str(start) + " " + str(to) + "\\n")
    hanoi(n - 1, mid, start, to)
n = int(input())
print(2 ** n - 1)
hanoi(n, 1, 2, 3)
print("".join(sb))`,
};

/** Milliseconds from handing over the source to the last of the output. Engines are started once. */
function timed(page, language, job) {
  return page.evaluate(
    async ([language, job]) => {
      window.engines ??= {};
      engines[language] ??= startEngine(language);
      const start = performance.now();
      const { ending, output } = await engines[language].run(job, new AbortController().signal);
      const time = performance.now() - start;
      if (ending.kind !== "finished" || output.length < 4 * (2 ** job.disks - 1))
        throw new Error(`${language}: ${JSON.stringify(ending)}`);
      return time;
    },
    [language, job],
  );
}

export default async function compiled({ open, report }) {
  for (const [language, python] of [
    ["c", PYTHON.prints],
    ["cpp", PYTHON.twoPegs],
    ["java", PYTHON.gathers],
  ]) {
    const source = sourceOf(`compiled/judge.${language}`);
    const page = await open("#view=code");
    await page.evaluate(defineStartEngine);
    await throughView(page, { language: "python", source: PYTHON.prints });
    const first = await throughView(page, { language, source, disks: 10 });
    const large = { disks: DISKS, traced: false, long: true };
    await timed(page, "python", { source: python, disks: 10, traced: true });
    await timed(page, language, { source, disks: 10, traced: true });
    const [judged, untraced, traced, baseline] = [[], [], [], []];
    for (let round = 0; round < ROUNDS; round++) {
      judged.push(await throughView(page, { language, source, disks: DISKS }));
      untraced.push(await timed(page, language, { source, ...large }));
      baseline.push(await timed(page, "python", { source: python, ...large }));
      traced.push(await timed(page, language, { source, disks: 10, traced: true }));
    }
    report(`judge.${language}, ${DISKS} disks, untraced`, median(untraced), "ms", { most: 2000 });
    report("  as fast as on MicroPython", median(baseline) / median(untraced), "×", { least: 5 });
    report("  from Run to the verdict", median(judged), "ms");
    report("  10 disks, traced", median(traced), "ms", { most: 100 });
    report("  10 disks, from a page's first Run to the verdict", first, "ms");
  }
}
