import { readFileSync } from "node:fs";
import { run as runInNode } from "./support/in-node.js";
import { moves, play, positionAfter, tower } from "./support/oracle.js";
import { shownPosition } from "./support/pixels.js";
import {
  button,
  enter,
  expect,
  hastenWorkers,
  languageMenu,
  press,
  test,
  write,
} from "./support/test.js";

const program = (file) => readFileSync(`tests/programs/${file}`, "utf8");
const languageOf = (file) => (file.endsWith(".py") ? "python" : "javascript");
const run = (element, file, disks) =>
  element.evaluate((target, job) => target.run(job), {
    language: languageOf(file),
    source: program(file),
    disks,
  });
const PROGRAMS = program("expected.tsv")
  .trim()
  .split("\n")
  .slice(1)
  .map((row) => row.split("\t"));

const CAUSES = {
  float: "floating-point",
  "minus-one": "the − 1 is missing",
  overflow: "overflows its type",
  double: "from 54 disks",
  swapped: "recursive call must move",
  unrotated: "the pegs unchanged",
  "fixed-spare": "the spare peg is fixed",
  order: "the spare and the goal exchanged",
  parity: "whether n is even",
  "base-one": "the base case is n == 1",
  "no-base": "there is no base case",
  largest: "left out|is missing",
  "second-call": "with at least 3 to go",
  wander: "first off a shortest path",
  "no-formula": "print 2ⁿ − 1",
  loop: "after 5 seconds",
  "text-input": "^Line \\d+: TypeError",
  syntax: "^Line \\d+: SyntaxError",
  name: "^Line \\d+: ReferenceError",
  "no-pegs": "printed no moves",
};

async function expectVerdicts(programs, reportOn) {
  for (const [file, disks, verdict, , mistake] of programs) {
    const report = await reportOn(file, Number(disks));
    // Which of two limits comes first depends on the machine.
    const expected = mistake === "no-formula" ? expect.stringMatching(/error|timeout/) : verdict;
    const message = expect.stringMatching(CAUSES[mistake] ?? "the fewest possible");
    expect.soft(report, file).toMatchObject({ verdict: expected, disks: Number(disks), message });
  }
}

const neverEnds = ([, , , , mistake]) => ["loop", "no-formula"].includes(mistake);

// In Node, because the page starts a frame, a worker and an interpreter for each run.
test("each program gets its verdict, and each mistake its name", () =>
  expectVerdicts(
    PROGRAMS.filter((row) => !neverEnds(row)),
    (file, disks) => runInNode(program(file), { disks }),
  ));

test("a program that never ends is told why", async ({ page, open }) => {
  await hastenWorkers(page, 4);
  const element = await open();
  await expectVerdicts(PROGRAMS.filter(neverEnds), (file, disks) => run(element, file, disks));
});

test("their own calls drive the board and the stack, printed at once or gathered", async ({
  page,
  open,
}) => {
  const element = await open();
  for (const file of ["judge.py", "gathered.py", "judge.js", "readline.js", "solution-nested.py"]) {
    await run(element, file, 3);
    for (const k of [3, 4, 6]) {
      await enter(page, "Go to move", String(k));
      const { disk, from, to } = moves(3)[k - 1];
      await expect.poll(() => shownPosition(page), file).toEqual(positionAfter(3, k));
      await expect(page.locator(".frame-row.active code"), file).toContainText(`(${disk}, `);
      await expect(page.locator(".values .from"), file).toHaveText(
        new RegExp(`= [${from + 1}${"ABC"[from]}]`),
      );
      await expect(page.locator(".values .to"), file).toHaveText(
        new RegExp(`= [${to + 1}${"ABC"[to]}]`),
      );
      await expect(page.locator(".cm-line.running"), file).toHaveText(
        /print|append|log|push|write|\+=/,
      );
    }
  }
});

test("a call that the page makes has no line", async ({ page, open }) => {
  for (const lang of ["en", "ko"]) {
    const element = await open(`lang=${lang}`);
    await run(element, "lone-function.py", 1);
    await page.locator(".app").press("Home");
    const said = [];
    for (let step = 0; step < 16; step++) {
      said.push(...(await page.locator(".narration, .frames").allInnerTexts()));
      await page.locator(".app").press("i");
    }
    expect(said.join()).toMatch(/and waits\..*It resumes\.|호출하고 기다립니다/s);
    expect(said.join()).not.toMatch(/line 0|0번 줄/);
  }
});

test("a runaway that goes deeper than its trace says how much is shown", async ({ page, open }) => {
  const element = await open();
  const source = "void h(int n, char a, char b, char c) {\n  h(n - 1, a, c, b);\n}\n";
  await element.evaluate((target, job) => target.run(job), { language: "c", source });
  await expect(page.locator(".depth")).toContainText("depth 1050");
  await expect(page.locator(".verdict")).toContainText("100,000 calls. The first 1,050 are shown.");
});

