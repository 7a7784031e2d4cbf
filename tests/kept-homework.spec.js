// A student's points and a teacher's marks, through tabs, reloads and a shared computer.

import { readFileSync } from "node:fs";
import { moves, play, tower } from "./support/oracle.js";
import { shownPosition } from "./support/pixels.js";
import {
  answerQuestions,
  completeCode,
  playByKeys,
  rightOption,
  signIn,
  solveByHand,
  task,
} from "./support/practice.js";
import { button, deafen, expect, file, press, saved, test } from "./support/test.js";

const HOMEWORK = "view=practice&homework=W3&tasks=play-3,predict-3,complete-3";
const TEACHER = "view=practice&activity=homework";
/** 6, 5 and 6 points for 학생 01. */
const RESULT = readFileSync("tests/released/version-1.json", "utf8");
const resultOf = (student) => JSON.stringify({ ...JSON.parse(RESULT), student, answers: BLANK });
const NO_CALL = ["", "", "", ""];
const BLANK = [
  "",
  [],
  { base: "", order: ["move", "first", "second"], first: NO_CALL, second: NO_CALL },
];

const bar = (page) => page.locator(".homework-bar");
const rows = (page) => page.locator(".marks tr:has(td)");

/** Any legal move. */
async function makeMove(page) {
  await expect.poll(async () => (await shownPosition(page)).flat().length).toBe(3);
  const from = (await shownPosition(page)).findIndex((stack) => stack.includes(1));
  await playByKeys(page, [{ from, to: (from + 1) % 3 }]);
}

for (const isDeaf of [false, true]) {
  test(`a move in an older tab costs no points${isDeaf ? ", though it heard no event" : ""}`, async ({
    page,
    open,
    tab,
  }) => {
    if (isDeaf) await deafen(page);
    await open(HOMEWORK);
    await signIn(page, "S1");
    const newer = await tab(HOMEWORK);
    await press(newer, "Continue");
    await solveByHand(newer);
    await task(newer, 3);
    await completeCode(newer);
    await expect(bar(page)).toContainText(`${isDeaf ? 0 : 12} of 18`);
    await makeMove(page);
    for (const each of [page, newer]) {
      await each.reload();
      await expect(bar(each)).toContainText("S1 Kim · 12 of 18 points");
    }
  });
}

test("a question that one tab has answered cannot be answered again in another", async ({
  page,
  open,
  tab,
}) => {
  await deafen(page);
  const link = "view=practice&tasks=predict-3";
  await open(link);
  await signIn(page, "S1");
  const other = await tab(link);
  await press(other, "Continue");
  await answerQuestions(other, 1);
  await page
    .locator(".choices button")
    .nth(await rightOption(page))
    .click();
  await expect(bar(page)).toContainText("5 of 6 points");
});

test("the best result stands on screen, over a reload and in the file", async ({ page, open }) => {
  await open(HOMEWORK);
  await signIn(page, "S1");
  await solveByHand(page);
  await makeMove(page);
  await expect(page.locator(".stands")).toHaveText(
    "Your best result in this task stands: 6 points.",
  );
  await press(page, "Start again");
  await task(page, 3);
  await completeCode(page);
  await page.getByLabel("First call, argument 1").selectOption("n");
  await press(page, "Run");
  await page.reload();
  await expect(bar(page)).toContainText("12 of 18 points");
  const result = await saved(page, () => press(page, "Save result file"));
  await open(TEACHER);
  await page.locator("[type=file]").setInputFiles(file("a.json", result));
  await expect(rows(page).locator("td")).toHaveText(["Kim", "6", "0", "6", "12"]);
});

test("the next student is asked first, and each tab keeps its own", async ({ page, open, tab }) => {
  await open(HOMEWORK);
  await signIn(page, "S1", "김하늘");
  await solveByHand(page);
  const next = await tab(HOMEWORK);
  await expect(next.locator(".resume")).toContainText("Continue as S1 김하늘?");
  await expect(next.locator(".pegs, .choices")).toHaveCount(0);
  await signIn(next, "S2", "이바다");
  await expect(bar(next)).toContainText("이바다 · 0 of 18");
  await task(next, 3);
  await completeCode(next);
  await page.bringToFront();
  await task(page, 2);
  await answerQuestions(page, 4);
  for (const [each, says] of [
    [page, "김하늘 · 8 of 18"],
    [next, "이바다 · 6 of 18"],
  ]) {
    await each.reload();
    await expect(bar(each)).toContainText(says);
  }
});

