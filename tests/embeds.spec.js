// The element as a figure in someone's article.

import { pathToFileURL } from "node:url";
import { violations } from "./support/axe.js";
import { cutOff, fontSize } from "./support/fit.js";
import { positionAfter } from "./support/oracle.js";
import { shownPosition } from "./support/pixels.js";
import { button, expect, moveOf, press, show, stopTime, test } from "./support/test.js";

const SCRIPT = '<script src="hanoi.js"></script>';
const figure = (attributes) => `<hanoi-tower figure ${attributes}></hanoi-tower>`;
const column = (body) => `${SCRIPT}<div style="width: 700px">${body}</div>`;

const TOWER = 'panels="board" autoplay loop';
const CODE = 'panels="board,code,stack"';
const QUESTION = 'view="practice" activity="predict"';
const KINDS = ["move", "arguments", "return", "depth", "count", "board"];
const LANGUAGES = ["pseudocode", "python", "cpp", "java", "javascript", "rust"];

/** The attributes of each, and the most that it may be tall in a column. */
const FIGURES = [
  [TOWER, 300],
  ...LANGUAGES.map((code) => [`${CODE} code="${code}" disks="5" move="11"`, 480]),
  [`${CODE} disks="64" move="12345678901234567891"`, 480],
  ['view="timing"', 440],
  ...KINDS.map((kind) => [`${QUESTION} question="${kind}"`, 560]),
  ['view="learn" lesson="3"', 480],
];

const expectWhole = (tower, about) =>
  expect.poll(() => cutOff(tower, { lists: true }), about).toEqual([]);

for (const lang of ["en", "ko"]) {
  test(`in a column each is low, whole, and bare, with lang=${lang}`, async ({ page, host }) => {
    await host(column(FIGURES.map(([given]) => figure(`${given} lang="${lang}"`)).join("")));
    for (const [index, [given, most]] of FIGURES.entries()) {
      const tower = page.locator("hanoi-tower").nth(index);
      await expect(tower.locator("canvas").first()).toBeVisible();
      const { height } = await tower.boundingBox();
      expect(height, given).toBeLessThanOrEqual(most);
      await expectWhole(tower, given);
      expect(await fontSize(tower.locator(".app")), given).toBe(15);
      await expect(tower.locator("[part=header], select, summary, .segments")).toHaveCount(0);
      const grounds = await tower
        .locator(".app, .card")
        .evaluateAll((all) => all.map((it) => getComputedStyle(it).backgroundColor));
      expect(new Set(grounds), given).toEqual(new Set(["rgba(0, 0, 0, 0)"]));
      if (!given.includes("predict")) continue;
      await tower.locator(".choices button").first().dispatchEvent("click");
      await expect(tower.locator(`.of-${/question="(\w+)/.exec(given)[1]} .right`)).toBeVisible();
      expect((await tower.boundingBox()).height, `${given}, answered`).toBe(height);
    }
  });
}

test("each is whole in a box of any shape", async ({ page, open }) => {
  const tower = await open("figure");
  const links = [
    "panels=board,code,stack&code=java&move=3",
    "panels=board,code,stack,tree,moves,binary,graph&disks=5&move=9",
    "view=timing",
    "view=start",
    "view=practice",
    "view=practice&activity=predict&question=board",
    ...[3, 7, 13].map((lesson) => `view=learn&lesson=${lesson}`),
  ];
  for (const [width, height] of [
    [320, 180],
    [360, 640],
    [900, 240],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    for (const link of ["panels=board", ...links]) {
      await show(page, `figure&${link}`);
      await expectWhole(tower, `${link} in ${width}×${height}`);
    }
  }
});

test("on a slide the board, the code and the stack stand side by side in 24-pixel type", async ({
  page,
  host,
}) => {
  await host(
    SCRIPT +
      figure(`${CODE} move="1" style="width: 1280px; height: 720px; --hanoi-font-size: 24px"`),
  );
  const tower = page.locator("hanoi-tower");
  await expect(tower.locator(".frame-row")).toHaveCount(4);
  await expectWhole(tower);
  for (const text of [".line code", ".frame-row code", ".caption"])
    expect(await fontSize(tower.locator(text)), text).toBe(24);
  const [board, code, stack] = await Promise.all(
    ["board", "code", "stack"].map((part) => tower.locator(`[part=${part}]`).boundingBox()),
  );
  expect([board.x + board.width <= code.x, code.x + code.width <= stack.x]).toEqual([true, true]);
});

test("the tower alone has no narration or roles, and no buttons if none are wanted", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    globalThis.painted = new Set();
    CanvasRenderingContext2D.prototype.fillText = (text) => painted.add(text);
  });
  await host(column(figure('move="3"') + figure('controls="none"')));
  await expect.poll(() => page.evaluate(() => [...painted].sort().join(""))).toBe("123ABC");
  await expect(page.locator("[part=narration], [part=code]")).toHaveCount(0);
  await expect(page.getByRole("button")).toHaveCount(3);
});

test("it follows the host's colours, and not the system's", async ({ page, host }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await host(column(`${figure("")}<iframe src="index.html#figure"></iframe>`));
  const app = page.locator("[part=app]");
  await expect(page.frameLocator("iframe").locator("html")).toHaveCSS("color-scheme", "light");
  await expect(app).toHaveAttribute("data-theme", "light");
  await page.addStyleTag({ content: "body { background: #111; color: oklch(90% 0.02 80) }" });
  await expect(app).toHaveAttribute("data-theme", "dark");
});

