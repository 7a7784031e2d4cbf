// Any program's trace: its calls, values and variables, against real CPython and Node.

import { expect, test } from "@playwright/test";
import { JAVASCRIPT, PYTHON } from "../programs/recursions.js";
import { realOutput, sourceOf } from "../support/engines.js";
import { product, ran } from "../support/in-node.js";
import { needs } from "../support/test.js";
import { reallyTraced, stepsWith, traced, variablesAt } from "../support/traced.js";

const fib = (n) =>
  `def fib(n):\n    if n < 2:\n        return n\n    return fib(n - 1) + fib(n - 2)\nprint(fib(${n}))`;
const jsFib = (n) =>
  `function fib(n) {\n  if (n < 2) return n;\n  return fib(n - 1) + fib(n - 2);\n}\nconsole.log(fib(${n}))`;
const count = (calls) => calls.reduce((sum, call) => sum + 1 + count(call.calls), 0);

for (const [language, own] of Object.entries({ python: PYTHON, javascript: JAVASCRIPT })) {
  test(`${language}: output, calls, results and variables are those of the real interpreter`, async () => {
    if (language === "python") needs("python3");
    const { gallery } = (await product()).LANGUAGES[language].runner.examples;
    for (const [source, input] of [
      ...own,
      ...Object.values(gallery).map(({ source, input }) => [source, input]),
    ]) {
      const real = reallyTraced(language, source, input);
      const { ending, output, calls, inspection } = await traced(source, input, language);
      expect
        .soft({ ending, output, calls }, source)
        .toEqual({ ending: "finished", output: real.output, calls: real.calls });
      if (!real.returns) continue;
      const variables = stepsWith(inspection, "return").map((step) =>
        variablesAt(inspection, step),
      );
      expect.soft(variables, source).toEqual(real.returns);
    }
  });
}

test("the shown part of a long array follows each change, as it grows and shrinks", async () => {
  const { inspection } = await traced(
    `const list = Array(70).fill(0);
function look() {}
list.push(1); look(); list.push(2); look(); list[63] = 5; look(); list.splice(64); look();`,
    "",
    "javascript",
  );
  expect(
    stepsWith(inspection, "return").map((step) =>
      variablesAt(inspection, step)[0].list.split(", ").slice(63).join(),
    ),
  ).toEqual(["0,…]", "0,…]", "5,…]", "5]"]);
});

test("a run that prints too much gets further when it is allowed to go on", async () => {
  const { ending, code } = await traced(
    `for (let i = 0; i < 41; i++) console.log("x".repeat(999_999))`,
  );
  await code.run(true);
  const { run } = code.program;
  expect([ending, run.ending.kind, run.output.length]).toEqual(["error", "finished", 41_000_000]);
});

test("Python's library behaves as CPython's", async () => {
  needs("python3");
  const source = sourceOf("features/library.py");
  for (const isTraced of [true, false]) {
    const { output, ending } = await ran("python", { source, traced: isTraced });
    expect([ending, output]).toEqual([{ kind: "finished" }, realOutput("python", source, 0)]);
  }
});

test("Python frees memory during a run, and nothing that a built-in still holds", async () => {
  // Each call leaves 400 kB behind, and together they pass the limit.
  const source = `def big(n):
    junk = bytearray(400_000)
    return str(n * 10**20)
class Box:
    def __init__(self, n): self.text = big(n)
print(",".join(map(big, range(300))) == ",".join(box.text for box in sorted(map(Box, range(300)), key=lambda box: int(big(int(box.text))))))
print(sum(int(big(n)) for n in range(300)))`;
  for (const isTraced of [true, false]) {
    const { output, ending } = await ran("python", { source, traced: isTraced, long: true });
    expect([ending.kind, output]).toEqual([
      "finished",
      `True\n${(299n * 300n * 10n ** 20n) / 2n}\n`,
    ]);
  }
});

test("Python keeps an object that is alone in a new part of the heap", async () => {
  const source = `chain = None
for n in range(1200000):
    chain = (n, chain)
while chain and chain[0] == n:
    n, chain = n - 1, chain[1]
print(n)`;
  const { output, ending } = await ran("python", { source, traced: false, long: true });
  expect([ending.kind, output]).toEqual(["finished", "-1\n"]);
});