test("it takes both an ID and a name to start, and Change student has a way back", async ({
  page,
  open,
}) => {
  await open(HOMEWORK);
  await press(page, "Start");
  await expect(page.getByRole("alert")).toHaveText("“Student ID” must be filled in.");
  await page.keyboard.type("20241234\n");
  await expect(page.getByRole("textbox", { name: "Name" })).toBeFocused();
  await press(page, "Start");
  await expect(page.getByRole("alert")).toHaveText("“Name” must be filled in.");
  await page.keyboard.type("Kim Min");
  await page.locator(".sign-in h2").click();
  await press(page, "Start");
  await expect(bar(page)).toContainText("20241234 Kim Min · 0 of 18");
  await solveByHand(page);
  await press(page, "Change student");
  await press(page, "Continue");
  await expect(bar(page)).toContainText("20241234 Kim Min · 6 of 18");
  await press(page, "Change student");
  await signIn(page, "20241234", "김민");
  await page.reload();
  await expect(bar(page)).toContainText("20241234 김민 · 6 of 18");
});

test("work that version 1 kept under a name is offered to a student of that name", async ({
  page,
  open,
}) => {
  await open();
  await page.evaluate((result) => {
    const key = ["homework", "Week 3", "play-3,predict-3,complete-3", "학생01"];
    localStorage.setItem(`hanoi-tower:${JSON.stringify(key)}`, result);
  }, RESULT);
  await open(HOMEWORK.replace("W3", "Week 3"));
  await signIn(page, "2026001", "학생 01");
  await press(page, "Continue");
  await expect(bar(page)).toContainText("학생 01 · 17 of 18");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("Next, tapped twice, answers nothing", async ({ page, open }) => {
    await open("view=practice&tasks=predict-4");
    await signIn(page, "S1");
    const options = page.locator(".choices button");
    const touch = await page.context().newCDPSession(page);
    let hits = 0;
    for (let question = 1; question < 6; question++) {
      await options.first().dispatchEvent("click");
      await button(page, "Next").scrollIntoViewIfNeeded();
      const box = await button(page, "Next").boundingBox();
      const [x, y] = [box.x + box.width / 2, box.y + 4];
      // The times are given, so that a busy machine does not part the two taps.
      const tap = async (timestamp) => {
        for (const [type, touchPoints] of [
          ["touchStart", [{ x, y }]],
          ["touchEnd", []],
        ])
          await touch.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      };
      const now = Date.now() / 1000 + question;
      await tap(now);
      await expect(page.locator(".question")).toContainText(`Question ${question + 1} of 6`);
      const under = (app, [x, y]) =>
        app.getRootNode().elementFromPoint(x, y).closest(".choices button");
      hits += Boolean(await page.locator("[part=app]").evaluate(under, [x, y]));
      await tap(now + 0.2);
      await expect(page.locator(".choices [aria-pressed=true]")).toHaveCount(0);
    }
    expect(hits, "second taps that landed on an option").toBeGreaterThan(0);
  });
});

test("Next, entered twice, answers nothing", async ({ page, open }) => {
  await open("view=practice&activity=predict");
  await page.keyboard.press("1");
  await button(page, "Next").press("Enter");
  await page.keyboard.press("Enter");
  await expect(page.locator(".question")).toContainText("Question 2 of 6");
  await expect(page.locator(".choices [aria-pressed=true]")).toHaveCount(0);
});

test("a game outlives Finish from here, and a reload", async ({ page, open }) => {
  await open("view=practice&disks=4");
  const made = moves(4).slice(0, 3);
  await playByKeys(page, made);
  await press(page, "Finish from here");
  await press(page, "Go to the end");
  await press(page, "Back to my game");
  await expect(page.locator(".tally dd")).toHaveText(["3", "12"]);
  await press(page, "Finish from here");
  await page.goBack();
  await expect(page.locator(".tally dd")).toHaveText(["3", "12"]);
  await page.reload();
  await press(page, "Undo");
  await expect.poll(() => shownPosition(page)).toEqual(play(tower(4), made.slice(0, 2)));
});

