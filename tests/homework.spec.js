import { readFileSync } from "node:fs";
import { handedIn, ownTask, solverFor, zip } from "./support/classroom.js";
import {
  answerQuestions,
  completeCode,
  signIn,
  solveByHand,
  solverOnScreen,
  task,
} from "./support/practice.js";
import {
  button,
  enter,
  expect,
  file,
  hastenWorkers,
  languageMenu,
  press,
  saved,
  test,
  write,
} from "./support/test.js";

test("a teacher's link leads a student through the tasks to a file that is marked again", async ({
  page,
  open,
}) => {
  await open("view=practice&activity=homework");
  await enter(page, "Title", "3주차");
  await expect(page.locator(".activities .segments button")).toHaveText([
    "Play",
    "Predict",
    "Complete",
  ]);
  await page.getByRole("combobox", { name: "Task 3" }).selectOption("Complete");
  await languageMenu(page).selectOption("Java");
  await expect(page.getByLabel("Link for students")).toHaveValue(/code=java/);
  await languageMenu(page).selectOption("Python");
  await page.goto(await page.getByLabel("Link for students").inputValue());
  await expect(page.locator(".sign-in")).toContainText("3주차");
  await signIn(page, "2026001", "김하늘");
  await solveByHand(page);
  await task(page, 2);
  await answerQuestions(page, 2);
  await page.reload();
  await expect(page.locator(".homework-bar")).toContainText("2026001 김하늘 · 10 of 24 points");
  await saved(page, () => press(page, "Save result file"));
  await expect(page.locator(".notice")).toContainText("You have not finished tasks 3 and 4.");
  await task(page, 3);
  await completeCode(page);
  await task(page, 4);
  await press(page, "Run");
  await expect(page.locator(".verdict.bad")).toHaveText(/fails with 1 disk.*It printed nothing/s);
  await write(page, await solverOnScreen(page));
  await press(page, "Run");
  await expect(page.locator(".verdict.good")).toContainText("It works for 1 to 8 disks");
  await write(page, "oops");
  await page.reload();
  await press(page, "Go back to that program");
  await expect(page.locator(".cm-content")).toContainText("def go");
  await press(page, "Swap with the program that this replaced");
  await expect(page.locator(".cm-content")).toHaveText("oops");
  await expect(page.locator(".tasks [aria-pressed=true]")).toHaveText("4. Write 6/6");
  const work = await saved(page, () => press(page, "Save result file"));
  await expect(page.locator(".notice")).toContainText("That is what you hand in.");
  expect(String(work)).not.toMatch(/score|points/);

  await open("view=practice&activity=homework");
  await page.locator("[type=file]").setInputFiles(file("a.json", work));
  await expect(page.locator(".marks tr").last().locator("th, td")).toHaveText([
    ...["2026001", "김하늘"],
    ...["6", "4", "6", "6", "22"],
  ]);
});

