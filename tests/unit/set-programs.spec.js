// Write, Fix and the teacher's own program.

import { readFileSync } from "node:fs";
import { stripVTControlCharacters as plain } from "node:util";
import { expect, test } from "@playwright/test";
import {
  activitiesOf,
  handedIn,
  markedFiles,
  ownTask,
  settled,
  solverFor,
  studentAt,
} from "../support/classroom.js";
import { COMPILERS, outputsOf } from "../support/compilers.js";
import { modelWith, product } from "../support/in-node.js";
import { moves } from "../support/oracle.js";
import { needs } from "../support/test.js";

const RUNNABLE = ["python", "javascript", "c", "cpp", "java"];
const FIB =
  "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(int(input())))\n";
const IDS = Array.from({ length: 120 }, (_, at) => String(20260001 + at));

const taskOf = async (tasks, id, more) => activitiesOf(await studentAt({ tasks, ...more }, id))[0];

async function verdictOn(coding, source) {
  if (source !== undefined) coding.edit(source);
  await coding.run(() => {});
  expect(coding.background.trouble).toBeUndefined();
  return coding.result;
}

/** By plain recursion. */
function wanted({ from, to, names, line, total }, disks) {
  const lines = moves(disks, from, to).map((move) =>
    line.replace("D", move.disk).replace("F", names[move.from]).replace("T", names[move.to]),
  );
  return `${[total === "first" ? lines.length : [], lines, total === "last" ? lines.length : []].flat().join("\n")}\n`;
}

test("one program suits few of a class, and the class gets every kind of variant", async () => {
  for (const tasks of ["write-4", "fix-4"]) {
    const drawn = [];
    for (const id of IDS) drawn.push((await taskOf(tasks, id)).task);
    const kinds = (pick) => new Set(drawn.map((task) => JSON.stringify(pick(task)))).size;
    const alike = drawn.map(
      (one) => drawn.filter((other) => solverFor(one.variant) === solverFor(other.variant)).length,
    );
    expect(Math.max(...alike)).toBeLessThanOrEqual(5);
    expect([
      kinds(({ variant }) => [variant.from, variant.to]),
      kinds(({ variant }) => variant.line),
      kinds(({ variant }) => variant.rule),
    ]).toEqual([6, 7, tasks === "write-4" ? 2 : 1]);
    if (tasks === "fix-4") expect(kinds(({ mistake }) => mistake)).toBeGreaterThan(18);
  }
});

test("a right program passes for its own student, and fails for the next", async () => {
  let [before, rules] = [undefined, new Set()];
  for (const id of IDS.slice(0, 8)) {
    const coding = await taskOf("write-4", id);
    const own = solverFor(coding.task.variant);
    if (before) expect((await verdictOn(coding, before)).failure, id).toBeDefined();
    expect(coding.points).toBe(0);
    const { failure, shown } = await verdictOn(coding, own);
    expect([failure, coding.points, shown.verdict], id).toEqual([undefined, 6, "optimal"]);
    before = own;
    rules.add(coding.task.variant.rule);
  }
  expect(rules.size).toBe(2);
});

test("a program that ignores its input is still shown from the task's start", async () => {
  const coding = await taskOf("write-3", "S1");
  coding.task.variant = { ...coding.task.variant, from: 2, to: 1, rule: "classic" };
  const { shown } = await verdictOn(coding, "print(1)");
  expect(shown.player.trace.positionAt(0n).slice(0, 2)).toEqual([[], []]);
});

test("every size up to the task's counts, and none above it", async () => {
  const coding = await taskOf("write-6", "S1");
  const right = solverFor(coding.task.variant);
  expect((await verdictOn(coding, `${right}if n == 6: print("more")`)).failure).toMatchObject({
    disks: 6,
    difference: { wanted: undefined, found: "more" },
  });
  expect(
    (await verdictOn(coding, `${right}if n in (0, 7): print("more")`)).failure,
  ).toBeUndefined();
});

