import { readFileSync } from "node:fs";
import { defineStartEngine } from "../../tests/support/engines.js";
import { median } from "../race.js";

const ROUNDS = 3;
/** Half of what the view allows at these sizes, though the wait also covers the trace and the check. */
const LIMIT_MS = 7500;

/** Milliseconds from `run` to the verdict, which must be the expected one. */
export function throughView(page, job) {
  return page.locator("hanoi-tower").evaluate(async (tower, job) => {
    const start = performance.now();
    const { verdict, message } = await tower.run(job);
    if (verdict !== "optimal") throw new Error(`${job.language}: ${message}`);
    return performance.now() - start;
  }, job);
}

/** The same program in the same interpreter, with no trace, no check and no view. */
function bare(page, { language, source, disks }) {
  return page.evaluate(
    async ([language, job]) => {
      const start = performance.now();
      const engine = startEngine(language);
      await engine.run(job, new AbortController().signal).finally(() => engine.stop());
      return performance.now() - start;
    },
    [language, { source, disks, traced: false }],
  );
}

export default async function code({ open, report }) {
  const page = await open("#view=code");
  await page.evaluate(defineStartEngine);
  for (const [language, file, disks] of [
    ["python", "judge.py", 19],
    ["python", "sentences.py", 19],
    ["python", "solution-nested.py", 19],
    ["javascript", "judge.js", 20],
    ["javascript", "lists-every-move.js", 20],
  ]) {
    const source = readFileSync(`tests/programs/${file}`, "utf8");
    const [small, large, baseline] = [[], [], []];
    for (let round = 0; round < ROUNDS; round++) {
      small.push(await throughView(page, { language, source, disks: 10 }));
      large.push(await throughView(page, { language, source, disks }));
      baseline.push(await bare(page, { language, source, disks }));
    }
    report(`${file}, ${disks} disks, from Run to the verdict`, median(large), "ms", {
      most: LIMIT_MS,
    });
    report("  against the interpreter alone, untraced", median(large) / median(baseline), "×");
    report("  10 disks, traced", median(small), "ms");
  }
}
