// What is typed in a field lasts as long as it is true, and is refused by the field's own name.

import { enter, expect, moveOf, press, show, stopTime, test } from "./support/test.js";

const alert = (page) => page.locator(".notices");

for (const typed of ["20", "0", "7"]) {
  test(`the Move field follows the run after ${typed} is entered twice`, async ({ page, open }) => {
    await stopTime(page);
    const tower = await open("disks=4&speed=4");
    await enter(page, "Go to move", typed);
    const field = await enter(page, "Go to move", typed);
    await press(page, "Play");
    await page.clock.runFor(1000);
    await press(page, "Pause");
    expect(await moveOf(tower)).not.toBe(typed);
    await expect(field).toHaveValue(await moveOf(tower));
    await expect(alert(page)).toHaveText("");
  });
}

test("after G, a number and Enter or Escape, the keys drive the run", async ({ page, open }) => {
  const tower = await open("disks=4");
  for (const [key, move] of [
    ["Enter", "6"],
    ["Escape", "7"],
  ]) {
    await page.keyboard.type("g5");
    await page.keyboard.press(key);
    await page.keyboard.press("ArrowRight");
    await expect.poll(() => moveOf(tower)).toBe(move);
  }
});

test("a refused entry is named by its label, and ends with its dialog", async ({ page, open }) => {
  await open();
  for (const [lang, share, figures, says] of [
    ["en", "Share", "Images", /^\s*“Moves to animate” must be/],
    ["ko", "공유", "이미지", /^\s*‘[가-힣 ]+’/],
  ]) {
    await show(page, `lang=${lang}`);
    await press(page, share);
    await press(page.getByRole("dialog"), figures);
    await page.locator("[name=gif]").fill("9-99");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog").locator(".notices")).toHaveText(says);
    await expect(alert(page)).not.toContainText("gif");
    await page.locator("dialog header button").click();
    await expect(alert(page)).toHaveText("");
  }
});

test("a refused entry ends with its task in the lesson", async ({ page, open }) => {
  await open("view=learn&lesson=total");
  let refused = 0;
  for (let task = 0; task < 14; task++) {
    const field = page.locator("input.field[name]:not([name=move])").first();
    if (await field.count()) {
      await field.fill("x");
      await field.press("Enter");
      await expect(alert(page)).toHaveText(/^\s*“[A-Z].*” must be/);
      refused++;
    }
    await page.locator(".turns .onward").dispatchEvent("click");
    await expect(alert(page)).toHaveText("");
    await expect(page.locator("[aria-invalid=true]")).toHaveCount(0);
  }
  expect(refused).toBeGreaterThan(2);
});