for (const language of RUNNABLE) {
  test(`by the real ${COMPILERS[language]}, a ${language} starter is right but for its mistake`, async () => {
    needs(COMPILERS[language]);
    const { starterFor, MISTAKES, LANGUAGES, LOCALES } = await product();
    const ending = MISTAKES.flat().filter(
      ({ first, second }) => ![first, second].some((call) => call && call[0] !== "n - 1"),
    );
    const cases = [];
    for (const [at, mistake] of [...ending, ...Array(12).fill({})].entries()) {
      const { variant } = (await taskOf("fix-3", IDS[at])).task;
      const style = { order: at % 2 ? "from-to-via" : "from-via-to", strings: LOCALES.en };
      const source = starterFor(variant, mistake, language, style);
      const read = LANGUAGES[language].runner.judged.read.at(-1);
      const given = /cin|scanf/.test(read) ? "n = 2;" : read.replace(/= [^;]*/, "= 2");
      cases.push({ variant, mistake, source: source.replace(read, given) });
    }
    const outputs = outputsOf(
      language,
      cases.map(({ source }) => source),
    );
    expect(cases.map(({ variant }, at) => plain(outputs[at]) === wanted(variant, 2))).toEqual(
      cases.map(({ mistake }) => Object.keys(mistake).length === 0),
    );
  });

  test(`a ${language} starter fails here as given, on the pegs, and passes once mended`, async () => {
    const { starterFor, LOCALES } = await product();
    const coding = await taskOf("fix-5", `S-${language}`, { code: language });
    const { failure, shown } = await verdictOn(coding);
    expect(failure.disks).toBeLessThanOrEqual(2);
    expect(shown.player.trace.names.join("")).toBe(coding.task.variant.names);
    expect(shown.player.trace.positionAt(0n)[coding.task.variant.from]).toHaveLength(failure.disks);
    const mended = starterFor(coding.task.variant, {}, language, {
      order: "from-via-to",
      strings: LOCALES.en,
    });
    expect((await verdictOn(coding, mended)).failure).toBeUndefined();
    const empty = await taskOf("write-3", "S1", { code: language });
    expect((await verdictOn(empty)).failure.difference).toMatchObject({
      line: 1,
      found: undefined,
    });
  });
}

test("marking names the misconception behind each planted mistake", async () => {
  const { starterFor, MISTAKES, LOCALES } = await product();
  const NAMED = [
    ["arguments"],
    ["arguments"],
    ["printed"],
    ["base", "runaway"],
    ["order", "arguments"],
    ["ends"],
  ];
  const files = {};
  for (const [at, mistake] of MISTAKES.flat().entries())
    files[at] = await handedIn({ tasks: "fix-3" }, IDS[at], "Kim", ([fix]) =>
      fix.edit(
        `${starterFor(fix.task.variant, mistake, "python", { order: "from-via-to", strings: LOCALES.en })}#`,
      ),
    );
  const { counted } = (await markedFiles(files)).table;
  const found = counted.map(({ outcomes }) => outcomes[0].findings[0].is);
  expect(found).toEqual(
    MISTAKES.flatMap((kind, at) => kind.map(() => expect.stringMatching(NAMED[at].join("|")))),
  );
});

test("a passed program stands over later edits, other languages and a reload", async () => {
  const attributes = { tasks: "write-3" };
  const { store } = await modelWith();
  const homework = await studentAt(attributes, "S1", "Kim", { store });
  const [coding] = activitiesOf(homework);
  const right = solverFor(coding.task.variant);
  coding.edit(right);
  homework.update();
  await coding.run(() => homework.update());
  coding.edit("oops");
  coding.choose("c");
  coding.edit("int main() {}");
  homework.update();
  const again = await studentAt(attributes, "s 1", "", { store });
  const [resumed] = activitiesOf(again);
  expect([again.points, again.progress.who.name, resumed.sources.text]).toEqual([
    [6],
    "Kim",
    "int main() {}",
  ]);
  resumed.choose("python");
  expect(resumed.sources.text).toBe("oops");
  expect(again.progress.work.answers).toEqual([{ language: "python", source: right }]);

  again.returnToBest();
  expect([resumed.sources.text, resumed.points]).toEqual([right, 6]);
  resumed.bringBack();
  expect([resumed.sources.text, resumed.points]).toEqual(["oops", 0]);
});

test("of the programs that pass, the latest is handed in, from every tab", async () => {
  const { store } = await modelWith();
  const inTab = () => studentAt({ tasks: "write-3" }, "S1", "Kim", { store });
  const [homework, other] = [await inTab(), await inTab()];
  const [coding] = activitiesOf(homework);
  for (const comment of ["# first", "# tidied"]) {
    const source = solverFor(coding.task.variant) + comment;
    coding.edit(source);
    for (const tab of [homework, other]) tab.update();
    await coding.run(() => homework.update());
    for (const tab of [other, homework, await inTab()]) {
      tab.update();
      expect(tab.progress.work.answers).toEqual([{ language: "python", source }]);
    }
  }
});

test("a program goes to the language that it is in, and what it displaces can be brought back", async () => {
  const { store } = await modelWith();
  const homework = await studentAt({ tasks: "write-3" }, "S1", "Kim", { store });
  const [coding] = activitiesOf(homework);
  const [first, second] = ["1", "2"].map((n) => `#include <iostream>\nint main() { return ${n}; }`);
  coding.edit(first);
  coding.choose("java");
  expect(coding.answer).toEqual({ language: "cpp", source: first });
  coding.edit(second);
  expect([coding.sources.language, coding.sources.cleared]).toEqual(["cpp", first]);
  coding.restart();
  homework.update();
  const [again] = activitiesOf(await studentAt({ tasks: "write-3" }, "S1", "", { store }));
  expect([again.sources.isChanged, again.sources.cleared]).toEqual([false, second]);
  again.edit(first);
  again.choose("python");
  for (const text of [second, first]) {
    again.bringBack();
    expect(again.answer).toEqual({ language: "cpp", source: text });
  }
});

