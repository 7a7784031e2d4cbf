// What is made of a run: whether it is Hanoi, questions on it, and its growth.

import { expect, test } from "@playwright/test";
import { DEBUG_PRINTS, GATHERED, MISREAD } from "../programs/kinds.js";
import { JAVASCRIPT, PYTHON } from "../programs/recursions.js";
import { PROGRAMS, sourceOf } from "../support/engines.js";
import { modelWith, product, ran } from "../support/in-node.js";
import { traced } from "../support/traced.js";

async function afterRun(source, input = "") {
  const code = (
    await modelWith({
      view: "code",
      source,
      input,
      code: /\bdef |\bprint\b/.test(source) ? "python" : "javascript",
    })
  ).stateOf("code");
  await code.run();
  return code;
}

const galleryOf = async (language) => (await product()).LANGUAGES[language].runner.examples.gallery;

test("a Hanoi solution is known for one, right or wrong, whatever its names", async () => {
  const ending = PROGRAMS.filter(({ verdict, disks }) => verdict !== "timeout" && disks < 20).map(
    ({ source }) => source,
  );
  const sources = [
    ...ending,
    ...GATHERED,
    ...DEBUG_PRINTS.map(([source]) => source),
    ...MISREAD.map(([file]) => sourceOf(`misread/${file}`)),
  ];
  for (const source of sources) {
    const { kind, program } = await afterRun(source.replace(/hanoi|하노이/gi, "go"));
    // A syntax error is told in the same words for either kind.
    if (program?.run.ending.kind !== "syntax") expect.soft(kind, source).toBe("hanoi");
  }
});

test("no other program is taken for one", async () => {
  const examples = [
    ...Object.values(await galleryOf("python")),
    ...Object.values(await galleryOf("javascript")),
  ];
  for (const [source, input] of [
    ...examples.map(({ source, input }) => [source, input]),
    ...PYTHON,
    ...JAVASCRIPT,
    ["def hanoi(n): return n and 2 * hanoi(n - 1) + 1\nprint(hanoi(4))"],
    [
      "def rod(n, prices):\n  return n and max(prices[i] + rod(n - i - 1, prices) for i in range(n))\nprint(rod(3, [1, 5, 8]))",
    ],
    ["def fib(n, a, b):\n  return a if n == 0 else fib(n - 1, b, a + b)\nprint(fib(3, 1, 2))"],
    [
      "def power(x, n, m, acc):\n  return acc if n == 0 else power(x, n - 1, m, acc * x % m)\nprint(power(2, 3, 5, 1))",
    ],
    [
      "def f(p):\n  if len(p) == 2: return print(*p)\n  for i in (1, 2, 3):\n    if i not in p: f(p + [i])\nf([])",
    ],
    [
      "def w(a, b, c):\n  return 1 if min(a, b, c) <= 0 else w(a - 1, b, c) + w(a, b - 1, c) + w(a, b, c - 1)\nprint(w(1, 2, 3))",
    ],
    [
      "def hanoi(n, a, b, c): pass\ndef fact(n): return n * fact(n - 1) if n else 1\nprint(fact(4))",
    ],
  ])
    expect.soft((await afterRun(source, input)).kind, source).toBe("program");
});

test("the student's choice stands through an edit, until another program comes", async () => {
  const code = await afterRun(sourceOf("judge.py"), "2");
  code.chooseKind("program");
  await expect.poll(() => code.program?.run.output).toBe("3\n1 2\n1 3\n2 3\n");
  code.edit(`${code.source}\n`);
  await code.run();
  expect([code.kind, code.result]).toEqual(["program", undefined]);
  code.replace(sourceOf("sentences.py"));
  await code.run();
  expect(code.result.verdict).toBe("optimal");
});

