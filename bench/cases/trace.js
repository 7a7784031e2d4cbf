import { exposeWasmMemory } from "../../tests/support/churn.js";
import { defineStartEngine } from "../../tests/support/engines.js";
import { median } from "../race.js";

const FIB = {
  python: (n) =>
    `def fib(n):\n  if n < 2:\n    return n\n  return fib(n - 1) + fib(n - 2)\nprint(fib(${n}))`,
  javascript: (n) =>
    `function fib(n) {\n  if (n < 2) return n\n  return fib(n - 1) + fib(n - 2)\n}\nconsole.log(fib(${n}))`,
};
const DEEP = "def f(a, i):\n  a[i % 9] = i\n  return i and f(a, i - 1) + 1\nf([0] * 9, 1000)";

function traced(page, language, source) {
  return page.locator("hanoi-tower").evaluate(
    async (tower, job) => {
      const start = performance.now();
      const { ending, message } = await tower.trace(job);
      if (ending !== "finished") throw new Error(message);
      return performance.now() - start;
    },
    { language, source },
  );
}

function untraced(page, language, source) {
  return page.evaluate(
    async ([language, source]) => {
      const [start, engine] = [performance.now(), startEngine(language)];
      await engine
        .run({ source, traced: false }, new AbortController().signal)
        .finally(engine.stop);
      return performance.now() - start;
    },
    [language, source],
  );
}

/** Milliseconds for each of 200 seeks to a random step, in order, until every panel is laid out. */
function seeks(page) {
  return page.locator("hanoi-tower").evaluate(async (tower) => {
    const [last, times] = [tower.move, []];
    for (let i = 1n; i <= 300n; i++) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      tower.move = (i * 0x9e3779b97f4a7c15n) % last;
      // The element draws in microtasks, its canvases last.
      for (let turn = 0; turn < 8; turn++) await null;
      tower.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times.slice(100).sort((a, b) => a - b);
  });
}

async function megabytesOf(page) {
  for (let round = 0; round < 3; round++) await page.requestGC();
  return page.evaluate(
    () => (performance.memory.usedJSHeapSize + wasmMemory.buffer.byteLength) / 1e6,
  );
}

export default async function trace({ open, report }) {
  const page = await open("#view=code", (fresh) => fresh.addInitScript(exposeWasmMemory));
  await page.evaluate(defineStartEngine);
  await traced(page, "javascript", FIB.javascript(3));
  const [before, small] = [await megabytesOf(page), await seeks(page)];
  await traced(page, "javascript", FIB.javascript(26));
  report(
    "a full trace, a million events: heap, arrays and wasm",
    (await megabytesOf(page)) - before,
    "MB",
    { most: 100 },
  );

  for (const [name, language, source] of [
    ["a full trace", "javascript", FIB.javascript(26)],
    ["fib(22)", "javascript", FIB.javascript(22)],
    ["a recursion 1,000 deep", "python", DEEP],
  ]) {
    await traced(page, language, source);
    const times = await seeks(page);
    report(`seek in ${name}: median`, times[100], "ms");
    report("  95th percentile", times[190], "ms", { most: 16 });
    report("  median against that in fib(3)", times[100] / small[100], "×");
  }

  for (const [language, write] of Object.entries(FIB)) {
    const [whole, baseline] = [[], []];
    for (let round = 0; round < 3; round++) {
      whole.push(await traced(page, language, write(22)));
      baseline.push(await untraced(page, language, write(22)));
    }
    report(`fib(22) in ${language}, from trace to its result`, median(whole), "ms");
    report("  against the interpreter alone, untraced", median(whole) / median(baseline), "×");
  }
}