test("a stack limit that is not found in exactly one place fails the engine", async () => {
  const { stackLimitIn } = await product();
  expect(stackLimitIn(Uint32Array.of(7, 32_768, 65_500, 32_768), 65_536)).toBe(3);
  expect(() => stackLimitIn(Uint32Array.of(7, 32_768), 65_536)).toThrow("in 0 places");
  expect(() => stackLimitIn(Uint32Array.of(65_500, 32_768, 65_500, 32_768), 65_536)).toThrow(
    "in 2 places",
  );
});

/** The line of the outermost call, each time that it changes. */
function linesOf({ recording, player, source }) {
  const text = (call) =>
    `${recording.frame(call).name}(${source
      .parameters(recording.frame(call))
      .map(({ value }) => value)
      .join(", ")})`;
  const { firstStep, lastStep } = recording.frame(1);
  const lines = new Set();
  for (let step = firstStep + 1n; step <= lastStep && step <= player.trace.lastStep; step++)
    lines.add(
      recording
        .held(step, 1, text)
        .line.map((piece) => piece.text)
        .join(""),
    );
  return [...lines];
}

test("a value takes the place of its call in the waiting line", async () => {
  const ack =
    "def a(m, n):\n  return n + 1 if m == 0 else a(m - 1, 1) if n == 0 else a(m - 1, a(m, n - 1))\na(1, 1)";
  const head = "return 1 + 1 if 1 == 0 else a(1 - 1, 1) if 1 == 0 else ";
  const cached = `import functools\n@functools.cache\n${fib(3)}`;
  for (const [source, lines] of [
    [fib(5), ["if 5 < 2", "return fib(4) + fib(3)", "return 3 + fib(3)", "return 3 + 2"]],
    [jsFib(5), ["if (5 < 2)", "return fib(4) + fib(3);", "return 3 + fib(3);", "return 3 + 2;"]],
    [ack, [`${head}a(1 - 1, a(1, 0))`, `${head}a(0, 2)`, `${head}3`]],
    [cached, ["if 3 < 2", "return fib(2) + fib(3 - 2)", "return 1 + fib(3 - 2)", "return 1 + 1"]],
    [
      "const f = (n) => n ? n - f(n + 1) : -2\nf(-1)",
      ["-1 ? -1 - f(0) : -2", "-1 ? -1 - (-2) : -2"],
    ],
  ])
    expect.soft(linesOf((await traced(source)).inspection), source).toEqual(lines);
});

test("JavaScript's frames have their own variables, each only inside its block", async () => {
  const { inspection } = await traced(`let calls = 0
const grid = [[0], [0]]
function fill(y) {
  calls++
  for (const row of grid.slice(y, y + 1)) {
    let y = row[0]++
    fill(grid.indexOf(row) + 1)
  }
  const seen = new Map([[y, { at: [y] }]])
  seen.get(y).at.push("'")
  return
}
fill(1)`);
  const main = { calls: "2", grid: "[[0], [1]]" };
  expect(stepsWith(inspection, "return").map((step) => variablesAt(inspection, step))).toEqual([
    [main, { y: "0", row: "[1]" }, { y: "2", seen: "Map {2 => {at: [2, '\\'']}}" }],
    [main, { y: "1", seen: "Map {1 => {at: [1, '\\'']}}" }],
  ]);
});

test("the cells that a step changed are marked, in every frame that holds them", async () => {
  const { inspection } = await traced(
    "def swap(row):\n  row[0], row[2] = row[2], row[0]\n  return\ngrid = [[1, 2, 3], [4, 5, 6]]\nword = 'ab'\nswap(grid[1])",
  );
  const [step] = stepsWith(inspection, "return");
  const cells = (call) =>
    inspection.recording
      .held(step, call, String)
      .variables.map(({ rows }) =>
        rows.map((row) => row.map(({ text, changed }) => (changed ? `*${text}` : text)).join(" ")),
      );
  expect([cells(0), cells(1)]).toEqual([[["1 2 3", "*6 5 *4"], ["a b"]], [["*6 5 *4"]]]);
});

test("each line of output belongs to the call that printed it", async () => {
  for (const source of [
    "def f(n):\n  print(n)\n  if n: f(n - 1)\n  print(-n)\nf(2)\nprint(9)",
    "function f(n) {\n  console.log(n)\n  if (n) f(n - 1)\n  console.log(0 - n)\n}\nf(2)\nconsole.log(9)",
  ]) {
    const { output, inspection } = await traced(source);
    const by = (step) =>
      inspection.recording
        .printed(step, 99)
        .map(({ start, end, call }) => `${output.slice(start, end).trim()}@${call}`)
        .join(" ");
    expect(by(inspection.player.trace.lastStep)).toBe("2@1 1@2 0@3 0@3 -1@2 -2@1 9@0");
    expect(by(inspection.recording.frame(3).firstStep)).toBe("2@1 1@2");
  }
});

