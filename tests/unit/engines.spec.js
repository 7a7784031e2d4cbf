import { expect, test } from "@playwright/test";
import { PROGRAMS, realOutput, sourceOf, stacksAt, verdictOf } from "../support/engines.js";
import { runJob } from "../support/in-node.js";
import { moves } from "../support/oracle.js";
import { needs } from "../support/test.js";

const LANGUAGES = ["python", "javascript"];
const FINISHED = { kind: "finished" };

for (const language of LANGUAGES) {
  // The test of the limits runs those that reach one.
  const programs = PROGRAMS.filter(
    (each) => each.language === language && each.verdict !== "timeout" && each.disks < 64,
  );

  test(`${language} programs get their verdicts, traced or not`, async () => {
    for (const { file, source, disks, verdict, smallest } of programs) {
      const run = await runJob(language, source, disks);
      expect.soft(verdictOf(run, disks), `${file}: ${run.ending.message}`).toBe(verdict);
      const untraced = await runJob(language, source, disks, false);
      // Without a trace the interpreter itself finds that a recursion is too deep, a little later.
      if (run.ending.kind === "depth") expect.soft(untraced.ending.kind, file).toBe("depth");
      else expect.soft(untraced, file).toEqual({ ...run, events: [] });
      if (verdict === "error") continue;
      expect.soft(run.usedDisks, file).toBe(file !== "fixed-size.py");
      expect.soft(stacksAt(run.events, "end"), file).toEqual([[]]);

      for (const size of [smallest - 1, smallest].filter((each) => each >= 0)) {
        const found = verdictOf(await runJob(language, source, size, false), size);
        expect.soft(found === "optimal", `${file}, ${size} disks`).toBe(size < smallest);
      }
    }
  });

  test(`${language} programs print what the real interpreter prints`, async () => {
    if (language === "python") needs("python3");
    for (const { file, source, disks } of programs.filter(({ verdict }) => verdict !== "error")) {
      const { output, called } = await runJob(language, source, disks);
      const show = {
        python: `import json\nr = ${called}\nif r: print(json.dumps(r, separators=(",", ":")))`,
        javascript: `const r = ${called}; if (r) console.log(JSON.stringify(r));`,
      };
      const real = realOutput(language, source + (called ? show[language] : ""), disks);
      expect.soft(output, file).toBe(real);
    }
  });

  test(`${language} behaves as the real interpreter does where students would notice`, async () => {
    if (language === "python") needs("python3");
    const source = sourceOf(`features/all.${language === "python" ? "py" : "js"}`);
    const real = realOutput(language, source, 3);
    for (const traced of [true, false]) {
      const { output, ending } = await runJob(language, source, 3, traced);
      expect(ending).toEqual(FINISHED);
      expect(output).toBe(real);
    }
  });
}

/** The events of judge.py or judge.js from the first call on, given their line numbers. */
function recursion(lines, move, n, start, via, end) {
  const line = (name) => ({ kind: "line", line: lines[name], statement: expect.any(Number) });
  const parameters = Object.entries({ n, start, via, end }).map(([name, v]) => [name, String(v)]);
  const call = { kind: "call", name: "hanoi", parameters, line: lines.definition };
  if (n === 0) return [call, line("test"), line("base"), { kind: "return" }];
  return [
    ...[call, line("test"), line("first"), ...recursion(lines, move, n - 1, start, end, via)],
    ...[line("move"), move(), line("second"), ...recursion(lines, move, n - 1, via, start, end)],
    { kind: "return" },
  ];
}

test("a trace is that of an independent recursion, event for event", async () => {
  let end = "31\n".length;
  const print = () => {
    end += "1 3\n".length;
    return { kind: "print", end };
  };
  const keep = () => ({ kind: "keep" });
  for (const [language, file, move, lines] of [
    [
      "python",
      "judge.py",
      print,
      { definition: 5, test: 6, base: 7, first: 8, move: 9, second: 10 },
    ],
    [
      "javascript",
      "judge.js",
      keep,
      { definition: 6, test: 7, base: 7, first: 8, move: 9, second: 10 },
    ],
  ]) {
    const { events, calls } = await runJob(language, sourceOf(file), 5);
    const kinds = events.map(({ kind }) => kind);
    const inside = events.slice(kinds.indexOf("call"), kinds.lastIndexOf("return") + 1);
    expect(inside).toEqual(recursion(lines, move, 5, 1, 2, 3));
    expect(calls).toBe(63);
  }
});

