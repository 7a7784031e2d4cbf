// C, C++ and Java as the page runs them. hanoi-vm's own tests compare it with the real compilers.

import { expect, test } from "@playwright/test";
import { sourceOf } from "../support/engines.js";
import { modelWith, product, run, tested } from "../support/in-node.js";
import { makersOf, moves } from "../support/oracle.js";
import { traced } from "../support/traced.js";

const DISKS = moves(3).map(({ disk }) => disk);

const inC = (body, functions = "") =>
  `#include <stdio.h>\n${functions}\nint main(void) {\n${body}\n}`;

async function codeWith(attributes) {
  return (await modelWith({ view: "code", ...attributes })).stateOf("code");
}

for (const language of ["c", "cpp", "java"]) {
  test(`${language}: each starter gets its verdict, and the mistake its repair`, async () => {
    const { judge, list, mistake, empty } = (await product()).examples[language].starters;
    for (const source of [judge, list, sourceOf(`compiled/judge.${language}`)]) {
      const { verdict, message, trace } = await run(source, {}, language);
      expect.soft(verdict, message).toBe("optimal");
      expect.soft(makersOf(trace), source).toEqual(DISKS);
    }
    const line = mistake.split("\n").findIndex((text) => text.includes("via, dst, src")) + 1;
    expect((await run(mistake, {}, language)).message).toContain(
      `Line ${line} should call hanoi(n - 1, via, src, dst).`,
    );
    expect((await run(empty, {}, language)).message).toContain("It printed no moves.");
    expect(await tested(judge, language)).toEqual(Array(11).fill("optimal"));
  });

  test(`${language}: the gallery prints what Python's does, is no Hanoi, and can grow`, async () => {
    const { examples, LANGUAGES } = await product();
    for (const [name, { source, input }] of Object.entries(examples[language].gallery)) {
      const python = LANGUAGES.python.runner.examples.gallery[name];
      const expected = await traced(python.source, python.input, "python");
      const code = await codeWith({ code: language, source, input });
      await code.run();
      const { output, ending, calls } = code.program?.run ?? {};
      expect.soft({ input, output, ending, calls, grows: code.mayGrow }, source).toEqual({
        input: python.input,
        output: expected.output,
        ending: { kind: "finished" },
        calls: expected.code.program.run.calls,
        grows: true,
      });
    }
  });
}

test("a textbook's C++ has two solutions, each with its own calls", async () => {
  const { verdict, message, trace } = await run(sourceOf("compiled/textbook.cpp"), {}, "cpp");
  expect(verdict, message).toBe("optimal");
  expect(message).toContain("of 2");
  expect(trace.treeAt(0n, 0, 1)).toHaveLength(1);
});

test("a base case of 1 runs away for 0 disks alone", async () => {
  const [zero, ...rest] = await tested(sourceOf("compiled/judge.java"), "java");
  expect([zero, ...new Set(rest)]).toEqual(["error", "optimal"]);
});

test("a repair passes over a prototype, and a debug print is no move", async () => {
  const source = sourceOf("compiled/judge.c");
  const wrong = source.replace("by, from, to);\n}", "by, to, from);\n}");
  expect((await run(wrong, {}, "c")).message).toContain("should call hanoi(n - 1, by, from, to).");
  const noisy = source.replace("  if (n", '  printf("%d %d %d %d\\n", n, from, by, to);\n$&');
  expect(await run(noisy, {}, "c")).toMatchObject({
    verdict: "optimal",
    message: expect.stringContaining("What line 15 printed"),
  });
});

test("moves that stay in a buffer are not put down to a print that was never reached", async () => {
  const source = `public class Main {
    static java.io.PrintWriter out = new java.io.PrintWriter(System.out);
    static void h(int n, int a, int b, int c) {
      if (n == 0) return;
      h(n - 1, a, c, b);
      out.println(a + " " + c);
      h(n - 1, b, a, c);
    }
    public static void main(String[] args) { h(3, 1, 2, 3); }
  }`;
  const { message } = await run(source, {}, "java");
  expect(message).toMatch(/printed no moves.*still in a buffer/);
  expect(message).not.toMatch(/never reached/);
});

test("a program with no main has its function called", async () => {
  const lone = `void hanoi(int n, char from, char to, char via) {
    if (n == 0) return;
    hanoi(n - 1, from, via, to); printf("%c %c\\n", from, to); hanoi(n - 1, via, to, from);
  }`;
  const { verdict, message } = await run(`#include <stdio.h>\n${lone}`, {}, "c");
  expect(verdict, message).toBe("optimal");
  expect(message).toContain("hanoi(3, 'A', 'C', 'B')");
  const gcd = "class Solution { int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); } }";
  expect(await traced(gcd, "12 18", "java")).toMatchObject({ ending: "finished", output: "6\n" });
  expect(await traced(gcd, "12", "java")).toMatchObject({
    ending: "error",
    line: null,
    message: expect.stringContaining("There is no main function"),
  });
});