test("a reload keeps the teacher's title, tasks and marks", async ({ page, open }) => {
  await open(TEACHER);
  await page.locator("[type=file]").setInputFiles([file("a.json", RESULT), file("b.txt", "hi")]);
  await expect(rows(page)).toHaveCount(1);
  await press(page, "Clear");
  await expect(rows(page)).toHaveCount(0);
  await press(page, "Undo");
  await press(page, "Remove task 2");
  await page.getByRole("textbox", { name: "Title" }).pressSequentially("3주차 과제");
  await page.reload();
  await expect(page.getByRole("textbox", { name: "Title" })).toHaveValue("3주차 과제");
  await expect(page.getByLabel("Link for students")).toHaveValue(/tasks=play-4,fix-4,write-8/);
  await expect(rows(page).locator("th, td")).toHaveText(["학생 01", "", "6", "5", "6", "17"]);
  await expect(page.locator(".marks li")).toHaveText([/^b.txt: it is not a result file/]);
});

test("a later file with fewer points does not win in silence", async ({ page, open }) => {
  await open(TEACHER);
  const later = JSON.stringify({
    ...JSON.parse(resultOf("학생 01")),
    saved: "2099-01-01T00:00:00.000Z",
  });
  await page.locator("[type=file]").setInputFiles([file("a.json", RESULT), file("b.json", later)]);
  await expect(page.locator(".conflict li")).toHaveText([/17.*a.json/s, /0.*b.json/s]);
  await expect(rows(page)).toHaveCount(0);
  await press(page, "Count this one: a.json");
  await expect(rows(page).locator("td").last()).toHaveText("17");
  await press(page, "Different students: count each");
  await expect(rows(page).locator("td:last-child")).toHaveText(["17", "0"]);
});

test("the same files twice are no problem, and no list squeezes the table", async ({
  page,
  open,
}) => {
  await open(TEACHER);
  const numbers = Array.from({ length: 120 }, (_, index) => index);
  const add = (make) => page.locator("[type=file]").setInputFiles(numbers.map(make));
  await add((number) => file(`${number}.json`, resultOf(`S${number}`)));
  await expect(rows(page)).toHaveCount(120);
  await add((number) => file(`${number} (1).json`, `${resultOf(`S${number}`)}\r\n`));
  await add((number) => file(`${number}.txt`, "hi"));
  await expect(page.locator(".marks")).toContainText("120 students marked.");
  await expect(page.locator(".marks summary")).toHaveText(/^240 other files are copies/);
  await expect(page.locator(".problems, .conflict")).toHaveCount(0);
  const [table, row] = [page.locator(".marks .table"), rows(page).first()];
  expect((await table.boundingBox()).height).toBeGreaterThan(4 * (await row.boundingBox()).height);
});

test("results are marked as mail, a word processor or a spreadsheet hands them on", async ({
  page,
  open,
}) => {
  await open(TEACHER);
  const one = JSON.stringify(JSON.parse(RESULT));
  const paste = async (text) => {
    await page.getByLabel("Or paste results here").focus();
    await page.keyboard.insertText(text);
  };
  for (const text of [
    `Dear teacher,\n\n${one.replaceAll(" ", "\n")}\n\nThank you {^_^}`,
    one.replace(/"([^"]*)"/g, "“$1”"),
    `12/29\t"${one.replaceAll('"', '""')}"\r\n`,
    RESULT.replaceAll(" ", "\u00a0"),
  ]) {
    const upload = (text) => page.locator("[type=file]").setInputFiles(file("a.txt", text));
    for (const handIn of [paste, upload]) {
      await handIn(text);
      await expect(rows(page).locator("th, td")).toHaveText(["학생 01", "", "6", "5", "6", "17"]);
      await press(page, "Clear");
    }
  }
  await paste(`${resultOf("S2")}\n${one}\n${one.slice(0, -30)}`);
  await expect(rows(page).locator("th")).toHaveText(["S2", "학생 01"]);
  await expect(page.locator(".marks li")).toHaveText([/^Pasted result 3: it is damaged/]);
  await paste("my answer is 7");
  await expect(page.locator(".marks")).toContainText("There is no result in this text");
  await expect(page.getByLabel("Or paste results here")).toHaveValue("my answer is 7");
});