test("a generator is one call, and is off the stack while it is paused", async () => {
  for (const source of [
    "def down(n):\n  if n:\n    yield n\n    yield from down(n - 1)\ndef use(x): return x\nfor x in down(2): use(x)",
    "function* down(n) {\n  if (!n) return\n  yield n\n  yield* down(n - 1)\n}\nconst use = (x) => x\nfor (const x of down(2)) use(x)",
  ]) {
    const shape = (calls) =>
      calls
        .map(
          ({ name, args, calls }) => `${name}(${args})${calls.length ? `[${shape(calls)}]` : ""}`,
        )
        .join(" ");
    expect(shape((await traced(source)).calls)).toBe("down(2)[down(1)[down(0)]] use(2) use(1)");
  }
  const waits =
    "async function sum(n) { await null; return n && n + await sum(n - 1) }\nsum(2).then(console.log)";
  expect(await traced(waits)).toMatchObject({
    output: "3\n",
    calls: [{ result: "3", calls: [{ result: "1", calls: [{ result: "0" }] }] }],
  });
});

test("a memo is offered only where it would change nothing but the number of calls", async () => {
  const having = (first, more = "") =>
    `${more}\ndef fib(n):\n  ${first}\n  return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(6)`;
  const pure = { plain: 25, memoized: 11 };
  for (const [source, saving, hasRepeats = true] of [
    [fib(20), { plain: 21_891, memoized: 39 }],
    [jsFib(20), { plain: 21_891, memoized: 39 }],
    [having("own = []; own.append(n)"), pure],
    ["def f(a):\n  return 1 if len(a) < 2 else f(a[1:]) + f(a[2:])\nf([0] * 6)", pure],
    [having("print(n)"), undefined],
    [having("global c; c += 1", "c = 0"), undefined],
    [having("log.append(n)", "log = []"), undefined],
    [having("log.append(n)", "log = [0] * 99"), undefined],
    [having("fib.last = n"), undefined],
    [
      jsFib(6).replace("{", "{ seen.count++;").replace(/^/, "const seen = { count: 0 };"),
      undefined,
    ],
    [
      "def f(n):\n  if n < 2: return [n]\n  a = f(n - 1)\n  a.append(len(f(n - 2)))\n  return a\nf(5)",
      undefined,
    ],
    [
      "import random\ndef f(n): return random.random() if n < 2 else f(n - 1) + f(n - 2)\nf(6)",
      undefined,
      false,
    ],
    [
      "class N:\n  def __init__(self, *c): self.c = c\n  def size(self): return 1 + sum(x.size() for x in self.c)\nN(N(N()), N(N())).size()",
      undefined,
      false,
    ],
    ["def f(n): return n and f(n - 1)\nf(5)", undefined, false],
  ]) {
    const { inspection } = await traced(source);
    expect.soft(inspection.plain, source).toMatchObject({ saving, hasRepeats });
    if (!saving) continue;
    inspection.toggleMemo();
    expect
      .soft([inspection.recording.calls, inspection.recording.frame(1).result])
      .toEqual([saving.memoized, inspection.plain.frame(1).result]);
  }
});

test("fib(22) is traced whole, and a longer run goes on untraced and says so", async () => {
  const whole = await traced(jsFib(22));
  expect([whole.output, count(whole.calls), whole.message]).toEqual([
    "17711\n",
    57_313,
    expect.not.stringContaining("untraced"),
  ]);
  const long = await traced(
    `console.log(Math.random())\nlet n = 0\nconst f = () => n++\nwhile (n < 3e5) f()\nconsole.log(n)`,
  );
  expect(long).toMatchObject({
    ending: "finished",
    output: expect.stringMatching(/\n300000\n$/),
    message: expect.stringMatching(/300,000 calls.*the rest ran untraced/),
  });
  expect(long.calls.length).toBeGreaterThan(50_000);
  expect(long.calls.length).toBeLessThan(300_000);
});

