// The whole lesson on a phone, on a projector and in an article.

import { violations } from "./support/axe.js";
import { cutOff, fontSize } from "./support/fit.js";
import { doStep, hasten, nextButton, STEPS, TASKS } from "./support/lesson.js";
import { positionAfter } from "./support/oracle.js";
import { shownPosition } from "./support/pixels.js";
import { expect, press, show, stopTime, test } from "./support/test.js";

/** Runs in the page: where the picture and its drawings are. */
const placesIn = (picture) =>
  [picture, ...picture.querySelectorAll("hanoi-canvas, .code")].map((part) => {
    const { top, height } = part.getBoundingClientRect();
    return [top, height].map(Math.round);
  });

const HALF = STEPS.indexOf("levels");

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  // Java has the longest listing.
  for (const look of ["lang=en&theme=light&code=java", "lang=ko&theme=dark&code=cpp"]) {
    for (const steps of [STEPS.slice(0, HALF), STEPS.slice(HALF)]) {
      test(`from ${steps[0]} on, each task is whole, still and accessible, with ${look}`, async ({
        page,
        open,
      }) => {
        test.slow();
        await hasten(page);
        const tower = await open(`view=learn&lesson=${steps[0]}&${look}`);
        let places;
        async function seen(task, after) {
          const about = `${task}, after ${after}`;
          expect.soft(await cutOff(tower, { lists: true }), about).toEqual([]);
          const now = await page.locator(".picture").evaluate(placesIn);
          if (after === "start") places = now;
          expect.soft(now, about).toEqual(places);
          if (after === "done") expect.soft(await violations(page, "html"), about).toEqual([]);
        }
        for (const step of steps) {
          await doStep(page, step, seen);
          if (step !== STEPS.at(-1)) await nextButton(page).click();
        }
        await page.reload();
        await page.locator(".title button").click();
        // One step's task is done in Code.
        await expect(page.locator(".contents .ticked")).toHaveCount(
          steps.filter((step) => step !== "yours").length,
        );
        expect(await violations(page, "html")).toEqual([]);
      });
    }
  }
});

test("in a short window the next task starts at its top", async ({ page, open }) => {
  await page.setViewportSize({ width: 700, height: 320 });
  await open("view=learn");
  for (let task = 0; task < 3; task++) {
    await nextButton(page).click();
    await expect(page.locator(".title")).toBeInViewport({ ratio: 0.9 });
  }
});

test("a clicker alone shows all of it, whole, and ticks nothing", async ({ page, open }) => {
  test.slow();
  const tower = await open("view=learn&code=java");
  await page.keyboard.press("f");
  for (const step of STEPS) {
    for (const [index, attempts] of TASKS[step].entries()) {
      const about = `${step} ${index + 1}`;
      await expect(page.locator(".beats"), about).toHaveAccessibleName(
        `Task ${index + 1} of ${TASKS[step].length} in this step`,
      );
      // It cannot choose a birthday.
      const isShown = attempts.length > 0 && attempts[0] !== "birthday";
      for (let clicks = 0; isShown && !(await page.locator(".met").count()); clicks++) {
        expect(clicks, about).toBeLessThan(9);
        await page.keyboard.press("PageDown");
        if (about === "doubling 1" || about === "judge 1")
          await page.locator(".met").waitFor({ timeout: 45_000 });
      }
      await expect.poll(() => cutOff(tower), about).toEqual([]);
      expect(await fontSize(page.locator(".says")), about).toBeGreaterThan(21);
      await page.keyboard.press("PageDown");
    }
  }
  await page.keyboard.press("Escape");
  await press(page, "Contents");
  await expect(page.locator(".contents li")).toHaveCount(STEPS.length);
  await expect(page.locator(".contents .ticked")).toHaveCount(0);
});

test("the clicker's other button takes one thing back, and one click too many loses nothing", async ({
  page,
  open,
}) => {
  await open("view=learn&lesson=friend");
  for (const key of ["f", ...Array(6).fill("PageDown")]) await page.keyboard.press(key);
  await expect(page.locator(".title")).toHaveText("Become the friend");
  for (const move of [15, 8, 7, 0]) {
    await page.keyboard.press("PageUp");
    await expect.poll(() => shownPosition(page)).toEqual(positionAfter(4, move));
  }
  // So it does with a move that the class has called out.
  await page.keyboard.type("13");
  await expect(page.locator(".response")).toBeVisible();
  await page.keyboard.press("PageUp");
  await expect.poll(() => shownPosition(page)).toEqual(positionAfter(4, 0));
  await expect(page.locator(".beats")).toHaveAccessibleName(/Task 2 of 2/);
});

test("a click finishes a run before it leaves it, and a second class is asked afresh", async ({
  page,
  open,
}) => {
  await stopTime(page);
  await open("view=learn&lesson=base");
  for (const key of ["f", "PageDown", "PageDown"]) await page.keyboard.press(key);
  await expect(page.locator(".response")).toContainText("stack overflow");
  for (let click = 0; click < 2; click++) await page.keyboard.press("PageDown");
  await expect(page.locator(".response")).toContainText("A copy with n = 2 starts");
  await nextButton(page).click();
  await press(page, "Contents");
  await press(page, "The base case");
  await nextButton(page).click();
  await expect(page.locator(".title")).toHaveText("Copies that wait");
  await expect(page.locator(".response")).toHaveCount(0);
});

test("every step is a figure that is whole in a column, and stays in its step", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 700, height: 480 });
  const tower = await open("figure");
  for (const step of STEPS) {
    await show(page, `figure&view=learn&lesson=${step}&code=java`);
    const title = await page.locator(".title").innerText();
    for (const index of TASKS[step].keys()) {
      await expect.poll(() => cutOff(tower, { lists: true }), `${step} ${index + 1}`).toEqual([]);
      expect(await fontSize(page.locator(".app")), step).toBe(15);
      if (TASKS[step].length > 1) await nextButton(page).dispatchEvent("click");
    }
    await expect(page.locator(".title")).toHaveText(title);
    await expect(page.locator(".title button, select")).toHaveCount(0);
  }
});