test("on a phone a long line is whole, and the running one is in sight", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const element = await open();
  const remarks = `# ${"A remark that goes on. ".repeat(4)}\n`.repeat(60);
  const source = remarks + program("lone-function.py") + remarks;
  await element.evaluate((target, job) => target.run(job), { language: "python", source });
  await element.evaluate((target) => (target.move = 1));
  const scroller = page.locator(".cm-scroller");
  await scroller.scrollIntoViewIfNeeded();
  await expect(page.locator(".cm-line.running")).toBeInViewport({ ratio: 0.99 });
  expect(await scroller.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test("at the first wrong move: the board, the call that made it, and the cause", async ({
  page,
  open,
}) => {
  await open("view=code");
  await page.getByLabel("Starters…").selectOption("With a mistake to find");
  await press(page, "Run");
  await expect(page.locator(".verdict")).toContainText("hanoi(1, B, A, C) makes it, at line 5.");
  await expect(page.locator(".cause")).toContainText(
    "Line 6 should call hanoi(n - 1, via, src, dst).",
  );
  await expect(page.locator(".cm-line.failing")).toContainText("via, dst, src");
  const legal = [
    [0, 2],
    [0, 1],
    [2, 0],
    [0, 2],
  ].map(([from, to]) => ({ from, to }));
  await expect.poll(() => shownPosition(page)).toEqual(play(tower(3), legal));
});

test("a repair is written in the student's own names and order", async ({ page, open }) => {
  await open("view=code");
  await write(
    page,
    "def go(start, end, sub, k):\n if k:\n  go(start, sub, end, k - 1)\n  print(start, end)\n  go(sub, start, end, k - 1)\ngo(1, 3, 2, int(input()))",
  );
  await press(page, "Run");
  await expect(page.locator(".cause")).toContainText(
    "Line 5 should call go(sub, end, start, k - 1).",
  );
});

test("Test it finds the smallest size that fails, and counts calls and moves", async ({
  page,
  open,
}) => {
  await open("view=code");
  await press(page, "Test it");
  await expect(page.locator(".verdict h2")).toHaveText("Right for 0 to 10 disks");
  await expect(page.locator(".trials td:last-child")).toHaveText(["10", "✓", "2,047", "1,023"]);
  await write(page, program("fixed-spare.py"));
  await press(page, "Test it");
  await expect(page.locator(".verdict h2")).toHaveText("The smallest size that fails is 3 disks");
  await press(page, "Run 3 disks");
  await expect(page.locator(".cause")).toContainText("the spare peg is fixed");
});

test("a missing base case shows the stack grown, and an endless loop can be stopped", async ({
  page,
  open,
}) => {
  await open("view=code");
  await write(page, program("no-base-case.js"));
  await press(page, "Run");
  await expect(languageMenu(page)).toHaveValue("JavaScript");
  await expect(page.locator(".depth")).toContainText("depth 1050");
  await write(page, "while (true) {}");
  await press(page, "Run");
  await expect(page.locator("iframe")).toHaveCount(1);
  await press(page, "Stop");
  await expect(page.locator("iframe")).toHaveCount(0);
  await expect(page.locator(".outcome")).toContainText("Stopped");
  await expect(page.locator(".purpose")).toHaveText("Run any recursion");
});

test("a goal from another view is on show, is named as the reason, and can be changed", async ({
  page,
  open,
}) => {
  await open("view=code&to=B");
  await expect(button(page, "B")).toHaveAttribute("aria-pressed", "true");
  await press(page, "Run");
  await expect(page.locator(".cause")).toContainText("The goal is set to B");
  await press(page, "Make C the goal");
  await expect(page.locator(".verdict")).toContainText("the fewest possible");
  await page.getByLabel("Rules").selectOption({ index: 4 });
  await press(page, "Run");
  await expect(page.locator(".verdict")).toContainText("The rules are set to");
});

test("each of several solutions can be replayed, and a reading can be chosen", async ({
  page,
  open,
}) => {
  const element = await open();
  await run(element, "misread/several-3.py", 3);
  await page.locator(".solutions button").first().click();
  await enter(page, "Go to move", "2");
  await expect.poll(() => shownPosition(page)).toEqual(positionAfter(2, 2));
  await expect(page.locator(".frame-row.active code")).toContainText("h(2, ");

  await write(page, 'print("Moving from A to C")\nprint("A to B\\nA to C\\nB to C")');
  await press(page, "Run");
  await page.locator(".readings button", { hasText: "3 moves" }).click();
  await expect(page.locator(".verdict")).toContainText("in 3 moves, the fewest possible");
});

test("the source outlives a reload, a starter and a link; linked code waits to be run", async ({
  page,
  open,
  site,
}) => {
  await open("view=code");
  const editor = page.locator(".cm-content");
  await write(page, "# 내 코드");
  await open("view=code");
  await expect(editor).toHaveText("# 내 코드");
  await page.getByLabel("Starters…").selectOption("An empty function");
  await press(page, "Bring back my own code");
  await expect(editor).toHaveText("# 내 코드");

  await open(`view=code&source=${encodeURIComponent('print("<b>A -> C")')}`);
  await expect(editor).toHaveText('print("<b>A -> C")');
  await expect(page.locator(".action")).toContainText("does not run until you press Run");
  expect(site.requests.filter((path) => path.includes("python"))).toEqual([]);
  await press(page, "Bring back my own code");
  await expect(editor).toHaveText("# 내 코드");
});

test("a draft of version 1 is opened", async ({ page, open }) => {
  await open();
  await page.evaluate(() =>
    localStorage.setItem(
      "hanoi-tower:code:python",
      '{"version":1,"text":"a = 1","replaced":"b = 2"}',
    ),
  );
  await open("view=code");
  await expect(page.locator(".cm-content")).toHaveText("a = 1");
  await press(page, "Bring back my own code");
  await expect(page.locator(".cm-content")).toHaveText("b = 2");
});

test("a language that cannot run is sent to the Check view", async ({ page, open }) => {
  await open("view=code");
  await write(page, "fn main() {}");
  await press(page, "Run");
  await press(page.locator(".verdict"), "Go to Check");
  await expect(page.getByLabel("Your program's output")).toBeVisible();
});
