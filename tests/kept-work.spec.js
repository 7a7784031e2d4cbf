// Programs and pasted text, through tabs, reloads, links and a full storage.

import { moves, pairs } from "./support/oracle.js";
import {
  button,
  deafen,
  expect,
  file,
  languageMenu,
  press,
  show,
  test,
  write,
} from "./support/test.js";

const editor = (page) => page.locator(".cm-content");
const linkTo = (source) => `view=code&source=${encodeURIComponent(source)}`;

async function earlier(page) {
  await press(page, "Earlier programs");
  await page.locator(".history").waitFor();
  return page.locator(".history pre").allTextContents();
}

async function type(page, text) {
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type(text);
}

test("an older tab shows the newer program before it is typed in", async ({ page, open, tab }) => {
  await open("view=code");
  await write(page, "old = 1");
  const newer = await tab("view=code");
  await type(newer, "; new = 2");
  await expect(editor(page)).toHaveText("old = 1; new = 2");
  await type(page, "0");
  // A reload that crosses a change of address may come without the entry's state.
  await expect(newer).toHaveURL(/new\+%3D\+20/);
  await newer.reload();
  await expect(editor(newer)).toHaveText("old = 1; new = 20");
});

test("a tab that has heard nothing erases nothing", async ({ page, open, tab }) => {
  await deafen(page);
  await open("view=code");
  await write(page, "old = 1");
  await type(await tab("view=code"), "; new = 2");
  await type(page, "0");
  await page.reload();
  await expect(editor(page)).toHaveText("old = 10");
  expect(await earlier(page)).toEqual(["old = 1; new = 2"]);
});

test("Undo never brings one program's text into another", async ({ page, open }) => {
  await open("view=code");
  await write(page, "# mine");
  await languageMenu(page).selectOption("JavaScript");
  await write(page, "// mine");
  await languageMenu(page).selectOption("Python");
  await type(page, "!");
  for (let time = 0; time < 4; time++) await page.keyboard.press("ControlOrMeta+z");
  await expect(editor(page)).toHaveText("# mine");
  await languageMenu(page).selectOption("JavaScript");
  await expect(editor(page)).toHaveText("// mine");
});

test("starters, links, edits and pastes all leave the student's program in the history", async ({
  page,
  open,
}) => {
  await open("view=code");
  await write(page, "# my own <b>");
  for (const starter of ["An empty function", "Returning a list"]) {
    await page.getByLabel("Starters…").selectOption(starter);
    await type(page, "#");
  }
  for (const source of ["# first link", "# second link"]) {
    await show(page, linkTo(source));
    await type(page, "!");
  }
  await write(page, "print(3)");
  await open("view=code");
  const texts = await earlier(page);
  expect(texts).toHaveLength(5);
  expect(texts.slice(0, 2)).toEqual(["# second link!", "# first link!"]);
  await page.locator(".history li", { hasText: "# my own <b>" }).getByRole("button").click();
  await expect(editor(page)).toHaveText("# my own <b>");
  expect(await earlier(page)).toEqual(["print(3)", ...texts.slice(0, 4)]);
});

test("a linked program waits while the other language is shown", async ({ page, open }) => {
  await open(linkTo("# a friend's"));
  await languageMenu(page).selectOption("JavaScript");
  await languageMenu(page).selectOption("Python");
  await expect(editor(page)).toHaveText("# a friend's");
});

test("on a shared computer, a student can leave no program behind", async ({ page, open }) => {
  await open("view=code");
  await write(page, "# secret");
  await page.getByLabel("Starters…").selectOption("An empty function");
  await press(page, "Earlier programs");
  await press(page, "Erase these for good");
  await expect(button(page, "Earlier programs")).toHaveCount(0);
  await expect(editor(page)).toContainText("def hanoi");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("secret");
});

