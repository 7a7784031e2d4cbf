// Two habits of Safari on a phone, checked by what sets them off.

import { readFileSync } from "node:fs";
import { STEPS } from "./support/lesson.js";
import { expect, press, show, test } from "./support/test.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const SCREENS = [
  "panels=board,code,stack,tree,moves,binary,graph",
  ...STEPS.map((step) => `view=learn&lesson=${step}`),
  ...["play", "predict", "complete", "homework"].map((name) => `view=practice&activity=${name}`),
  "view=practice&tasks=complete-3",
  "view=start",
  "view=check",
  "view=code",
  "view=timing",
];

/** Every control that brings up a keyboard or a picker, folded away or not, with its text's size. */
function fieldsIn(app) {
  const typed = "input:not([type=checkbox], [type=radio], [type=range], [type=file])";
  return [...app.querySelectorAll(`${typed}, select, textarea, [contenteditable]`)].map((it) => ({
    html: it.cloneNode().outerHTML.slice(0, 120),
    size: Number.parseFloat(getComputedStyle(it).fontSize),
  }));
}

/** iOS zooms in on a field whose text is under 16 pixels, and does not zoom out again. */
async function expectNoZoom(page, where) {
  const fields = await page.locator("[part=app]").first().evaluate(fieldsIn);
  const small = fields.filter(({ size }) => size < 16);
  expect.soft(small, where).toEqual([]);
}

test("no field of any view is small enough to be zoomed", async ({ page, open }) => {
  await open();
  for (const screen of SCREENS) {
    await show(page, screen);
    if (screen === "view=code") await page.locator(".cm-content").waitFor();
    await expectNoZoom(page, screen);
  }
});

test("nor is one that comes with pasted text", async ({ page, open }) => {
  await open("view=timing");
  await press(page, "Your own program");
  await page.locator("#own-times").fill("n,a,b\n20,0.31,3\n21,0.63,6\n22,1.24,12");
  await page.locator(".own-table select").first().waitFor({ state: "attached" });
  await expectNoZoom(page, "own times");
  await show(page, "view=check");
  await page.locator(".output textarea").fill("1 2\n1 3\n2 3");
  await page.locator(".verdict").waitFor();
  await expectNoZoom(page, "a verdict");
});

test("nor is one in a dialog", async ({ page, open }) => {
  await open();
  await page.locator("[part=moves] header button").dispatchEvent("click");
  await page.locator("dialog textarea").waitFor();
  await expectNoZoom(page, "moves as text");
  await page.keyboard.press("Escape");
  await press(page, "Share");
  const ways = page.locator(".dialog > .labelled button");
  await ways.first().waitFor();
  for (const way of await ways.all()) {
    await way.click();
    await expectNoZoom(page, await way.innerText());
  }
});

test("nor is the field that stands in for the editor", async ({ page, open }) => {
  await page.route("**/hanoi-editor.js", (route) => route.abort());
  await open("view=code");
  await page.locator("hanoi-editor textarea").waitFor();
  await expectNoZoom(page, "plain editor");
});

test("at that size, the arrows of a line cover none of its blanks", async ({ page, open }) => {
  await open("view=practice&activity=complete");
  const line = page.locator(".blanks .line:has(select)").first();
  const blank = await line.locator("select").last().boundingBox();
  expect(blank.x + blank.width).toBeLessThan((await line.locator(".movers").boundingBox()).x);
});

// Chromium takes the two names for one property, so only the text can tell.
test("text is not enlarged when the phone is turned: iOS needs the prefix", () => {
  expect(readFileSync("dist/hanoi.js", "utf8").includes("-webkit-text-size-adjust:")).toBe(true);
});
