import { moves, positionAfter, search, tower } from "./support/oracle.js";
import { picture, shownPosition } from "./support/pixels.js";
import { enter, expect, moveOf, press, test } from "./support/test.js";

test("each rule has its board, its functions, its recurrence and its claim", async ({
  page,
  open,
}) => {
  await open("disks=64");
  for (const [label, count, claim, call, recurrence] of [
    ["4 pegs", "18,433", "minimal", "hanoi4(64, A, B, D, C)", "T₄(n)"],
    ["5 pegs", "1,535", "the best known", "hanoi5(64, A, B, E, C, D)", "T₅(n)"],
    [
      "Adjacent moves only",
      (3n ** 64n - 1n).toLocaleString("en"),
      "minimal",
      "across(64, A, B, C)",
      "3ⁿ − 1",
    ],
  ]) {
    await page.locator(".options").evaluate((details) => Object.assign(details, { open: true }));
    await page.getByLabel("Rules").selectOption(label);
    await expect(page.locator(".action")).toHaveText(`It takes ${count} moves. That is ${claim}.`);
    await expect(page.locator(".recurrence")).toContainText(recurrence);
    await expect(page.locator(".tree button").first()).toHaveAttribute(
      "title",
      new RegExp(`^${call.replace(/[()]/g, "\\$&")}`),
    );
  }
  await open("disks=3&pegs=4&move=2");
  const { position } = await page.locator("hanoi-tower").evaluate(({ position }) => ({ position }));
  expect(position.map((stack) => stack.length)).toEqual([1, 1, 1, 0]);
  await press(page, "Go to the end");
  await expect.poll(() => shownPosition(page, 4)).toEqual(tower(3, 3, 4));
});

test("a combination that is not supported is refused by name, and the rest applies", async ({
  page,
  open,
}) => {
  const element = await open("pegs=4&rule=cyclic&disks=70&start=AB&to=F");
  await expect(page.getByRole("alert").locator("p")).toHaveText([
    /^rule must be classic when there are more than three pegs/,
    /^disks must be a whole number from 0 to 64/,
    /^to must be one of A, B, C, D/,
    /^start must be left out unless/,
  ]);
  expect(await element.evaluate(({ position }) => position)).toEqual(tower(3, 0, 4));
});

test("the bit that turns on is the disk that moves", async ({ page, open }) => {
  await open("disks=4&panels=board,binary");
  for (const [index, { disk }] of moves(4).entries()) {
    await page.keyboard.press("ArrowRight");
    await expect(page.locator(".bits b")).toHaveText([...(index + 1).toString(2).padStart(4, "0")]);
    await expect(page.locator(".binary p")).toContainText(`so disk ${disk} moves`);
  }
});

test("a click on the graph goes to that position, on the solution or off it", async ({
  page,
  open,
}) => {
  const element = await open("disks=3&panels=board,graph");
  const graph = page.locator(".graph hanoi-canvas");
  const { width, height } = await graph.boundingBox();
  const side = (height - 21) / 0.866;
  await graph.click({ position: { x: width / 2 + side / 14, y: height - 12 } });
  expect([await moveOf(element), await element.evaluate(({ position }) => position)]).toEqual([
    "4",
    positionAfter(3, 4),
  ]);
  await graph.click({ position: { x: width / 2, y: 12 } });
  await expect.poll(() => shownPosition(page)).toEqual(tower(3, 1));
  await enter(page, "Position: the peg of each disk, largest first", "cab");
  await expect.poll(() => shownPosition(page)).toEqual([[2], [1], [3]]);
});

test("play by hand and pasted moves wander across the graph", async ({ page, open }) => {
  await open("view=practice&panels=graph");
  const [place, canvas] = [page.locator("[name=position]"), page.locator(".graph canvas")];
  const before = await picture(canvas);
  for (const key of "1213") await page.keyboard.press(key);
  await expect(place).toHaveValue("ACB");
  expect(await picture(canvas)).not.toBe(before);
  await open("view=check&panels=graph");
  await page.locator("textarea").fill("Disks: 3\n1 2\n1 3\n2 1");
  await expect(place).toHaveValue("ACA");
});

test("the timing view sets the rules' growth side by side", async ({ page, open }) => {
  await open("view=timing");
  await press(page, "Other rules");
  const row = (name) => page.locator(".variants tr", { hasText: name }).locator("td");
  await expect(row("Adjacent")).toHaveText(["3.00×", "3.4×10³⁰"]);
  await expect(row("Cyclic").first()).toHaveText("2.73×");
  await expect(row("Classic")).toHaveText(["2.00×", "1.8×10¹⁹"]);
  await expect(row("4 pegs").last()).toHaveText("18,433");
});

test("the closing lessons are played under their own rules", async ({ page, open }) => {
  for (const [lesson, rule] of [
    [10, "adjacent"],
    [11, "cyclic"],
    [13, "classic"],
  ]) {
    await open(`view=learn&lesson=${lesson}`);
    const disks = rule === "classic" ? 3 : 2;
    const way = search(tower(disks), tower(disks, 2), rule);
    for (const { from, to } of way) await page.keyboard.type(`${from + 1}${to + 1}`);
    await expect(page.locator(".prose .outcome")).toContainText(
      `Solved in ${way.length} moves, the fewest possible.`,
    );
  }
  await open("view=learn&lesson=9");
  await press(page, "Next");
  await expect(page.locator(".picture tr").nth(1).locator("td")).toHaveText([
    "1",
    "3",
    "5",
    "9",
    "13",
    "18,433",
  ]);
  await press(page, "See its code run");
  await expect(page.locator(".listing")).toContainText("def hanoi4(");
});
