// Version 1 of what the page stores. The file is never regenerated: a later version must open it.

import { readFileSync } from "node:fs";
import { expect, press, show, test } from "./support/test.js";

test("each view opens what version 1 stored", async ({ page, open }) => {
  await open();
  await page.evaluate(
    (areas) => {
      for (const [area, values] of Object.entries(areas)) {
        for (const [key, value] of Object.entries(values))
          window[area].setItem(key, JSON.stringify(value));
      }
    },
    JSON.parse(readFileSync("tests/stored.json", "utf8")),
  );
  await page.reload();

  await show(page, "view=code");
  await expect(page.locator(".cm-content")).toHaveText("b = 222");
  await press(page, "Bring back my own code");
  await expect(page.locator(".cm-content")).toHaveText("a = 111");
  await show(page, "view=check");
  await expect(page.locator(".output textarea")).toHaveValue("1 2\n1 3\n2 3");
  await show(page, "view=timing");
  await expect(page.getByRole("row", { name: "Your program" })).toContainText("3.00×");
  await show(page, "view=practice");
  await expect(page.locator(".tally dd")).toHaveText(["2", "5"]);
  await show(page, "view=practice&activity=complete");
  await expect(page.getByLabel("Base case").locator(":checked")).toHaveText("n == 0: return");
  await show(page, "view=practice&activity=homework");
  await expect(page.getByRole("textbox", { name: "Title" })).toHaveValue("W4");
  await expect(page.locator(".marks").locator("li, td")).toHaveText([
    /^LICENSE/,
    "",
    "6",
    "5",
    "6",
    "17",
  ]);
  await show(page, "view=practice&homework=W3&tasks=play-3");
  await expect(page.locator(".homework-bar")).toContainText("S1 · 6 of 6 points");
  await expect(page.locator(".tally dd")).toHaveText(["6", "7"]);
});
