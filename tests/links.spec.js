import { positionAfter } from "./support/oracle.js";
import { shownPosition } from "./support/pixels.js";
import { button, enter, expect, moveOf, press, stopTime, test } from "./support/test.js";

const shows = (page, ...position) =>
  expect.poll(() => shownPosition(page)).toEqual(positionAfter(...position));

const parameters = (page) =>
  Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));

test("the address reproduces the screen, down to the line of code", async ({ page, open }) => {
  const tower = await open();
  await enter(page, "Disks", "64");
  await enter(page, "Go to move", "9007199254740993");
  await press(page, "Step into: the next line");
  await page.getByText("Options").click();
  await enter(page, "Peg names", "왼쪽, a&b=#, <i>");
  await press(page, "Dark");
  await page.keyboard.press("Escape");
  await expect
    .poll(() => parameters(page))
    .toEqual({
      v: "1",
      disks: "64",
      names: "왼쪽,a&b=#,<i>",
      theme: "dark",
      move: "9007199254740993",
      step: expect.any(String),
    });
  const screen = () => tower.locator(".stage, .code, .stack .active").allInnerTexts();
  const before = await screen();
  await page.reload();
  await expect.poll(screen).toEqual(before);
  expect(await moveOf(tower)).toBe("9007199254740993");
});

test("playback adds no history, and rewrites the address no faster than Safari allows", async ({
  page,
  open,
}) => {
  await stopTime(page);
  const tower = await open("disks=20&speed=1000&panels=board");
  // From one entry, so that any more were added by the page.
  await (await page.context().newCDPSession(page)).send("Page.resetNavigationHistory");
  let rewrites = 0;
  page.on("framenavigated", () => rewrites++);
  await press(page, "Play");
  await page.clock.runFor(3000);
  await press(page, "Pause");
  await page.clock.runFor(600);
  await expect.poll(() => parameters(page).move).toBe(await moveOf(tower));
  expect(await page.evaluate("history.length")).toBe(1);
  // 100 in 30 seconds.
  expect(rewrites).toBeLessThanOrEqual(12);
});

test("an edited address replaces every setting, and Back restores them", async ({ page, open }) => {
  await open("disks=5&to=B&move=9");
  await shows(page, 5, 9, 0, 1);
  await page.evaluate(() => location.assign("#disks=4"));
  await shows(page, 4, 0);
  await page.goBack();
  await shows(page, 5, 9, 0, 1);
});

test("a view and a lesson step are history entries, but not in a frame", async ({
  page,
  open,
  host,
}) => {
  const tower = await open("disks=4");
  await press(page, "Step forward");
  await press(page, "Learn");
  for (let task = 0; task < 2; task++) await press(page, "Next");
  await page.goBack();
  await expect(page).toHaveURL(/view=learn(?!.*lesson)/);
  await expect(button(page, "Learn")).toHaveAttribute("aria-current", "page");
  await page.goBack();
  await expect(button(page, "Watch")).toHaveAttribute("aria-current", "page");
  expect(await moveOf(tower)).toBe("1");
  await page.goForward();
  await page.goForward();
  await expect(page).toHaveURL(/lesson=small/);

  await host('<iframe src="index.html" width="1200" height="680"></iframe>');
  const entries = await page.evaluate(() => history.length);
  await press(page.frameLocator("iframe"), "Learn");
  await expect.poll(() => page.frames()[1].url()).toContain("view=learn");
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("an address that has not been read yet is not written over", async ({ page, open }) => {
  await stopTime(page);
  await page.addInitScript(() => {
    addEventListener("hashchange", (event) => event.isTrusted && event.stopImmediatePropagation());
  });
  await open("disks=5");
  await page.evaluate(() => location.assign("#disks=4"));
  await page.clock.runFor(1000);
  await page.evaluate(() => dispatchEvent(new Event("hashchange")));
  await shows(page, 4, 0);
});

test("a query is read too, the fragment wins, and unknown parameters are kept", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}?course=cs101&DISKS=5&move=1#move=7&amp;to=b&colour=red`);
  await shows(page, 5, 7, 0, 1);
  await expect(page.getByRole("alert")).toHaveText("");
  await expect(page).toHaveURL(`${site.url}?course=cs101#v=1&disks=5&to=B&move=7`);
});

test("bad parameters are named and stay in the address, and the rest apply", async ({
  page,
  open,
  site,
}) => {
  await stopTime(page);
  const link = "disks=4&move=6&view=%3Cimg%3E&speed=%E0%A4&loop=9-2";
  await open(link);
  await shows(page, 4, 6);
  await expect(page.getByRole("alert").locator("p")).toHaveText([
    /^view must be one of start, watch.*not “<img>”/,
    /^speed must be a number/,
    /^loop must be a range of moves/,
  ]);
  await page.clock.runFor(1000);
  expect(await page.evaluate("location.href")).toBe(`${site.url}#${link}`);
  await press(page, "Dismiss");
  await page.clock.runFor(1000);
  await expect(page).toHaveURL(`${site.url}#v=1&disks=4&move=6`);
});

test("a link from a newer version says so, and applies what it can", async ({ page, open }) => {
  await open("v=2&disks=4&move=2");
  await expect(page.getByRole("alert")).toContainText("made by a newer version");
  await shows(page, 4, 2);
});

test("an embedded element neither reads nor writes its host's address", async ({ page, site }) => {
  await stopTime(page);
  // It names no encoding either, as many pages do not.
  site.pages.set("notes.html", {
    body: '<script src="hanoi.js"></script><hanoi-tower></hanoi-tower>',
  });
  const address = `${site.url}notes.html?disks=5#move=4`;
  await page.goto(address);
  await shows(page, 3, 0);
  await press(page, "Go to the end");
  await page.clock.runFor(1000);
  expect(await page.evaluate("location.href")).toBe(address);
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("the page is Korean, and the switch goes into the link", async ({ page, open }) => {
    await open();
    await expect(page).toHaveTitle("하노이의 탑");
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await press(page, "English");
    await expect.poll(() => parameters(page)).toEqual({ v: "1", lang: "en" });
    await page.reload();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tower of Hanoi");
  });
});