test("a program survives mail, a word processor and a spreadsheet", async () => {
  const tail = '\nprint(end="")  # “a”  [{"x": [1]}] <b>&amp;\u00a0김\n\t\n';
  let source;
  const text = await handedIn({ tasks: "write-3" }, "S1", "Kim", ([coding]) => {
    source = solverFor(coding.task.variant) + tail;
    coding.edit(source);
  });
  for (const changed of [
    `Dear teacher,\n${text.replaceAll(" ", "\r\n")}\nThanks`,
    text.replace(/"((?:\\.|[^"\\])*)"/g, "“$1”"),
    `12/29,"${text.trim().replaceAll('"', '""')}"\r\n`,
    JSON.stringify(JSON.parse(text.replace("\\u00a0", "")), null, 2).replace("김", "\\u00a0김"),
  ]) {
    const [result] = (await markedFiles({ "a.txt": changed })).table.counted;
    expect([result?.answers[0].source, result?.outcomes[0].points], changed).toEqual([source, 6]);
  }
});

async function traced(attributes, id) {
  const homework = await studentAt(attributes, id);
  await settled({ seen: () => homework.trace() }, homework.tracing);
  return homework;
}

test("questions on a teacher's program vary, are true, and are marked again", async () => {
  const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));
  const attributes = { tasks: ownTask("python", FIB, "8") };
  const [files, asked] = [{}, new Set()];
  for (const [wrongly, id] of IDS.slice(0, 6).entries()) {
    const homework = await traced(attributes, id);
    const { prediction } = activitiesOf(homework)[0].run;
    for (const [at, { kind, call, right, options }] of prediction.questions.entries()) {
      const n = Number(/\d+/.exec(call));
      if (kind === "result") expect(right).toBe(String(fib(n)));
      if (kind === "next" && n > 1) expect(right).toBe(`fib(${n - 1})`);
      prediction.choose(at < wrongly ? options.find((each) => each !== right) : right);
      prediction.next();
    }
    homework.update();
    expect([homework.points, homework.open]).toEqual([[6 - wrongly], [false]]);
    asked.add(prediction.questions.map(({ step }) => step).join());
    files[id] = (await product()).textOf(homework.progress.work);
  }
  expect(asked.size).toBe(6);
  const { counted } = (await markedFiles(files)).table;
  expect(counted.map(({ outcomes }) => outcomes[0].points)).toEqual([6, 5, 4, 3, 2, 1]);
});

test("an answer that is not on offer is wrong and stays as it is, and the clicker shows none", async () => {
  const model = await modelWith({ view: "practice", tasks: ownTask("python", FIB, "6") });
  const { homework } = model.stateOf("practice");
  homework.signIn("S1", "Kim");
  const [quiz] = activitiesOf(homework);
  quiz.restore(["no such"]);
  await settled(model.shown, homework.tracing);
  const { step } = quiz.board;
  for (const direction of [1, 1, -1]) model.click(direction);
  expect([quiz.answer, quiz.findings[0].is, quiz.board.step]).toEqual([
    ["no such"],
    "notOffered",
    step,
  ]);
});

test("a teacher's program is handed out only if it gives questions that can be marked", async () => {
  const practice = (await modelWith({ view: "practice", activity: "homework" })).stateOf(
    "practice",
  );
  const { assigning } = practice;
  const cases = [
    ["python", FIB, "6", "fit"],
    ["python", FIB, "", "failed"],
    ["python", FIB, "1", "tooFew"],
    [
      "python",
      `import random\n${FIB.replace("return n if", "return random.random() if")}`,
      "6",
      "varies",
    ],
    ["python", FIB, "21", "tooLarge"],
    ["python", FIB + "#".repeat(5000), "6", "tooLong"],
    [
      "javascript",
      "const f = (n) => n ? f(n - 1) : Date.now();\nfor (const t = Date.now(); Date.now() === t; );\nf(5);",
      "",
      "varies",
    ],
  ];
  for (const [at, [language, source, input]] of cases.entries())
    assigning.setTask(at, { kind: "own", program: { language, source, input } });
  await settled(practice, assigning.trying);
  expect(assigning.tasks.map(({ program }) => assigning.trialOf(program).is)).toEqual(
    cases.map((each) => each[3]),
  );
  expect(assigning.isReady).toBe(false);
  while (assigning.tasks.length > 1) assigning.setTask(1);
  expect(assigning.isReady).toBe(true);
});

test("version 2 draws and marks as it did when its files were saved", async () => {
  for (const { file, drawn, marks } of JSON.parse(readFileSync("tests/results-2.json", "utf8"))) {
    const [result] = (await markedFiles({ "a.json": JSON.stringify(file) })).table.counted;
    expect(result.outcomes.map(({ points }) => points)).toEqual(marks);
    const asked = result.activities.map(
      ({ task, run }) =>
        task?.variant ?? run.prediction.questions.map(({ call, options }) => [call, options]),
    );
    expect(asked).toEqual(drawn);
  }
});