test("a run that fails gives its ending, its line and the calls that were open", async () => {
  for (const [source, expected] of [
    [
      "def f(n):\n  return 1 / n + f(n - 1)\nprint(0)\nf(1)",
      {
        ending: "error",
        line: 2,
        output: "0\n",
        calls: [{ result: null, calls: [{ args: ["0"], result: null }] }],
      },
    ],
    ["def f(:\n  pass", { ending: "error", line: 1, calls: [] }],
    ["print(1)\nimport numpy", { ending: "unsupported", line: 2 }],
    ["print(1)\nmatch 1:\n  case 1: pass", { ending: "unsupported", line: 2 }],
    ["print((1,).__hash__())", { ending: "unsupported", line: 1 }],
    ["print((1,).push())", { ending: "error", line: 1 }],
    ["print(input())", { ending: "error", line: 1, message: expect.stringContaining("Input box") }],
    [
      "def f(n): return n",
      {
        ending: "finished",
        line: null,
        calls: [],
        message: expect.stringContaining("called no function"),
      },
    ],
  ])
    expect.soft(await traced(source), source).toMatchObject(expected);
});

test("a runaway recursion is called endless only with its cause", async () => {
  const f = (test, next, first) =>
    `def f(n):\n  if ${test}:\n    return 1\n  return f(${next})\nf(${first})`;
  for (const [source, line, message] of [
    [
      f("n == 0", "n - 2", 5),
      4,
      /does not stop.*f\(5\) → f\(3\) → f\(1\) → f\(-1\).*Line 2 tests n == 0, but n goes past/,
    ],
    [f("n <= 0", "n + 1", 5), 4, /does not stop.*n moves away/],
    [f("n == 0", "n", 5), 4, /does not stop.*same arguments/],
    [f("n < 0", "n // 2", 5), 4, /does not stop.*same arguments/],
    ["function f(n) {\n  return n * f(n - 1)\n}\nf(3)", 2, /does not stop.*no base case/],
    [f("n == 0", "n - 1", 5000), 4, /^Too deep.*still on its way/],
    [f("n * n > 10**9", "n + 1", 5), 4, /^Too deep.*Either/],
    [f("n == -1 or n ** 2 > 9e9", "n + 1", 5), 4, /^Too deep.*Either/],
    ["const f = (n) => n === 0 ? 1 : f(n - 2)\nf(5)", 1, /does not stop.*n === 0, but n goes past/],
    [
      "function f(i, n) {\n  if (i === n) return\n  f(i + 1, n)\n}\nf(0, 9999)",
      3,
      /^Too deep.*i was still on its way/,
    ],
    [f("n == 0", "n / 2", 10), 4, /does not stop.*stopped being a whole number/],
    [f("n == 0", "n - 2", 5001), 4, /^Too deep.*Either/],
    ["i = 0\ndef f(n):\n  global i\n  i += 1\n  if i < 5000: f(n)\nf(1)", 5, /^Too deep.*Either/],
    [f("not n", "n[1:]", "[0] * 3000"), 4, /^Too deep.*Either/],
    [
      "def f(n):\n  return n and g(n - 1)\ndef g(n):\n  return f(n)\nf(3000)",
      expect.any(Number),
      /^Too deep.*Either/,
    ],
  ])
    expect
      .soft(await traced(source), source)
      .toMatchObject({ ending: "error", line, message: expect.stringMatching(message) });
});

test("a forgotten return is pointed out, and a procedure is left alone", async () => {
  for (const [source, message] of [
    [
      "def f(n):\n  if n == 0: return 7\n  f(n - 1)\nprint(f(2))",
      /f\(1\) gets 7 from its call on line 3, and returns nothing/,
    ],
    [
      "def f(n):\n  if n == 0: return\n  return n * f(n - 1)\nf(2)",
      /TypeError.*f\(0\) returns no value, and line 3 uses one/,
    ],
    [
      "function f(n) {\n  if (n) return n * f(n - 1)\n}\nf(2)",
      /f\(0\) returns no value, and line 2 uses one/,
    ],
    ["def f(n):\n  if n: f(n - 1)\nf(2)", /^Finished: 3 calls, at most 3 deep\.$/],
  ])
    expect.soft((await traced(source)).message).toMatch(message);
});

test("what stands in for Node's library is no variable", async () => {
  const { inspection } = await traced(
    'const lib = require("readline"), lines = lib.createInterface({}), n = 1',
  );
  expect(variablesAt(inspection, inspection.player.trace.lastStep)).toEqual([{ n: "1" }]);
});

test("a node names a long argument that never changes, and writes out a short one that does", async () => {
  const { inspection } = await traced(
    "def f(text, path, n):\n  path.append(n)\n  if n: f(text, path, n - 1)\nf('a long text', [], 4)",
  );
  expect(inspection.recording.wasm.label(5, false)).toEqual(["f(text, [4, 3, 2, 1], 0)", ""]);
});
