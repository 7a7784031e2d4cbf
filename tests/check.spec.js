import { readFileSync } from "node:fs";
import { moves, pairs, play, positionAfter, tower } from "./support/oracle.js";
import { shownPosition } from "./support/pixels.js";
import { enter, expect, moveOf, press, test } from "./support/test.js";

const sample = (name) => readFileSync(`tests/move-lists/${name}`, "utf8");
const paste = (page, text) => page.locator(".output textarea").fill(text);
const choose = (page, name, buffer) =>
  page.locator("[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });

test("an illegal move stops the board, and names its line, its rule and its cause", async ({
  page,
  open,
}) => {
  await open("view=check");
  await paste(page, sample("chinese-02.txt"));
  const verdict = page.locator(".verdict");
  await expect(verdict).toContainText("Move 4 (line 5)");
  await expect(verdict).toContainText("It names disk 3, but the top of A is disk 1");
  await expect(verdict).toContainText("but moves them from the spare peg to the start peg");
  const legal = [
    { from: 0, to: 2 },
    { from: 0, to: 1 },
    { from: 2, to: 0 },
  ];
  await expect.poll(() => shownPosition(page)).toEqual(play(tower(3), legal));

  await press(page, "First detour");
  await expect(page.locator(".comparison dd")).toHaveText([
    "C → A ✗",
    "C → B",
    "hanoi(1, C, A, B)",
  ]);
  await press(page, "Show line 5");
  const selected = await page
    .locator("textarea")
    .evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd));
  expect(selected).toBe("将第3号盘子从A柱移动到C柱");
});

test("a detour is shown where it starts, with the moves still needed", async ({ page, open }) => {
  const element = await open("view=check");
  const [first, ...rest] = moves(3);
  await paste(
    page,
    pairs([first, rest[0], { from: 2, to: 0 }, { from: 0, to: 1 }, ...rest.slice(2)]),
  );
  await expect(page.locator(".verdict")).toContainText(
    "It takes 8 moves; the fewest possible is 7. Move 3 (line 3) is the first off a shortest path; after it, at least 5 more",
  );
  expect(await moveOf(element)).toBe("3");
});

test("the reading is shown, can be corrected, and tells of another verdict", async ({
  page,
  open,
}) => {
  await open("view=check");
  await paste(page, `<b>Disks: 4\n${pairs(moves(3, 0, 1))}`);
  const verdict = page.locator(".verdict h2");
  await expect(page.locator(".reading")).toContainText("7 moves read, 1 line skipped");
  await expect(page.locator(".reading code")).toHaveText("<b>Disks: 4");
  await expect(verdict).toHaveText("Unfinished");
  await press(page, "Read it that way");
  await expect(verdict).toHaveText("Right for 3 disks, but ending on 2");
  await press(page.getByRole("group", { name: "Goal" }), "3");
  await expect(verdict).toHaveText("Wrong peg");
  await enter(page, "Disks", "2");
  await expect(verdict).toHaveText("Illegal move");
  await press(page, "Undo my corrections");
  await expect(verdict).toHaveText("Unfinished");
});

test("a file from PowerShell or Korean Windows reads as its text does", async ({ page, open }) => {
  await open("view=check&lang=ko");
  const text = "원판 1: A -> C\n";
  const cp949 = Buffer.concat([Buffer.from("bff8c6c7", "hex"), Buffer.from(" 1: A -> C\r\n")]);
  for (const bytes of [Buffer.from(`\ufeff${text}`, "utf16le"), cp949]) {
    await paste(page, "");
    await choose(page, "out.txt", bytes);
    await expect(page.locator("textarea")).toHaveValue(text);
    await expect(page.locator(".verdict")).toContainText("원판 1개를 A에서 C로 1번 만에");
  }
});

test("a long output is checked in a worker, and any of its positions can be shown", async ({
  page,
  open,
}) => {
  const element = await open("view=check");
  const text = pairs(moves(16));
  const worker = page.waitForEvent("worker");
  const result = element.evaluate(
    (target) =>
      new Promise((resolve) =>
        target.addEventListener("hanoi-result", ({ detail }) => resolve(detail)),
      ),
  );
  await page.locator("textarea").evaluate((field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, text);
  await worker;
  expect(await result).toMatchObject({
    view: "check",
    verdict: "optimal",
    disks: 16,
    moves: 65535,
  });
  await enter(page, "Go to move", "40,000");
  expect(await element.evaluate(({ position }) => position)).toEqual(positionAfter(16, 40_000));

  const wrong = `\ufeff${text.replace(/2 3\n$/, "2 1\n3 2\n3 2\n")}`;
  await choose(page, "out.txt", Buffer.from(wrong, "utf16le"));
  await expect(page.locator(".verdict")).toContainText("Move 65,537 (line 65537)");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a file dropped on the header is opened, or refused by name", async ({ page, open }) => {
  const drop = (header) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["1 2\n1 3\n2 3\n"], "<out>.txt"));
    const events = ["dragover", "drop"].map(
      (type) =>
        new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true, composed: true }),
    );
    // The browser leaves the page for a file unless both are cancelled.
    return events.filter((event) => header.dispatchEvent(event)).length;
  };
  await open();
  expect(await page.locator("[part=header]").evaluate(drop)).toBe(0);
  await expect(page.locator(".notices")).toContainText("<out>.txt was not opened");
  await press(page, "Check");
  expect(await page.locator("[part=header]").evaluate(drop)).toBe(0);
  await expect(page.locator(".output textarea")).toHaveValue("1 2\n1 3\n2 3\n");
});
