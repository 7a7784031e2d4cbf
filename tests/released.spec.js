// What the first release left with its users must open as it did then. See released/README.md.

import { readdirSync, readFileSync } from "node:fs";
import { student } from "./support/student.js";
import { button, expect, languageMenu, test } from "./support/test.js";

const recorded = (name) => JSON.parse(readFileSync(`tests/released/${name}.json`, "utf8"));

/** Calls one of `student`'s readers for each list of arguments. JSON crosses much faster. */
async function read(page, reader, calls) {
  const handle = await page.evaluateHandle(student);
  const text = await handle.evaluate(
    async (readers, [reader, calls]) => {
      const found = [];
      for (const given of JSON.parse(calls)) found.push(await readers[reader](...given));
      return JSON.stringify(found);
    },
    [reader, JSON.stringify(calls)],
  );
  return JSON.parse(text);
}

const store = (page, storage) =>
  page.evaluate((storage) => {
    localStorage.clear();
    Object.assign(localStorage, storage);
  }, storage);

test("dist/ still has every file that was released", () => {
  expect(readdirSync("dist")).toEqual(expect.arrayContaining(recorded("dist")));
});

test("each student is asked the same questions", async ({ page, open }) => {
  const cases = recorded("questions");
  await open(cases[0].link);
  const calls = cases.map(({ link, name }) => [link, name]);
  const found = await read(page, "drawnFor", calls);
  for (const [index, { link, name, ...drawn }] of cases.entries())
    expect(found[index], `${name} at ${link}`).toEqual(drawn);
});

test("homework in progress goes on where it was left", async ({ page, open }) => {
  const { storage, visits } = recorded("homework-storage");
  await open();
  await store(page, storage);
  await open(visits[0].link);
  const calls = visits.map(({ link, name }) => [link, name]);
  expect(await read(page, "resumed", calls)).toEqual(visits.map(({ shown }) => shown));
});

test("drafts and their backups are opened", async ({ page, open }) => {
  const text = async () => (await page.locator(".cm-line").allTextContents()).join("\n");
  const restore = button(page, "Bring back my own code");
  await open();
  for (const { about, storage, shown } of recorded("drafts")) {
    await store(page, storage);
    await open("view=code");
    await expect(page.locator(".cm-content")).toBeVisible();
    for (const [language, draft] of Object.entries(shown)) {
      await languageMenu(page).selectOption(language);
      await expect.poll(text, about).toBe(draft.text);
      await expect(restore, about).toHaveCount(draft.backup ? 1 : 0);
      if (!draft.backup) continue;
      await restore.click();
      await expect.poll(text, about).toBe(draft.backup);
    }
  }
});

test("each link to a step shows the same step", async ({ page, open }) => {
  const cases = recorded("steps");
  await open();
  const calls = cases.map(({ link }) => [link]);
  const found = await read(page, "stepAt", calls);
  expect(found.map((shown, index) => ({ link: cases[index].link, ...shown }))).toEqual(cases);
});
