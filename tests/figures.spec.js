import { gifTiming, pictured } from "./support/images.js";
import { moves, positionAfter } from "./support/oracle.js";
import { button, enter, expect, press, saved, test } from "./support/test.js";

async function openFigures(page, open, parameters) {
  await open(parameters);
  await press(page, "Share");
  await press(page, "Figures");
}

const save = (page, name) => saved(page, () => press(page, name));

/** The texts of an SVG file, read as strict XML. */
const textsOf = (page, svg) =>
  page.evaluate((source) => {
    const file = new DOMParser().parseFromString(source, "image/svg+xml");
    if (file.querySelector("parsererror")) throw new Error(file.documentElement.textContent);
    return [...file.querySelectorAll("text")].map(({ textContent }) => textContent);
  }, String(svg));

for (const theme of ["light", "dark"]) {
  test(`the ${theme} board's PNG and SVG show the position on screen`, async ({ page, open }) => {
    const names = encodeURIComponent("<a>,b&c,기둥");
    await openFigures(page, open, `disks=5&move=16&to=B&theme=${theme}&names=${names}`);
    const [png, svg] = [await save(page, "Board: PNG"), await save(page, "Board: SVG")];
    expect(await pictured(page, png, "image/png")).toEqual(positionAfter(5, 16, 0, 1));
    expect(await pictured(page, svg, "image/svg+xml")).toEqual(positionAfter(5, 16, 0, 1));
    expect(await textsOf(page, svg)).toEqual(expect.arrayContaining(["<a>", "b&c", "기둥", "5"]));
  });
}

test("the tree's SVG names every call, and its PNG is the same picture", async ({ page, open }) => {
  await openFigures(page, open, "disks=3&base=1&move=3");
  const [png, svg] = [await save(page, "Call tree: PNG"), await save(page, "Call tree: SVG")];
  // With a base case of one disk, each call makes one move.
  const calls = moves(3).map(({ disk, from, to }) => `${disk}${"ABC"[from]}${"ABC"[to]}`);
  const written = (await textsOf(page, svg)).join("").replace(/[^\dABC]/g, "");
  expect(written.match(/\d[ABC]+/g).sort()).toEqual(calls.sort());

  const urls = [`png;base64,${png.toString("base64")}`, `svg+xml;base64,${svg.toString("base64")}`];
  const { inked, different } = await page.evaluate(async (urls) => {
    const thumbnail = async (url) => {
      const image = Object.assign(new Image(), { src: `data:image/${url}` });
      await image.decode();
      const pen = new OffscreenCanvas(1280, 420).getContext("2d");
      pen.drawImage(image, 0, 0, 1280, 420);
      return pen.getImageData(0, 0, 1280, 420).data;
    };
    const [a, b] = await Promise.all(urls.map(thumbnail));
    return {
      inked: a.filter((value) => value < 250).length,
      different: a.filter((value, i) => Math.abs(value - b[i]) > 100).length,
    };
  }, urls);
  // In some fonts the two place a baseline a pixel apart, which accounts for a tenth.
  expect(different).toBeLessThan(inked / 6);
});

test("a GIF rests on each position of its range, flies in between, and repeats", async ({
  page,
  open,
}) => {
  await openFigures(page, open, "disks=4");
  await enter(page, "Moves to animate", "7-9");
  const gif = await save(page, "GIF");
  const { delays, repeats } = await gifTiming(page, gif);
  const rests = [...delays.keys()].filter((frame) => delays[frame] > Math.min(...delays));
  const positions = [];
  for (const frame of rests) positions.push(await pictured(page, gif, "image/gif", frame));
  expect(positions).toEqual([6, 7, 8, 9].map((k) => positionAfter(4, k)));
  expect(delays.length).toBeGreaterThan(30);
  expect(repeats).toBe(true);
});

test("figures that would be too large are refused, with their limits", async ({ page, open }) => {
  await openFigures(page, open, "disks=7");
  await expect(page.getByRole("dialog")).toContainText("A worksheet needs 1 to 6 disks");
  await expect(button(page, "Worksheet and answer key: HTML")).toBeDisabled();
  for (const [range, says] of [
    ["1-64", "at most 63 moves"],
    ["5-128", "within 1 to 127"],
  ]) {
    await enter(page, "Moves to animate", range);
    await expect(page.getByRole("dialog")).toContainText(says);
    await expect(button(page, "GIF")).toBeDisabled();
  }
  await enter(page, "Moves to animate", "1-63");
  await expect(button(page, "GIF")).toBeEnabled();
});

test("the worksheet is blank, its key is right, and each prints on one page", async ({
  page,
  open,
}) => {
  await openFigures(page, open, "disks=4&to=B&theme=dark");
  const file = String(await save(page, "Worksheet and answer key: HTML"));
  await page.goto("about:blank");
  await page.setContent(file);
  const [sheet, key] = [page.locator("section").first(), page.locator("section").last()];
  expect(new Set(await sheet.locator("td, .blank").allTextContents())).toEqual(new Set([""]));

  const list = moves(4, 0, 1);
  const cells = [
    list.map(({ disk }) => disk),
    list.map(({ from }) => "ABC"[from]),
    list.map(({ to }) => "ABC"[to]),
    [1, 2, 3, 4, 5, 6].map((n) => moves(n).length),
  ];
  await expect(key.locator("td")).toHaveText(cells.flat().map(String));
  const stack = key.locator("li", { hasText: "open during move 11" }).locator(".blank");
  await expect(stack).toHaveText(
    "hanoi(4, A, C, B) → hanoi(3, C, A, B) → hanoi(2, C, B, A) → hanoi(1, B, C, A)",
  );
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
  const board = key.locator("li", { hasText: "board after move 8" }).locator("svg");
  const svg = Buffer.from(await board.evaluate(({ outerHTML }) => outerHTML));
  expect(await pictured(page, svg, "image/svg+xml")).toEqual(positionAfter(4, 8, 0, 1));
});
