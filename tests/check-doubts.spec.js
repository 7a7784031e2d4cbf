// What the Check view does where a text leaves something open.

import { readFileSync } from "node:fs";
import { sourceOf } from "./support/engines.js";
import { moves, positionAfter } from "./support/oracle.js";
import { button, expect, press, test } from "./support/test.js";

const sample = (name) => readFileSync(`tests/surrounded-lists/${name}.txt`);
const arrows = (list) => list.map(({ from, to }) => `${"ABC"[from]} -> ${"ABC"[to]}\n`).join("");
const choose = (page, buffer) =>
  page.locator("[type=file]").setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer });

async function paste(page, text) {
  await page.locator(".output textarea").selectText();
  await page.keyboard.insertText(String(text));
}

test("an inferred size is asked about, and the answer ends with the text", async ({
  page,
  open,
}) => {
  await open("view=check");
  const [card, headline] = [page.locator(".verdict"), page.locator(".verdict h2")];
  await paste(page, arrows(moves(3)));
  await expect(headline).toHaveText("Right for 3 disks");
  await press(page, "No, for 4");
  await expect(headline).toHaveText("Unfinished");
  await expect(card).toContainText("the base case returns at n == 1 without printing");
  await page.locator("textarea").press("Control+End");
  await page.keyboard.type(" ");
  await expect(headline).toHaveText("Unfinished");

  await paste(page, arrows(moves(2)));
  await expect(headline).toHaveText("Right for 2 disks");
  await press(page, "Yes");
  await expect(headline).toHaveText("Correct");
  await expect(card).toHaveClass(/good/);

  await paste(page, arrows(moves(3, 1, 2)));
  await expect(headline).toHaveText("Right for 3 disks, but starting on B");
  await expect(card).toHaveClass(/doubtful/);
});

test("each of several solutions can be replayed", async ({ page, open }) => {
  const element = await open("view=check");
  await paste(page, sample("five-then-eight"));
  await expect(page.locator(".solutions button")).toHaveText(["5 disks", "8 disks"]);
  await expect(page.locator(".verdict")).toContainText("in 255 moves");
  await press(page, "5 disks: Correct");
  await expect(page.locator(".verdict")).toContainText("in 31 moves");
  expect(await element.evaluate(({ position }) => position)).toEqual(positionAfter(5, 31));
});

test("two readings are offered with previews and no verdicts", async ({ page, open }) => {
  await open("view=check");
  await paste(page, sample("hidden-wrong-1"));
  await expect(page.locator(".verdict")).toHaveClass(/doubtful/);
  const readings = page.locator(".readings button");
  await expect(readings).toHaveText([
    /“A->C” are moves too\s+6 moves:\s+A→C A→C B→C A→B/,
    /are not moves\s+3 moves:\s+A→B A→C B→C/,
  ]);
  await readings.first().click();
  await expect(page.locator(".verdict h2")).toHaveText("Illegal move");
  await press(page, "Undo my corrections");
  await readings.last().click();
  await expect(page.locator(".verdict h2")).toHaveText("Right for 2 disks");
});

test("source code is offered to be run", async ({ page, open }) => {
  await open("view=check");
  await paste(page, sample("source-code"));
  await expect(page.locator(".verdict h2")).toHaveText("This is source code");
  await expect(button(page, "Run it here")).toBeVisible();
  await paste(page, sourceOf("fixed-size.py"));
  await press(page, "Run it here");
  await expect(page.locator(".verdict h2")).toHaveText("Right for 3 disks");
  await expect(page.locator("hanoi-editor")).toContainText("def ");
});

test("a crash, an empty file and a cut file each get their own message", async ({ page, open }) => {
  await open("view=check");
  const card = page.locator(".verdict");
  await choose(page, sample("crash-trace"));
  await expect(card).toContainText(/The stack overflowed.*needs a base case/s);
  await choose(page, Buffer.of());
  await expect(card).toContainText("There is nothing in it");
  await choose(page, sample("cut-last-byte"));
  await expect(card).toContainText("Right for 3 disks");
  await expect(page.locator("textarea")).toHaveValue(/^원반 1/);
});

test("a page that lacks the detector's script still opens UTF-8", async ({ page, open }) => {
  await page.route("**/hanoi-encodings.js", (route) => route.abort());
  const refused = page.waitForEvent("requestfailed");
  await open("view=check");
  await choose(page, Buffer.from(`원판 3개\n${arrows(moves(3))}`));
  await refused;
  await expect(page.locator(".verdict h2")).toHaveText("Correct");
});
