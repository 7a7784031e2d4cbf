// Doing the Practice activities as a student who knows the answers would.

import { solverFor } from "./classroom.js";
import { moves, play, search } from "./oracle.js";
import { shownPosition } from "./pixels.js";
import { enter, expect, press } from "./test.js";

export async function signIn(page, id, name = "Kim") {
  await page.getByRole("textbox", { name: "Student ID" }).fill(id);
  await enter(page, "Name", name);
}

export const task = (page, number) =>
  page
    .locator(".tasks button")
    .nth(number - 1)
    .click();

export async function playByKeys(page, list) {
  for (const { from, to } of list) await page.keyboard.type(`${from + 1}${to + 1}`);
}

/** To the peg that the task names, in the fewest moves. */
export async function solveByHand(page) {
  const to = "ABC".indexOf(/to (\w)\./.exec(await page.locator(".purpose").textContent())[1]);
  await expect.poll(async () => (await shownPosition(page)).flat().length).toBeGreaterThan(0);
  const start = await shownPosition(page);
  const all = start.flat().sort((a, b) => b - a);
  await playByKeys(
    page,
    search(
      start,
      start.map((_, peg) => (peg === to ? all : [])),
    ),
  );
}

export const RIGHT_CALLS = {
  "First call": ["n - 1", "src", "dst", "via"],
  "Second call": ["n - 1", "via", "src", "dst"],
};

export async function completeCode(page, base = "n == 0: return", calls = RIGHT_CALLS) {
  await page.getByLabel("Base case").selectOption(base);
  for (const [call, given] of Object.entries(calls)) {
    for (const [index, text] of given.entries())
      await page.getByLabel(`${call}, argument ${index + 1}`).selectOption(text);
  }
  const steps = await page.locator(".line:has(.movers)").allTextContents();
  const at = steps.findIndex((text) => text.includes("print"));
  if (at !== 1) await press(page, `The move: ${at === 0 ? "down" : "up"}`);
  await press(page, "Run");
}

const parse = (text) => {
  const [n, ...pegs] = /\((.*?)\)/.exec(text)[1].split(", ");
  const [from, via, to] = pegs.map((peg) => "ABC".indexOf(peg));
  return { n: Number(n), from, via, to };
};
const write = (n, ...pegs) => `hanoi(${[n, ...pegs.map((peg) => "ABC"[peg])].join(", ")})`;

/** Works out which option is right from the open calls and the board, with no help from the page. */
export async function rightOption(page) {
  const asks = await page.locator(".question h2").textContent();
  const open = (await page.locator(".chain code").allTextContents()).slice(1);
  const { n, from, via, to } = parse(open.at(-1));
  const options = page.locator(".choices button");
  const texts = (await options.allTextContents()).map((text) => text.trim());
  const [first] = moves(n, from, to);
  const find = (text) => texts.indexOf(String(text));
  if (asks.includes("Which move")) return find(`Disk 1: ${"ABC"[first.from]} → ${"ABC"[first.to]}`);
  if (asks.includes("How many moves")) return find(moves(n, from, to).length);
  if (asks.includes("Which call")) {
    const afterMove = (await page.locator(".line.running").textContent()).includes("print");
    return find(afterMove ? write(n - 1, via, from, to) : write(n - 1, from, to, via));
  }
  if (asks.includes("return. Where")) {
    const isFirst = parse(open.at(-2)).from === from;
    return find(`In ${open.at(-2)}, just after line ${isFirst ? 4 : 6}`);
  }
  if (asks.includes("are open")) {
    const disks = parse(open[0]).n;
    return find(disks + 1 - moves(disks)[/move (\d+)\?/.exec(asks)[1] - 1].disk);
  }
  const describe = (stack, peg) => `${"ABC"[peg]}:${stack.join("")}`;
  const expand = (text) =>
    text.replace(/(\d)–(\d)/g, (_, high, low) => "654321".slice(6 - high, 7 - low));
  const read = (label) =>
    [...expand(label).matchAll(/Peg \w([^.]*)\./g)].map(([, disks]) =>
      [...disks.replace(/\D/g, "")].map(Number),
    );
  const labels = await page
    .locator(".board[role=img]")
    .evaluateAll((all) => all.map((each) => each.ariaLabel));
  const [now, ...pictured] = labels.map(read);
  const after = play(now, moves(n, from, to))
    .map(describe)
    .join();
  return pictured.findIndex((position) => position.map(describe).join() === after);
}

/** A right program, from no more than the task's words and its example. */
export async function solverOnScreen(page) {
  const says = await page.locator(".statement p").textContent();
  const lines = (await page.locator(".statement pre").textContent()).trim().split("\n");
  const [, start, goal] = /from peg (.) to peg (.)/.exec(says);
  const names = /\d/.test(start) ? "123" : "ABC";
  const pegs = ["F", "T"];
  const line = lines
    .find((each) => each.length > 1)
    .replace("disk 1", "disk D")
    .replace(/[ABC123]/g, () => pegs.shift());
  const total = says.includes("Before them")
    ? "first"
    : says.includes("After them")
      ? "last"
      : "none";
  const rule = says.includes("to or from peg") ? "adjacent" : "classic";
  return solverFor({
    from: names.indexOf(start),
    to: names.indexOf(goal),
    rule,
    names,
    line,
    total,
  });
}

/** Answers all six, or those from `first` on. The first `wrongly` of the six are answered wrongly. */
export async function answerQuestions(page, wrongly = 0, first = 0) {
  for (let question = first; question < 6; question++) {
    await expect(page.locator(".question")).toContainText(`Question ${question + 1} of 6`);
    const right = await rightOption(page);
    await page
      .locator(".choices button")
      .nth(question < wrongly ? Number(right === 0) : right)
      .click();
    await expect(
      page.locator(`.question .notice.${question < wrongly ? "bad" : "good"}`),
    ).toContainText(/\w/);
    await press(page, "Next");
  }
}