test("each question has one right option, which is what plain recursion does", async () => {
  const { questionsOn, seededWith } = await product();
  const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));
  const { inspection } = await traced(
    "def fib(n):\n  if n < 2: return n\n  a = fib(n - 1)\n  b = fib(n - 2)\n  return a + b\nfib(7)",
  );
  const { trace } = inspection.player;
  const kinds = new Set();
  for (let seed = 0; seed < 30; seed++) {
    for (const { kind, step, right, options } of questionsOn(
      trace,
      inspection.source,
      seededWith(seed),
    )) {
      const [n, caller] = trace
        .momentAt(step)
        .frames.map(({ parameters }) => Number(parameters[0].value))
        .reverse();
      const truth = {
        result: String(fib(n)),
        next: `fib(${n - 1})`,
        return: { call: `fib(${caller})`, line: 2 + caller - n },
      };
      if (kind !== "next" || n > 1) expect(right).toEqual(truth[kind]);
      expect(new Set(options.map((option) => JSON.stringify(option))).size).toBe(options.length);
      expect(options).toContain(right);
      kinds.add(kind);
    }
  }
  expect([...kinds].sort()).toEqual(["next", "result", "return"]);
});

test("questions are asked of a computed trace too", async () => {
  const { questionsOn, seededWith } = await product();
  const { player, settings, names, strings } = await modelWith({ disks: "40" });
  const questions = questionsOn(
    player.trace,
    player.trace.source({ ...settings, names, strings }),
    seededWith(1),
  );
  expect(questions.map(({ kind }) => kind).sort()).toEqual(["next", "next", "return", "return"]);
});

/** With times that follow the calls, but for one slow run, so that this machine's speed decides nothing. */
async function measured({ program, source }) {
  const { Measurement, sizesOf, codeOnly, LANGUAGES } = await product();
  const sizes = program
    ? sizesOf(program, codeOnly(source, LANGUAGES.javascript.runner.comment))
    : [];
  const measurement = new Measurement(sizes, sizes[0]);
  const runs = new Map();
  await measurement.take(
    async (n) => {
      if (runs.has(n)) return runs.get(n);
      const run = await ran("javascript", {
        ...(sizes[0]?.at(n) ?? { source, disks: n }),
        traced: false,
      });
      runs.set(n, { ...run, seconds: run.calls / 1e5 });
      return n === 5 ? { ...run, seconds: 0.6 } : runs.get(n);
    },
    () => {},
  );
  return measurement;
}

test("the growth of calls is named where it fits, and only there", async () => {
  const gallery = await galleryOf("javascript");
  const exponential = (factor) => ({ exponential: expect.closeTo(factor, 1) });
  for (const [{ source, input }, growth, size] of [
    [gallery.factorial, "linear", "5"],
    [gallery.fibonacci, exponential(1.618), "5"],
    [gallery.power, "logarithmic", "13"],
    [gallery.search, "logarithmic", "2 5 8 12 16 23 38 56 72 91"],
    [gallery.permutations, undefined, "3"],
    [
      {
        source:
          "const id = (x) => x\nfunction f(a) {\n  a.forEach(id)\n  if (a.length > 1) f(a.slice(1))\n}\nconst data = [3, 1,\n  2]\nf(data)",
      },
      "quadratic",
      "3, 1,\n  2",
    ],
    [
      { source: "const f = (a, n) => n > 1 && (a[n - 1].x, f(a, n - 1))\nf([5, 2, 4, 1], 4)" },
      "linear",
      "5, 2, 4, 1",
    ],
    [
      {
        source:
          'const f = (s) => s.length < 2 || (s[0] === s.at(-1) && f(s.slice(1, -1)))\nf("level")',
      },
      "linear",
      "level",
    ],
    [
      {
        source:
          "function f(n) {\n  if (n < 2) return n\n  return f(n - 1)\n}\nfor (let i = 0; i < 6; i++) f(i)",
      },
      "quadratic",
      "6",
    ],
    [{ source: sourceOf("judge.js") }, exponential(2), undefined],
  ]) {
    const measurement = await measured(await afterRun(source, input));
    expect
      .soft([measurement.growth("calls"), measurement.size?.text], source)
      .toEqual([growth, size]);
  }
});

test("a program that comes back brings its own input", async () => {
  const [code, { gcd }] = [await afterRun("print(input())"), await galleryOf("python")];
  code.edit("print(input()) ");
  code.setInput("4 2");
  code.replace(gcd.source, gcd.input);
  code.replace(code.earlier[0].text);
  expect([code.source, code.input]).toEqual(["print(input()) ", "4 2"]);
});
