import { readFileSync } from "node:fs";
import { answerQuestions, completeCode, signIn, solveByHand, task } from "./support/practice.js";
import { button, enter, expect, file, press, saved, test } from "./support/test.js";

test("a teacher's link leads a student through the tasks to a file that is marked again", async ({
  page,
  open,
}) => {
  await open("view=practice&activity=homework");
  await enter(page, "Title", "3주차");
  await page.goto(await page.getByLabel("Link for students").inputValue());
  await expect(page.locator(".sign-in")).toContainText("3주차");
  await signIn(page, "김하늘");
  await solveByHand(page);
  await task(page, 2);
  await answerQuestions(page, 2);
  await page.reload();
  await expect(page.locator(".homework-bar")).toContainText("김하늘 · 10 of 18 points");
  await task(page, 3);
  await completeCode(page);
  const work = await saved(page, () => press(page, "Save result file"));
  expect(String(work)).not.toMatch(/score|points/);

  await open("view=practice&activity=homework");
  await page.locator("[type=file]").setInputFiles(file("a.json", work));
  await expect(page.locator(".marks tr").last().locator("th, td")).toHaveText([
    "김하늘",
    "6",
    "4",
    "6",
    "16",
  ]);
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

test("questions depend on the name, and not on how it is typed", async ({ page, open }) => {
  await open("view=practice&tasks=play-6");
  const startFor = async (name) => {
    await signIn(page, name);
    const start = await page.locator(".hand .board").getAttribute("aria-label");
    await press(page, "Change name");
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
      file("newer.json", changed({ version: 2 })),
      file("<notes>.txt", "hello"),
    ]);
  await expect(page.locator(".marks li")).toHaveText([
    /^cut.json: it is damaged/,
    /^illegal.json: it is damaged/,
    /^newer.json: it was saved by a newer version/,
    /^<notes>.txt: it is not a result file/,
    /^other.json: it answers another homework/,
    /^earlier.json: the same student/,
  ]);
  const { saved: time } = JSON.parse(work);
  expect(String(await saved(page, () => press(page, "CSV"))).split("\r\n")).toEqual([
    '\ufeffName or student ID,"Play, 3 disks","Predict, 3 disks","Complete, 3 disks",Total of 18,Saved (UTC),File',
    `"'=1+1",0,0,0,0,${time},formula.json`,
    `"Lee, ""<b>""",0,0,0,0,${time},comma.json`,
    `학생 01,6,5,6,17,${time},good.json`,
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