test("a ZIP is marked past a program that hangs, and the gradebook comes back filled", async ({
  page,
  open,
}) => {
  await hastenWorkers(page, 4);
  const attributes = { homework: "W3", tasks: "write-3" };
  const entries = [];
  for (const [id, source] of [
    [1, () => "while True: pass"],
    [2, solverFor],
    [3, (task) => solverFor({ ...task, from: task.to, to: task.from })],
    [9, solverFor],
  ])
    entries.push([
      `${id}/a.json`,
      await handedIn(attributes, `S${id}`, "김민수", ([coding]) =>
        coding.edit(source(coding.task.variant)),
      ),
    ]);
  // As Moodle hands on what was pasted into its text field.
  entries[1] = [
    "2/onlinetext.html",
    `<html><body><p>${entries[1][1].replaceAll('"', "&quot;")}</p></body></html>`,
  ];
  entries.push(["이바다_4/hanoi.py", "pass"]);
  await open("view=practice&activity=homework");
  await page
    .locator("[type=file]")
    .setInputFiles([
      file("all.zip", zip(entries)),
      file("grades.csv", "ID,Name,W3\r\nS1,김민수,\r\nS2,김민수,\r\nS3,김민수,\r\nS4,이바다,\r\n"),
    ]);
  await expect(page.getByRole("progressbar", { name: /Running the programs/ })).toHaveAttribute(
    "max",
    "4",
  );
  await expect(button(page, "Save the gradebook")).toBeDisabled();
  await expect(page.locator(".marks")).toContainText("4 students marked", { timeout: 30_000 });
  await expect(page.locator(".doubts li p, .missing li")).toHaveText([
    /^S9 김민수 matches nobody/,
    /^S4 이바다.*Not marked: 이바다_4.hanoi.py/,
  ]);
  await page.locator(".doubts select").selectOption("S4 이바다");
  expect(String(await saved(page, () => press(page, "Save the gradebook")))).toBe(
    "ID,Name,W3\r\nS1,김민수,0\r\nS2,김민수,6\r\nS3,김민수,0\r\nS4,이바다,6\r\n",
  );
  await press(page, "Summary");
  await expect(page.locator(".lecture td")).toHaveText([/2 of 4/, /Does not end.*wrong peg/s]);
  await press(page, "Marks");
  await page.getByRole("button", { name: "open the program of S2" }).click();
  await expect(page.locator(".verdict.good")).toBeVisible();
  await press(page, "Go to the end");
  await expect(page.locator("[name=move]")).toHaveValue(/^(7|26)$/);
  await write(page, "pass");
  await press(page, "Back to the marks");
  await expect(page.locator(".points td:last-child")).toHaveText(["0", "6", "0", "6"]);
  await expect(page.getByRole("button", { name: "open the program of S2" })).toBeFocused();
});

test("a teacher's own program becomes questions, whose answers outlive a reload", async ({
  page,
  open,
}) => {
  const source = "int f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); }\nint main() { f(7); }";
  await open("view=practice&activity=homework");
  await page.getByRole("combobox", { name: "Task 1" }).selectOption("Trace my program");
  await expect(button(page, "SCORM package")).toBeDisabled();
  await write(page, source, page.getByRole("textbox", { name: "Program of task 1" }));
  await expect(page.locator(".own-program .notice")).toContainText("gives 6 questions");
  await press(page, "Remove task 1");
  await press(page, "Undo");
  const link = await page.getByLabel("Link for students").inputValue();
  expect(link).toContain(ownTask("c", source));
  await page.goto(link);
  await signIn(page, "S1");
  // The listing is what the questions are about, on a phone too.
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(page.locator(".own-quiz .line").last()).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".question h2")).toContainText("return?");
  await page.locator(".question").press("1");
  await expect(page.locator(".choices [aria-pressed=true]")).toHaveCount(0);
  await page.locator(".choices button").first().click();
  const earned = await page.locator(".question .notice.good").count();
  await page.reload();
  await expect(page.locator(".question")).toContainText("Question 2 of 6");
  await expect(page.locator(".tasks button").first()).toHaveText(`1. Trace ${earned}/6`);
});

test("with no host, the homework is handed out as one file", async ({ page, open, site }) => {
  await open("view=practice&activity=homework");
  await enter(page, "Title", 'Week "4"');
  site.pages.set("given.html", { body: await saved(page, () => press(page, "Save as a file")) });
  await page.goto(`${site.url}given.html`);
  await expect(page.locator(".sign-in h2")).toHaveText('Week "4"');
  await signIn(page, "S3");
  await solveByHand(page);
  await press(page, "Next task");
  await expect(page.locator(".question")).toContainText("Question 1 of 6");
});

test("questions depend on the ID, and not on how it is typed", async ({ page, open }) => {
  await open("view=practice&tasks=play-6");
  const startFor = async (name) => {
    await signIn(page, name);
    const start = await page.locator(".hand .board").getAttribute("aria-label");
    await press(page, "Change student");
    return start;
  };
  const first = await startFor("Kim 하늘 07");
  await page.evaluate(() => localStorage.clear());
  expect(await startFor(` ｋｉｍ${"하늘".normalize("NFD")}\u00a0０７`)).toBe(first);
  expect(await startFor("Kim 하늘 08")).not.toBe(first);
});