test("each gathered move is marked in the call that made it", async () => {
  const files = /^(gathered|solution-|generator|judge\.js|readline|class\.js)/;
  for (const { file, language, source } of PROGRAMS.filter(({ file }) => files.test(file))) {
    const { events } = await runJob(language, source, 4);
    const disks = stacksAt(events, "keep").map((stack) => +/\((\d)/.exec(stack.at(-1))?.[1]);
    expect.soft(disks, file).toEqual(moves(4).map(({ disk }) => disk));
  }
});

test("values are shown short, and without running the program's own code", async () => {
  const python = `class Peg:
    def __repr__(self): return print("no")
f = lambda text, items, peg, *rest: 0
f("탑" * 99, [(1, "a")] * 99999, Peg(), None)`;
  const javascript = `class Peg { toString() { console.log("no") } }
const f = (text, { items }, peg, ...rest) => 0
f("탑".repeat(99), { items: Array(99999).fill([1, "a"]) }, new Peg(), null)`;
  for (const [language, source, items, rest] of [
    ["python", python, "[(1, 'a'), (1, 'a')…", "(None,)"],
    ["javascript", javascript, "[[1, 'a'], [1, 'a']…", "[null]"],
  ]) {
    const { events, output, called } = await runJob(language, source);
    const { parameters } = events.find(({ kind }) => kind === "call");
    expect(Object.fromEntries(parameters)).toEqual({
      text: `${"탑".repeat(19)}…`,
      items,
      peg: "Peg",
      rest,
    });
    expect([output, called]).toEqual(["", undefined]);
  }
});

test("a program that only defines functions has its one obvious function called", async () => {
  for (const [source, called] of [
    ["def solution(n): pass\ndef other(n): pass", "solution(3)"],
    ["def hanoi(n, a, b, c): show()\ndef show(): pass", 'hanoi(3, "A", "B", "C")'],
    ["def hanoi(n, src, dst, via): pass", 'hanoi(3, "A", "C", "B")'],
    ["def hanoi(a, b, c, disks): pass", 'hanoi("A", "B", "C", 3)'],
    ["def hanoi(n, a, b): pass", "hanoi(3, 1, 3)"],
    ["def main(): pass", "main()"],
    ["def f(n): pass\ndef g(n): pass", undefined],
    ["def solution(n): pass\nprint(1)", undefined],
    ["", undefined],
  ]) {
    const run = await runJob("python", source);
    expect.soft([run.called, run.ending], source).toEqual([called, FINISHED]);
  }
});

test("errors name the student's own line, and keep what came before", async () => {
  const [py, js] = LANGUAGES;
  for (const [language, source, kind, line, message, output = ""] of [
    [py, sourceOf("missing-colon.py"), "syntax", 2, "expected ':'"],
    [py, "x = 1\nprint((x)\nprint(x)", "syntax", 2, "'(' was never closed"],
    [py, "def f():\n    a = 1\n  b = 2", "syntax", 3, "IndentationError"],
    [py, "a = 1\n  b = 2", "syntax", 2, "unexpected indent"],
    [py, 'def f():\n  """a\n  b"""\n  print "x"', "syntax", 4, "invalid syntax"],
    [py, "print(“x”)", "syntax", 1, "invalid character '“'"],
    [py, "#include <stdio.h>\nint main() { return 0; }", "syntax", 2, "SyntaxError"],
    [py, sourceOf("input-as-text.py"), "runtime", 4, "TypeError"],
    [py, "\ufeffprint(1)\r\n\r\n1 / 0\r\n", "runtime", 3, "ZeroDivisionError", "1\n"],
    [py, "a = input()\nb = input()", "runtime", 2, "EOFError"],
    [py, "\nimport numpy", "runtime", 2, "no module named 'numpy'"],
    [js, "let a = 1;\nlet b = ;", "syntax", 2, "Unexpected token"],
    [js, 'import fs from "fs";\n\nf(', "syntax", 3, "Unexpected token"],
    [js, sourceOf("misspelt.js"), "runtime", 4, "'form' is not defined"],
    [js, "\ufeffconsole.log(1)\r\n\u00a0\r\nnull.x", "runtime", 3, "TypeError", "1\n"],
    [js, '\nthrow "up"', "runtime", 2, 'Uncaught "up"'],
    [js, "(async () => {\n  await 0;\n  missing();\n})();", "runtime", 3, "ReferenceError"],
    [js, "await 0;\nmissing();", "runtime", 2, "ReferenceError"],
  ]) {
    for (const traced of [true, false]) {
      const ending = { kind, line, message: expect.stringContaining(message) };
      expect
        .soft(await runJob(language, source, 3, traced), source)
        .toMatchObject({ ending, output });
    }
  }
});

test("an uncaught error leaves its calls open, and a caught one or an exit closes them", async () => {
  const python = "def f(n):\n  if n: f(n - 1)\n  END\ntry: f(1)\nexcept KeyError: print()";
  const javascript =
    "function f(n) { if (n) f(n - 1); END }\ntry { f(1) } catch (e) { if (e !== 1) throw e }";
  for (const [language, source, end, open] of [
    ["python", python, "1 / 0", ["f(1)", "f(0)"]],
    ["python", python, "{}[1]", []],
    ["python", python, "exit(1)", []],
    ["javascript", javascript.split("try")[0].concat("f(1)"), "null.x", ["f(1)", "f(0)"]],
    ["javascript", javascript, "throw 1", []],
    ["javascript", javascript, "process.exit(1)", []],
  ]) {
    const { events, ending } = await runJob(language, source.replace("END", end));
    expect.soft(stacksAt(events, "end"), end).toEqual([open]);
    expect.soft(ending.kind, end).toBe(open.length > 0 ? "runtime" : "finished");
  }
});

test("each job starts afresh", async () => {
  await runJob("python", "import builtins\nbuiltins.left = 1");
  expect((await runJob("python", "left")).ending.kind).toBe("runtime");
  await runJob("javascript", "globalThis.left = 1");
  expect((await runJob("javascript", "left")).ending.kind).toBe("runtime");
});
