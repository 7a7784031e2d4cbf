import { defineStartEngine, runIn, SCRIPTS, sourceOf, stacksAt } from "./support/engines.js";
import { expect, test } from "./support/test.js";

const ENDLESS = { python: "while True: pass", javascript: "for (;;);" };
const PRINT = { python: "print(1)", javascript: "console.log(1)" };

test.beforeEach(async ({ page, host }) => {
  await host(SCRIPTS);
  await page.evaluate(defineStartEngine);
});

test("a missing base case stops at 1,050 calls, with the stack on show", async ({ page }) => {
  for (const [language, source, deepest] of [
    ["python", sourceOf("base-case-one.py"), "hanoi(-1049,1,3,2)"],
    ["python", "def f(n):\n try: f(n + 1)\n except: pass", "f(1049)"],
    ["javascript", sourceOf("no-base-case.js"), "solution(-1049,1,3,2)"],
    ["javascript", "function f(n) { try { f(n + 1) } catch {} }", "f(1049)"],
  ]) {
    const run = await runIn(page, language, source, 0);
    const [stack] = stacksAt(run.events, "end");
    expect([run.ending.kind, run.calls, stack.length, stack.at(-1)]).toEqual([
      "depth",
      1050,
      1050,
      deepest,
    ]);
  }
});

test("recursion with no name stops too", async ({ page }) => {
  for (const [language, source] of [
    ["python", "(lambda f: f(f))(lambda f: f(f))"],
    ["javascript", "(f => f(f))(f => f(f))"],
  ]) {
    expect((await runIn(page, language, source)).ending.kind).toBe("depth");
  }
});

test("output stops at its limit", async ({ page }) => {
  const source = 'line = "x" * 99_999\nwhile True:\n  try: print(line)\n  except: pass';
  // Only the length leaves the page, since Playwright is slow to copy so much.
  const found = await page.evaluate(async (source) => {
    const engine = startEngine("python");
    const job = { source, disks: 20, traced: true };
    const { ending, output } = await engine.run(job, new AbortController().signal);
    return [ending.kind, output.length];
  }, source);
  expect(found).toEqual(["output", 40_000_000]);
});

test("memory stops at its limit, and the engine goes on", async ({ page }) => {
  for (const [language, source] of [
    ["python", "print(1); a = []\nwhile True: a.append(bytearray(40_000_000))"],
    ["python", 'print(1)\nfor _ in "x": [0] * 200_000_000'],
    ["javascript", "console.log(1); const a = []\nfor (;;) a.push(new ArrayBuffer(4e7))"],
    ["javascript", "console.log(1)\nnew ArrayBuffer(1e9)"],
  ]) {
    const { output, ending } = await runIn(page, language, source);
    expect([ending, output], source).toEqual([{ kind: "memory", line: 2 }, "1\n"]);
  }
});

test("a traced run ends when its trace is full", async ({ page }) => {
  for (const [language, source] of [
    ["python", "def f(n): print(n)\nfor _ in range(1_100_000): pass\nf(1)"],
    ["javascript", "const f = (n) => console.log(n)\nfor (let i = 0; i < 11e5; i++);\nf(1)"],
  ]) {
    const run = await page.evaluate(
      async ([language, source]) => {
        const job = { source, disks: 3, traced: true, long: true };
        const { tape, ...rest } = await startEngine(language).run(
          job,
          new AbortController().signal,
        );
        return { ...rest, events: tape.words.length / 3 };
      },
      [language, source],
    );
    expect(run).toMatchObject({ events: 1_000_000, traceCut: true, calls: 0, output: "" });
  }
});

test("an engine knows which line is running", async ({ page }) => {
  for (const [language, loop] of Object.entries(ENDLESS)) {
    const engine = await page.evaluateHandle(
      ([language, source]) => {
        const engine = startEngine(language);
        const job = { source, disks: 3, traced: false };
        engine.run(job, new AbortController().signal).catch(() => {});
        return engine;
      },
      [language, `${PRINT[language]}\n${loop}`],
    );
    await expect.poll(() => engine.evaluate(({ line }) => line)).toBe(2);
    await engine.evaluate((it) => it.stop());
  }
});

test("a source over the limit is refused", async ({ page }) => {
  expect((await runIn(page, "python", "#".repeat(100_000))).ending.kind).toBe("finished");
  expect((await runIn(page, "python", "#".repeat(100_001))).name).toBe("RangeError");
});

test("time runs out, even inside one operation, while the page keeps going", async ({ page }) => {
  const running = Promise.all([
    runIn(page, "python", "print(1)\nwhile True: max(range(10**9))"),
    runIn(page, "javascript", sourceOf("endless-loop.js"), 3, false),
  ]);
  const turns = page.evaluate(async () => {
    for (let turn = 0; turn < 20; turn++) await new Promise((resolve) => setTimeout(resolve, 50));
    return "page";
  });
  expect(await Promise.race([running, turns])).toBe("page");
  const [python, javascript] = await running;
  expect(python).toMatchObject({ output: "1\n", ending: { kind: "time", line: 2 } });
  expect(javascript).toMatchObject({ output: "7\n", ending: { kind: "time" } });
  expect([5, 6]).toContain(javascript.ending.line);
  expect((await runIn(page, "python", PRINT.python)).output).toBe("1\n");
});

for (const language of Object.keys(ENDLESS)) {
  test(`an abort or a stop ends ${language} at once, at any stage`, async ({ page }) => {
    const outcomes = await page.evaluate(
      async ([language, endless, print]) => {
        const engine = startEngine(language);
        const run = (source, signal = new AbortController().signal) =>
          engine.run({ source, disks: 3, traced: true }, signal).then(
            ({ output }) => output,
            (reason) => reason.name ?? reason,
          );
        const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms, "too late"));
        async function aborted(reason, ms) {
          const controller = new AbortController();
          const running = run(endless, controller.signal);
          await wait(ms);
          controller.abort(reason);
          return Promise.race([running, wait(0)]);
        }
        const outcomes = [await run(print, AbortSignal.abort("before"))];
        outcomes.push(await aborted("starting", 0), await run(print));
        outcomes.push(
          ...(await Promise.all([aborted("running", 200), aborted("waiting", 0), run(print)])),
        );
        const last = run(endless);
        engine.stop();
        return [...outcomes, await last, document.querySelectorAll("iframe").length];
      },
      [language, ENDLESS[language], PRINT[language]],
    );
    expect(outcomes).toEqual([
      "before",
      "starting",
      "1\n",
      "running",
      "waiting",
      "1\n",
      "AbortError",
      0,
    ]);
    await expect.poll(() => page.workers().length).toBe(0);
  });
}