test("version 1 result files keep their marks; others are named, and the rest still marked", async ({
  page,
  open,
}) => {
  const work = readFileSync("tests/released/version-1.json", "utf8");
  const changed = (fields) => JSON.stringify({ ...JSON.parse(work), ...fields });
  const blank = {
    answers: [
      "",
      [],
      {
        base: "",
        order: ["move", "first", "second"],
        first: ["", "", "", ""],
        second: ["", "", "", ""],
      },
    ],
  };
  await open("view=practice&activity=homework");
  await page
    .locator("[type=file]")
    .setInputFiles([
      file("cut.json", work.slice(0, 90)),
      { ...file("good.json", ""), buffer: Buffer.from(`\ufeff${work}`, "utf16le") },
      file("earlier.json", changed({ ...blank, saved: "2020-01-01T00:00:00.000Z" })),
      file("formula.json", changed({ ...blank, student: "=1+1" })),
      file("comma.json", changed({ ...blank, student: 'Lee, "<b>"' })),
      file(
        "illegal.json",
        changed({ student: "x", answers: ["AB AB AB AB", [], blank.answers[2]] }),
      ),
      file("other.json", changed({ ...blank, title: "Week 4" })),
      file("newer.json", changed({ version: 3 })),
      file("<notes>.txt", "hello"),
    ]);
  await expect(page.locator(".refusals li")).toHaveText([
    /^cut.json: it is damaged/,
    /^illegal.json: it is damaged/,
    /^newer.json: it was saved by a newer version/,
    /^other.json: it answers another homework/,
    /^<notes>.txt: it is not a result file/,
  ]);
  const { saved: time } = JSON.parse(work);
  expect(String(await saved(page, () => press(page, "Save as CSV"))).split("\r\n")).toEqual([
    '\ufeffStudent ID,Name,"Play, 3 disks","Predict, 3 disks","Complete, 3 disks",Total of 18,Saved (UTC),File,Note',
    `"'=1+1",,0,0,0,0,${time},formula.json,`,
    `"Lee, ""<b>""",,0,0,0,0,${time},comma.json,`,
    '학생 01,,0,0,0,0,2020-01-01T00:00:00.000Z,earlier.json,"one of several files, none chosen"',
    `학생 01,,6,5,6,17,${time},good.json,"one of several files, none chosen"`,
    "",
  ]);
});

test("in a sandbox it works, says that nothing is kept, and posts the score", async ({
  page,
  host,
}) => {
  await host(`<script>scores = []; onmessage = ({ data }) => data.subject === "hanoi.result" && scores.push(data)</script>
    <iframe sandbox="allow-scripts" width="1200" height="680" src="index.html#view=practice&homework=Quiz&tasks=complete-3"></iframe>`);
  const frame = page.frameLocator("iframe");
  await signIn(frame, "S1");
  await expect(frame.locator(".notice")).toContainText("will not keep your work");
  await completeCode(frame);
  const score = {
    subject: "hanoi.result",
    view: "practice",
    homework: "Quiz",
    student: "S1",
    score: 6,
    outOf: 6,
  };
  await expect.poll(() => page.evaluate("scores.at(-1)")).toEqual(score);
});

test("an embedded homework emits hanoi-result, and gives no hints", async ({ page, host }) => {
  await host(`<script src="hanoi.js"></script><hanoi-tower view="practice" tasks="play-3"></hanoi-tower>
    <script>addEventListener("hanoi-result", ({ detail }) => (latest = detail))</script>`);
  await signIn(page, "S2");
  await expect(button(page, "Undo")).toBeVisible();
  await expect(button(page, "Hint")).toHaveCount(0);
  await page.locator(".pegs button").first().focus();
  await solveByHand(page);
  await expect
    .poll(() => page.evaluate("latest"))
    .toMatchObject({ student: "S2", score: 6, outOf: 6 });
});