test("Clear in Check is taken back by a second tap", async ({ page, open }) => {
  await open("view=check");
  await page.getByLabel("Your program's output").fill("1 2\n1 3\n2 3");
  await press(page, "Clear");
  await expect(page.locator(".verdict")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Your program's output")).toHaveValue("1 2\n1 3\n2 3");
  await expect(page.locator(".verdict")).toContainText("3 moves");
});

test("a reload just after typing shows what was typed, as the student's own", async ({
  page,
  open,
}) => {
  await open("view=code");
  await write(page, "a = 1");
  await expect(page).toHaveURL(/source=a/);
  // So that the address is certain to be the older.
  await page.evaluate(() => {
    history.replaceState = () => {};
  });
  await type(page, "23");
  await page.reload();
  await expect(editor(page)).toHaveText("a = 123");
  await expect(page.locator(".action")).not.toContainText("elsewhere");
});

test("a full storage is owned up to, and a later release's programs are left alone", async ({
  page,
  open,
}) => {
  const key = "hanoi-tower:programs:python";
  const later = '{"version":2,"folders":["mine"]}';
  await open();
  await page.evaluate((entry) => localStorage.setItem(...entry), [key, later]);
  await open("view=code");
  await write(page, "a = 1");
  await expect(page.locator(".own-code")).toContainText("is not keeping your code");
  expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBe(later);
  await write(page, "print(2)");
  expect(await earlier(page)).toEqual(["a = 1"]);
  await expect(page.getByRole("dialog")).toContainText("is not keeping your code");
  await page.keyboard.press("Escape");

  await languageMenu(page).selectOption("JavaScript");
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`other${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await write(page, "let b = 2");
  await expect(page.locator(".own-code")).toContainText("is not keeping your code");
  await expect(page).toHaveURL(/source=let/);
  await page.reload();
  await expect(editor(page)).toHaveText("let b = 2");
});

const printed = (disks) => pairs(moves(disks));

test("a reload keeps Check's output, or has said that it will not", async ({ page, open }) => {
  await open("view=check");
  const choose = (disks) =>
    page.locator("[type=file]").setInputFiles(file("out.txt", printed(disks)));
  await page.getByLabel("Your program's output").fill(printed(3));
  await page.reload();
  await expect(page.getByLabel("Your program's output")).toHaveValue(printed(3));
  await expect(page.locator(".verdict")).toContainText("7 moves");
  await choose(16);
  await expect(page.locator(".verdict")).toContainText("65,535 moves");
  await page.reload();
  await expect(page.locator(".attached")).toContainText("out.txt");
  await expect(page.locator(".verdict")).toContainText("65,535 moves");
  await choose(20);
  await expect(page.locator(".output")).toContainText("not kept over a reload");
  await page.reload();
  await expect(button(page, "Try an example")).toBeVisible();
});

test("a reload keeps pasted timings, and the answers about them", async ({ page, open }) => {
  await open("view=timing");
  await press(page, "Your own program");
  const times = "n\tC (ms)\tPython (ms)\n19\t4\t650\n20\t8\t1950\n21\t16\t5850";
  await page.getByLabel("Paste its timings").fill(times);
  await page.getByLabel("Time column").selectOption("Python (ms)");
  await page.reload();
  await expect(page.getByLabel("Paste its timings")).toHaveValue(times);
  await expect(page.getByRole("row", { name: "Your program" })).toContainText("3.00×");
});

test("two elements of one page keep their pasted text apart", async ({ page, host }) => {
  await host(
    `<script>var parent = document.body</script><script src="hanoi.js"></script>${'<hanoi-tower view="check"></hanoi-tower>'.repeat(2)}`,
  );
  const fields = page.getByLabel("Your program's output");
  await fields.nth(0).fill("1 3");
  await fields.nth(1).fill("1 2");
  await page.reload();
  await expect(fields.nth(0)).toHaveValue("1 3");
  await expect(fields.nth(1)).toHaveValue("1 2");
});

test("so do the frames of a course page, with their games and programs", async ({ page, host }) => {
  const links = ["view=check", "view=check", "view=practice", linkTo("# one"), linkTo("# two")];
  await host(
    links
      .map((link) => `<iframe width="900" height="600" src="index.html#${link}"></iframe>`)
      .join(""),
  );
  const frame = (index) => page.locator("iframe").nth(index).contentFrame();
  for (const index of [0, 1])
    await frame(index)
      .locator("textarea")
      .fill(`1 ${index + 2}`);
  await frame(2).locator(".pegs button").first().pressSequentially("1312");
  for (const index of [3, 4]) await editor(frame(index)).pressSequentially(`#${index}`);
  await page.reload();
  for (const index of [0, 1])
    await expect(frame(index).locator("textarea")).toHaveValue(`1 ${index + 2}`);
  await expect(frame(2).locator(".tally dd").first()).toHaveText("2");
  await press(frame(3), "Bring back my own code");
  await expect(editor(frame(3))).toHaveText("#3# one");
});

test("a file that takes the place of pasted text can be taken back", async ({ page, open }) => {
  for (const view of ["check", "timing"]) {
    await open(`view=${view}`);
    if (view === "timing") await press(page, "Your own program");
    await page.locator("textarea").fill("1 3");
    await page.locator("[type=file]").setInputFiles(file("wrong.json", "{}"));
    await expect(page.locator("textarea")).toHaveValue("{}");
    await press(page, "Undo");
    await expect(page.locator("textarea")).toHaveValue("1 3");
  }
});
