import { positionAfter } from "./support/oracle.js";
import { picture, shownPosition } from "./support/pixels.js";
import { button, enter, expect, moveOf, press, stopTime, test } from "./support/test.js";

const shows = (page, ...position) =>
  expect.poll(() => shownPosition(page)).toEqual(positionAfter(...position));

test("it opens on the start position, and Play solves it", async ({ page, open }) => {
  const tower = await open("speed=8");
  await shows(page, 3, 0);
  await press(page, "Play");
  await expect(button(page, "Replay")).toBeVisible();
  await shows(page, 3, 7);
  expect(await moveOf(tower)).toBe("7");
});

test("the canvas shows each position, forwards and backwards", async ({ page, open }) => {
  await open("disks=4&to=B&speed=8&theme=dark");
  for (const k of [1, 2, 3, 4, 5]) {
    await press(page, "Step forward");
    await shows(page, 4, k, 0, 1);
  }
  await press(page, "Step back");
  await shows(page, 4, 4, 0, 1);
  await expect(page.getByLabel("Go to move")).toHaveValue("4");
  await press(page, "Go to the end");
  await shows(page, 4, 15, 0, 1);
  await press(page, "Go to the start");
  await shows(page, 4, 0, 0, 1);
});

test("a disk travels, and input in mid-flight leaves a right board", async ({ page, open }) => {
  await stopTime(page);
  const tower = await open();
  const canvas = page.locator(".board canvas");
  await press(page, "Play");
  const pictures = new Set();
  for (let frame = 0; frame < 4; frame++) {
    await page.clock.runFor(150);
    pictures.add(await picture(canvas));
  }
  expect(pictures.size).toBe(4);
  await press(page, "Disks: one more");
  await page.clock.runFor(3000);
  await shows(page, 4, 0);
  expect(await moveOf(tower)).toBe("0");
});

test("the field and the scrubber are exact at 100 disks", async ({ page, open }) => {
  const tower = await open("disks=100");
  const k = 2n ** 99n + 7n;
  await enter(page, "Go to move", k.toLocaleString("en"));
  expect(await tower.evaluate((element) => element.position)).toEqual(positionAfter(100, k));
  const scrubber = page.getByRole("slider", { name: "Position in the solution" });
  await scrubber.press("ArrowRight");
  expect(await moveOf(tower)).toBe(String(k + 1n));
  await scrubber.press("End");
  expect(await moveOf(tower)).toBe(String(2n ** 100n - 1n));
});

test("the last stop of the speed slider says that 64 disks take ten seconds", async ({
  page,
  open,
}) => {
  await open("disks=64");
  await page.getByText("Options").click();
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await expect(page.locator(".rate")).toContainText("9.97 s in all");
  await expect(page).toHaveURL(/speed=1850000000000000000/);
});

test("the move list holds few rows, scrolls, and seeks on a click", async ({ page, open }) => {
  const tower = await open("disks=64&move=1000000");
  const rows = page.getByRole("listbox").getByRole("option");
  await expect(rows.and(page.locator("[aria-selected=true]"))).toBeInViewport();
  expect(await rows.count()).toBeLessThan(30);
  await page.getByRole("listbox").evaluate((list) => list.scrollBy(0, 100 * 26.25));
  await page.getByRole("option", { name: "1,000,100. Disk 3" }).click();
  expect(await moveOf(tower)).toBe("1000100");
});

test("keys play, step and change the puzzle, and a list explains them", async ({ page, open }) => {
  const tower = await open();
  for (const key of ["+", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"])
    await page.keyboard.press(key);
  await shows(page, 4, 2);
  await page.keyboard.press("End");
  expect(await moveOf(tower)).toBe("15");
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Play or pause");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("Step back works at once in playback that is too fast for the counter", async ({
  page,
  open,
}) => {
  await stopTime(page);
  const tower = await open("disks=6&speed=60");
  await press(page, "Play");
  await page.clock.runFor(100);
  const reached = Number(await moveOf(tower));
  expect(reached).toBeGreaterThan(1);
  await press(page, "Step back");
  await page.clock.runFor(1000);
  expect(await moveOf(tower)).toBe(String(reached - 1));
});

test("a paused page asks for no animation frames", async ({ page, open }) => {
  await stopTime(page);
  await open();
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    globalThis.asked = 0;
    globalThis.requestAnimationFrame = (callback) => ++globalThis.asked && request(callback);
  });
  const framesIn = async (milliseconds) => {
    const before = await page.evaluate("asked");
    await page.clock.runFor(milliseconds);
    return (await page.evaluate("asked")) - before;
  };
  await press(page, "Play");
  expect(await framesIn(500)).toBeGreaterThan(20);
  await press(page, "Pause");
  await framesIn(2000);
  expect(await framesIn(2000)).toBe(0);
});

test("a bad value names its range, stays in its field and spoils nothing", async ({
  page,
  open,
}) => {
  const tower = await open("move=2");
  for (const text of ["-1", "2.5", "abc", "101", "<b>x"]) {
    const field = await enter(page, "Disks", text);
    await expect(page.getByRole("alert")).toContainText(`from 0 to 100, not “${text}”`);
    await expect(field).toHaveValue(text);
  }
  await enter(page, "Go to move", "8");
  await expect(page.getByRole("alert")).toContainText("from 0 to 7");
  await shows(page, 3, 2);
  await enter(page, "Disks", " １０ ");
  await enter(page, "Go to move", "1,023");
  expect(await moveOf(tower)).toBe("1023");
  await expect(page.getByRole("alert")).toHaveText("");
});

test("without WebAssembly the page says why, in the browser's language", async ({ page, site }) => {
  await page.addInitScript(() => {
    delete globalThis.WebAssembly;
    Object.defineProperty(navigator, "languages", { value: ["ko-KR"] });
  });
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("WebAssembly가 없거나 꺼져 있습니다");
});