test("a mistake, a fault and what is unsupported each name their line", async () => {
  const template = "template <class... T>\nvoid all(T... x) {}\nint main() { all(1); }";
  const index = inC("int a[3] = {0}, i = 3;\nreturn a[i];");
  const reads = `public class Main { public static void main(String[] a) {
    new java.util.Scanner(System.in).nextInt(); } }`;
  for (const [language, source, ending, line, words] of [
    ["c", inC("int n = m;"), "error", 4, "Compile error. Line 4: “m” is not declared"],
    ["c", index, "error", 5, "the index is 3, and the length is 3"],
    ["cpp", template, "unsupported", 1, "Line 1: this kind of template is not supported here."],
    ["c", inC('int n;\nscanf("%d", &n);\nreturn n + 1;'), "error", 6, "than the Input box holds"],
    ["java", reads, "error", 2, "It reads more than the Input box holds"],
  ]) {
    const message = expect.stringContaining(words);
    expect.soft(await traced(source, "", language)).toMatchObject({ ending, line, message });
  }
  expect(await run(template, {}, "cpp")).toMatchObject({
    verdict: "error",
    message: expect.stringMatching(/template.* paste its output into Check/),
  });
  expect((await run(template, { lang: "ko" }, "cpp")).message).toContain(
    "1번 줄: 이런 형태의 템플릿",
  );
});

test("asking for another size after the answer is no error", async () => {
  const again = sourceOf("compiled/judge.java").replace("println(sb);", "$& in.nextInt();");
  expect((await run(again, {}, "java")).verdict).toBe("optimal");
});

test("a loop that asks for size after size is judged by its first answer", async () => {
  const { judge } = (await product()).examples.c.starters;
  const hanoi = judge.slice(0, judge.indexOf("int main"));
  const main = 'int main() { int n; for (;;) { scanf("%d", &n); getchar(); hanoi(n, 1, 2, 3); } }';
  const { verdict, message } = await run(hanoi + main, {}, "c");
  expect(verdict, message).toBe("optimal");
});

test("a slip is named beside the failure that it causes", async () => {
  const { judge } = (await product()).examples.c.starters;
  const { message } = await run(judge.replace("n == 0", "n = 0"), {}, "c");
  expect(message).toMatch(/Line \d: “n = 0” assigns. To compare, write “n == 0”./);
});

test("a full-width space is kept in a string, and is a space outside one", async () => {
  const { output } = await traced(inC('\u3000printf("\\"\u3000");'), "", "c");
  expect(output).toBe('"\u3000');
});

test("an overflow goes on, with a note", async () => {
  const factorial = "int f(int n) { return n ? n * f(n - 1) : 1; }";
  expect(await traced(inC('printf("%d", f(13));', factorial), "", "c")).toMatchObject({
    ending: "finished",
    output: "1932053504",
    message: expect.stringContaining("Line 2: a number grew too large"),
  });
});

test("a deep recursion finishes untraced, and an endless one keeps its stack", async () => {
  const sum = "int f(int n) {\n  if (n == 0) return 0;\n  return f(n - 2) + 1;\n}";
  const from = (n) => traced(inC(`printf("%d", f(${n}));`, sum), "", "c");
  expect(await from(100_000)).toMatchObject({
    ending: "finished",
    output: "50000",
    message: expect.stringContaining("the rest ran untraced"),
  });
  expect(await from(5)).toMatchObject({
    ending: "error",
    line: 4,
    message: expect.stringMatching(/f\(5\) → f\(3\).*100,000 calls.*n goes past that/),
  });
});

test("a source is recognised, and stays in a language that it is fine in", async () => {
  const { examples, LANGUAGES, languageOf } = await product();
  const { python, javascript } = LANGUAGES;
  const all = {
    ...examples,
    python: python.runner.examples,
    javascript: javascript.runner.examples,
  };
  for (const [language, { starters, gallery }] of Object.entries(all))
    for (const source of [
      ...Object.values(starters),
      ...Object.values(gallery).map((each) => each.source),
    ])
      for (const present of ["python", "c", "java", "javascript"])
        expect.soft(languageOf(source, present), source).toBe(language);
  for (const [source, present, found] of [
    [examples.c.starters.judge, "cpp", "cpp"],
    [examples.c.starters.list, "cpp", "c"],
    ["class S {\n  int f(int n) { return n; }\n}", "java", "java"],
    ["class S {\npublic:\n  int f(int n) { return n; }\n};", "java", "cpp"],
    ["int f(int n) { return n; }", "cpp", "cpp"],
    ["int f(int n) { return n; }", "javascript", "c"],
    ['// System.out\nconsole.log("cout << 1")', "javascript", "javascript"],
    ["# as with cin >> n\nprint(1)", "python", undefined],
  ])
    expect.soft(languageOf(source, present), source).toBe(found);
});

test("a link's Python stays Python under the listing's language", async () => {
  for (const source of [sourceOf("judge.py"), 'print("A C")']) {
    for (const listing of ["cpp", "java"]) {
      const model = await modelWith({ view: "code", code: listing, source });
      const code = model.stateOf("code");
      await code.run();
      expect([code.language, model.settings.code]).toEqual(["python", listing]);
      expect((code.result ?? code.program).run.ending.kind).toBe("finished");
      code.edit(`${source}\n`);
      expect([code.language, code.source]).toEqual(["python", `${source}\n`]);
    }
  }
});

test("an example follows the student into another language, and is not their own", async () => {
  const code = await codeWith({});
  await code.openExample(({ gallery }) => gallery.gcd);
  code.choose("java");
  await expect.poll(() => code.source).toContain("static int gcd");
  await code.openExample(({ gallery }) => gallery.power);
  expect([code.input, code.earlier]).toEqual(["3 13", []]);
});