test("links and buttons in the prose show moves, and captions go with them", async ({
  page,
  host,
  site,
}) => {
  await stopTime(page);
  const captions = "8: <b>Halfway</b> |x|\n and wrapped | 1-15： On the way\n0: Start";
  await host(`${column(figure(`id="탑" disks="4" speed="4" loop captions="${captions}"`) + figure(""))}
    <a href="#탑" data-move="8">halfway</a> <a href="#탑" data-move="0">start</a>
    <button aria-controls="탑" data-move="9-12">on</button><button aria-controls="탑" data-move="16">off</button>`);
  const [tower, other] = [0, 1].map((index) => page.locator("hanoi-tower").nth(index));
  const caption = tower.locator("[part=narration]");
  await expect(caption).toHaveText("Start");
  await page.getByRole("link", { name: "halfway" }).click();
  await expect(caption).toHaveText("<b>Halfway</b> |x| and wrapped");
  await press(page, "on");
  await page.clock.runFor(3000);
  expect(await shownPosition(tower)).toEqual(positionAfter(4, 12));
  await expect(caption).toHaveText("On the way");
  await press(page, "off");
  await expect(tower.getByRole("alert")).toContainText(
    "data-move must be a whole number from 0 to 15",
  );
  await page.getByRole("link", { name: "start" }).press("Enter");
  await expect(tower.getByRole("alert")).toHaveText("");
  expect([await moveOf(tower), await moveOf(other), page.url()]).toEqual([
    "0",
    "0",
    `${site.url}host.html`,
  ]);
});

test("a link drives a lesson's own player", async ({ page, host }) => {
  await host(
    `${column(figure('id="step" view="learn" lesson="5"'))}<a href="#step" data-move="9">on</a>`,
  );
  await page.getByRole("link").click();
  await expect.poll(() => shownPosition(page)).toEqual(positionAfter(4, 9));
});

test("the plot measures nothing until it is in sight", async ({ page, host }) => {
  let workers = 0;
  page.on("worker", () => workers++);
  await host(column(`${figure(TOWER)}<p style="height: 2000px"></p>${figure('view="timing"')}`));
  await expect.poll(() => moveOf(page.locator("hanoi-tower").first())).toBe("2");
  expect(workers).toBe(0);
  const plot = page.locator(".lone-plot hanoi-canvas");
  await plot.scrollIntoViewIfNeeded();
  await expect(plot).toHaveAccessibleName(/Recursion: \d\d disks in/);
});

test("every reader gets the same question", async ({ page, host }) => {
  await host(column(figure(`${QUESTION} disks="5" question="arguments"`).repeat(4)));
  await expect(page.locator(".lone-question")).toHaveCount(4);
  expect(new Set(await page.locator(".lone-question").allInnerTexts()).size).toBe(1);
});

test("Share offers the five figures, whose iframes show them whole", async ({
  page,
  open,
  host,
}) => {
  await open("disks=4&code=java");
  await press(page, "Share");
  await press(page, "Iframe");
  const offers = {
    Tower: ".board",
    "With code": ".stack",
    "Time plot": ".lone-plot",
    Question: ".of-depth",
    "Lesson step": ".learn",
  };
  const snippets = [];
  for (const [name, part] of Object.entries(offers)) {
    await press(page, name);
    if (name === "Question")
      await page.getByLabel("Asks for").selectOption("the number of open calls");
    if (name === "Tower") await page.getByLabel("Your page is").selectOption("dark");
    await expect(page.locator(`.preview .figure ${part}`)).toBeVisible();
    snippets.push(await page.getByRole("textbox", { name: "Iframe" }).inputValue());
  }
  await host(column(snippets.join("")));
  // They must agree, or the browser puts an opaque canvas behind the figure.
  for (const each of [
    page.locator("iframe").first(),
    page.frameLocator("iframe").first().locator("html"),
  ])
    await expect(each).toHaveCSS("color-scheme", "dark");
  for (const [index, part] of Object.values(offers).entries()) {
    const frame = page.locator("iframe").nth(index);
    await frame.scrollIntoViewIfNeeded();
    await expect(frame.contentFrame().locator(`.figure ${part}`)).toBeVisible();
    await expectWhole(frame.contentFrame().locator("hanoi-tower"), part);
  }
});

test("the article's prose says what its figures show", async ({ page }) => {
  await page.goto(pathToFileURL("examples/article/index.html").href);
  await expect(page.locator(".figure")).toHaveCount(5);
  await expect(page.locator(".notices *")).toHaveCount(0);
  await page.getByRole("link", { name: "exactly halfway" }).click();
  await expect.poll(() => shownPosition(page.locator("#tower"))).toEqual(positionAfter(4, 8));
  await expect(button(page.locator("#tower"), "Play")).toBeVisible();
  const calls = page.locator("#run .frame-row", { hasText: "hanoi" });
  for (const [link, open] of [
    ["the first move", 3],
    ["the fourth", 1],
  ]) {
    await page.getByRole("link", { name: link }).click();
    await expect(calls).toHaveCount(open);
  }
  expect(await violations(page, "html")).toEqual([]);
});
