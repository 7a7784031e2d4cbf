import { readFileSync } from "node:fs";
import { cutOff, fontSize } from "./support/fit.js";
import { button, expect, moveOf, press, show, test } from "./support/test.js";

const GUIDE = readFileSync("docs/teaching.md", "utf8");
const linkOf = (name) => new RegExp(`\\[${name}\\]\\(.*?#(.*?)\\)`).exec(GUIDE)[1];

async function click(page, times = 1, key = "PageDown") {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

const SCREENS = [
  "view=start",
  ...["python", "cpp", "java", "rust"].map((code) => `code=${code}&base=1&disks=5&move=9`),
  // lesson-screens.spec.js clicks through every step, in English.
  ...["function", "copies", "total"].map((step) => `view=learn&lesson=${step}`),
  ...["play", "complete"].map((name) => `view=practice&activity=${name}`),
  "view=check",
  "view=code",
  "view=timing",
];

for (const lang of ["en", "ko"]) {
  test(`every view is larger and whole at 1280×720, with lang=${lang}`, async ({ page, open }) => {
    const tower = await open();
    await page.keyboard.press("f");
    async function check(about) {
      await expect.poll(() => cutOff(tower), about).toEqual([]);
      expect(await fontSize(page.locator(".app")), about).toBeGreaterThan(15 * 1.1);
    }
    for (const screen of SCREENS) {
      await show(page, `${screen}&lang=${lang}`);
      await check(screen);
    }
    for (const question of ["move", "arguments", "return", "depth", "count", "board"]) {
      await show(
        page,
        `view=practice&activity=predict&question=${question}&code=java&lang=${lang}`,
      );
      await click(page);
      await check(question);
    }
  });
}

test("a waiting call still names its line where there is no room for the sentence", async ({
  page,
  open,
}) => {
  await open("move=1&base=1");
  await page.keyboard.press("f");
  const says = page.locator(".frame-row > span").nth(1);
  await expect.poll(() => fontSize(says.locator("[data-short='line 5']"))).toBeGreaterThan(15);
  expect(await says.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

test("the clicker does the next thing in each link of the teaching guide", async ({
  page,
  open,
}) => {
  const tower = await open();
  await page.keyboard.press("f");

  await show(page, linkOf("Three steps"));
  for (const move of ["7", "8", "8", "15"]) {
    await click(page);
    expect(await moveOf(tower)).toBe(move);
  }
  await click(page, 1, "PageUp");
  expect(await moveOf(tower)).toBe("8");

  await show(page, linkOf("Line by line"));
  for (const line of ["10", "2", "5", "2"]) {
    await click(page);
    await expect(page.locator(".line.running")).toHaveAttribute("data-number", line);
  }

  await show(page, linkOf("Predict"));
  const question = page.locator(".question");
  await click(page);
  await expect(question.locator(".choices .right")).toHaveAttribute("aria-pressed", "false");
  await expect(question).not.toContainText("Right.");
  await click(page);
  await expect(question).toContainText("Question 2 of 6");
  await click(page, 1, "PageUp");
  await expect(question).toContainText("Question 1 of 6");
  await click(page, 13);
  await expect(question.locator("h2")).toHaveText("That was the last question.");

  await show(page, linkOf("Timing"));
  await page.locator(".guess").first().waitFor();
  await click(page);
  await button(page, "Straighten the curve").waitFor();
  await expect(page.locator(".story")).not.toContainText("You guessed");
  await click(page, 2);
  await expect(button(page, "Logarithmic")).toHaveAttribute("aria-pressed", "true");
  await press(page.locator(".methods"), "Cancel");

  await show(page, linkOf("64 disks"));
  await click(page);
  await expect.poll(async () => (await moveOf(tower)).length).toBeGreaterThan(15);
  await click(page);
  await expect(button(page, "Play")).toBeVisible();

  await show(page, linkOf("a fourth peg"));
  await click(page);
  await expect(button(page, "Pause")).toBeVisible();

  for (const name of ["binary counting", "the graph of positions"]) {
    await show(page, linkOf(name));
    await click(page, 2);
    expect(await moveOf(tower)).toBe("2");
  }
});

test("the clicker gives nothing away in a homework", async ({ page, open }) => {
  await open("view=practice&tasks=predict-3,play-3");
  await page.locator("[name=student]").pressSequentially("S01\nKim\n");
  await press(page, "Present");
  await click(page, 2);
  await expect(page.locator(".question")).toContainText("Question 1 of 6");
  await expect(page.locator(".choices .right")).toHaveCount(0);
  await page.locator(".tasks button").last().click();
  await click(page);
  await expect(page.locator(".tally dd").first()).toHaveText("0");
});
