// The Code view with a program that is no Hanoi solution, and an author's own listing as a figure.

import { violations } from "./support/axe.js";
import { sourceOf } from "./support/engines.js";
import { cutOff } from "./support/fit.js";
import { positionAfter } from "./support/oracle.js";
import { shownPosition } from "./support/pixels.js";
import { button, expect, moveOf, press, saved, test, write } from "./support/test.js";

const fib = (n) =>
  `function fib(n) {\n  if (n < 2) return n;\n  return fib(n - 1) + fib(n - 2);\n}\nconsole.log(fib(${n}));`;
const trace = (tower, source, language = "javascript") =>
  tower.evaluate(async (element, job) => (await element.trace(job)).output, { language, source });
const calls = (page) => page.locator(".sight button:not(.fold)");

test("Fibonacci runs on its input, with no pegs, and its values come back into the line", async ({
  page,
  open,
}) => {
  await open("view=code");
  await page.getByLabel("Starters…").selectOption("Fibonacci");
  await expect(page.getByLabel("Input")).toHaveValue("5");
  await press(page, "Run");
  await expect(page.locator(".verdict h2")).toHaveText("Finished: 15 calls, at most 5 deep");
  await expect(page.locator(".board")).toHaveCount(0);
  await expect(page.locator(".prints samp")).toHaveText("5");

  await button(page, "fib(4) → 3, done").click();
  await expect(page.locator(".held li").nth(1)).toContainText("return fib(4) + fib(3)");
  await press(page, "Step out: finish this call");
  await expect(page.locator(".purpose")).toHaveText("return 3 + fib(3)");
  await expect(page.locator(".cm-line.running")).toContainText("return fib(n - 1)");
  await expect(page.locator(".prints samp")).toHaveCount(0);

  await page.getByLabel("Input").fill("20");
  await expect(page).toHaveURL(/input=20/);
  await page.reload();
  await press(page, "Run");
  await page.getByRole("checkbox", { name: "Memo: 39 calls, not 21,891" }).check();
  await expect(button(page, "fib(18) → 2584, done, repeated")).toBeVisible();
  await expect(page.locator(".purpose")).toHaveText("fib(20) → 6765");
});

test("the view says what it took a program for, and the student can say otherwise", async ({
  page,
  open,
}) => {
  await open("view=code");
  await write(page, sourceOf("swapped-pegs.py").replaceAll("hanoi", "go"));
  await press(page, "Run");
  await expect(page.locator(".verdict")).toContainText("It was taken for a Hanoi solution.");
  await expect(page.locator(".cause")).toContainText("should call go(");
  await page.getByLabel("Run it as").selectOption("As any program");
  await expect(page.locator(".cause")).toContainText("reads more than the Input box holds");
  await page.getByLabel("Input").fill("2");
  await press(page, "Run");
  await expect(page.locator(".prints li button").first()).toHaveText(/^go\(1, /);
});

test("trace gives a script the calls, judges nothing, and bears a depth of 1,000", async ({
  page,
  open,
}) => {
  const tower = await open();
  await page.evaluate(() =>
    addEventListener("hanoi-result", () => Object.assign(window, { judged: true })),
  );
  for (const [language, source] of [
    ["python", "def f(n): return n and f(n - 1) + 1\nprint(f(int(input())))"],
    ["javascript", "const f = (n) => n && f(n - 1) + 1\nconsole.log(f(+prompt()))"],
  ]) {
    const found = await tower.evaluate(
      async (element, job) => {
        const { calls, ...rest } = await element.trace(job);
        let [depth, call] = [1, calls[0]];
        for (; call.calls[0]; depth++) call = call.calls[0];
        return { ...rest, depth, call, position: element.position };
      },
      { language, source, input: "1000\n" },
    );
    const call = { name: "f", args: ["0"], result: "0", calls: [] };
    expect(found).toEqual({
      ending: "finished",
      output: "1000\n",
      line: null,
      message: expect.any(String),
      depth: 1001,
      call,
      position: [],
    });
  }
  expect(await page.evaluate(() => window.judged)).toBeUndefined();
  await expect(
    tower.evaluate((element) => element.trace({ language: "python", source: "", input: 5 })),
  ).rejects.toThrow("input must be a string");
});

test("a large tree is folded, moved and zoomed, and no call lies on another", async ({
  page,
  open,
}) => {
  const tower = await open();
  const boxes = () =>
    calls(page).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const flat = "const square = (n) => n * n\nfor (let i = 0; i < 900; i++) square(i)";
  for (const source of [flat, "const f = (n) => n && f(n - 1)\nf(600)", fib(14)]) {
    await trace(tower, source);
    await tower.evaluate((element) => (element.move /= 2n));
    await expect(page.locator(".sight [aria-current]")).toBeInViewport({ ratio: 1 });
    const all = await boxes();
    const touching = all.filter((a, at) =>
      all
        .slice(at + 1)
        .some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
    );
    expect([all.length > 4, touching]).toEqual([true, []]);
  }
  const running = page.locator(".sight [aria-current]");
  const [{ x, y, width }, step] = [await running.boundingBox(), await moveOf(tower)];
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + 5, y + 45, { steps: 4 });
  await page.mouse.up();
  expect([(await running.boundingBox()).y - y, await moveOf(tower)]).toEqual([
    expect.closeTo(40, 0),
    step,
  ]);
  await press(page, "Zoom in");
  expect((await running.boundingBox()).width).toBeGreaterThan(1.3 * width);

  await trace(tower, fib(4));
  await expect(calls(page)).toHaveCount(9);
  await calls(page).nth(1).focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(button(page, "The calls under fib(3)")).toHaveAttribute("aria-expanded", "false");
  await expect(calls(page)).toHaveCount(5);
});

test("the whole tree is saved, with every call and value as text", async ({ page, open }) => {
  const tower = await open();
  await trace(tower, `${fib(10)}\nconst tag = (text) => text\ntag("<b>&")`);
  const svg = String(await saved(page, () => press(page, "The whole call tree: SVG")));
  const texts = await page.evaluate(
    (text) =>
      [...new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("text")].map(
        (each) => each.textContent,
      ),
    svg,
  );
  expect([
    texts.filter((text) => text.startsWith("fib(")).length,
    ["fib(10)", "55", "'<b>&'"].map((label) => texts.filter((text) => text === label).length),
  ]).toEqual([177, [1, 1, 1]]);
  for (const n of [5, 17]) {
    await trace(tower, fib(n));
    const png = await saved(page, () => press(page, "The whole call tree: PNG"));
    const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
    expect([height > 400, width > height, width * height <= 4096 ** 2]).toEqual([true, true, true]);
  }
});

test("Predict hides what is to come, and marks the answer by the run", async ({ page, open }) => {
  const tower = await open();
  await trace(tower, fib(6));
  await press(page, "Predict");
  for (let asked = 0; asked < 6; asked++) {
    await expect(page.locator(".choices [aria-disabled=false]").first()).toBeVisible();
    await expect(page.getByTitle(/to come/)).toHaveCount(0);
    const [, n] =
      /What will fib\((\d)\)/.exec(await page.locator(".question h2").innerText()) ?? [];
    await page.keyboard.press("End");
    await page.locator(".choices button").first().click();
    if (n)
      await expect(page.locator(".choices .right code")).toHaveText(
        String([0, 1, 1, 2, 3, 5, 8][n]),
      );
    await press(page, "Next");
  }
  await expect(page.locator(".question h2")).toHaveText(/^\d of 6 right$/);
});

test("a student's own Hanoi is predicted, measured and put on the Timing plot", async ({
  page,
  open,
}) => {
  await open("view=code");
  await press(page, "Run");
  await press(page, "Predict");
  await expect(page.locator(".question h2")).toContainText("hanoi(");
  await press(page, "Back to the run");
  await press(page, "Growth");
  await expect(page.getByRole("img", { name: /^Calls: ×2\.0\d.*like 2ⁿ/ })).toBeVisible({
    timeout: 30_000,
  });
  await press(page, "Put it on the Timing plot");
  await expect(page.locator("#own-times")).toHaveValue(/^disks\tseconds\n\d+\t0\.\d+\n/);
  await expect(page.getByText(/^Plotted \d+ sizes/)).toBeVisible();
  await expect(page.locator(".own .problems")).toHaveCount(0);
});

test("axe finds nothing in a program's run, on a desk or a phone", async ({ page, open }) => {
  for (const [width, height, link] of [
    [1280, 720, "theme=light"],
    [360, 640, "theme=dark&lang=ko"],
  ]) {
    await page.setViewportSize({ width, height });
    const tower = await open(link);
    await trace(
      tower,
      "const seen = []\nfunction f(n) {\n  seen.push(n); console.log(n)\n  return n < 2 ? 1 : f(n - 1) + f(n - 2)\n}\nf(4)",
    );
    await tower.evaluate((element) => (element.move = 40));
    const check = async () =>
      expect
        .soft(
          await violations(page, "html", {
            runOnly: ["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"],
          }),
        )
        .toEqual([]);
    await expect(calls(page).first()).toBeVisible();
    await check();
    for (const study of [0, 1]) {
      await page.locator(".verdict button").nth(study).click();
      await check();
      await page.locator(".question > .row > :first-child, .growth > .row > :last-child").click();
    }
  }
});

const LISTING = `
      def 옮기기(dst, src, n, tmp):
          if n > 0:
              옮기기(tmp, src, n - 1, dst)
              print(src, "->", dst)
              옮기기(dst, tmp, n - 1, src)
      옮기기("C", "A", int(input()), "B")
    `;

test("an author's listing runs once in sight, on the pegs, and keeps nothing of the reader's", async ({
  page,
  host,
  site,
}) => {
  await host(`<script src="hanoi.js"></script><a href="#own" data-move="9">nine</a><div style="height: 200vh"></div>
    <hanoi-tower id="own" figure input="4" move="12" captions="12: Twelve"><script type="text/plain">${LISTING}</script></hanoi-tower>`);
  const tower = page.locator("hanoi-tower");
  await expect(page.locator(".line").first()).toHaveText("def 옮기기(dst, src, n, tmp):");
  expect(site.requests.filter((path) => path.includes("python"))).toEqual([]);
  await tower.scrollIntoViewIfNeeded();
  await expect(page.locator(".caption")).toContainText("Twelve");
  await expect.poll(() => shownPosition(page)).toEqual(positionAfter(4, 12));
  await expect(page.locator(".line.running .from")).toHaveText("src");
  await page.getByText("nine").click();
  await expect.poll(() => shownPosition(page)).toEqual(positionAfter(4, 9));
  expect([await cutOff(tower), await page.evaluate(() => localStorage.length)]).toEqual([[], 0]);
});

test("any other listing is a figure of its tree, and without figure it waits for Run", async ({
  page,
  host,
  open,
  site,
}) => {
  await open(`view=code&code=javascript&input=3&source=${encodeURIComponent(fib("+prompt()"))}`);
  await expect(page.locator(".action")).toContainText("does not run until you press Run");
  expect(site.requests.filter((path) => path.includes("javascript"))).toEqual([]);
  await press(page, "Run");
  await expect(page.locator(".prints samp")).toHaveText("2");

  await page.setViewportSize({ width: 360, height: 640 });
  await host(
    `<hanoi-tower figure source="${fib(4)}"></hanoi-tower><hanoi-tower figure source="print(1"></hanoi-tower><script src="hanoi.js"></script>`,
  );
  const [tower, broken] = await page.locator("hanoi-tower").all();
  await expect(calls(tower)).toHaveCount(9);
  const { height } = await tower.boundingBox();
  for (let step = 0; step < 4; step++) await press(tower, "Step forward");
  await expect(tower.locator(".caption .filled")).toHaveText("return fib(3) + fib(2);");
  expect([await cutOff(tower), (await tower.boundingBox()).height]).toEqual([[], height]);
  await broken.scrollIntoViewIfNeeded();
  await expect(broken.locator(".verdict")).toContainText("Line 1: SyntaxError");
});

test("what is asked of a figure before it has run is done once it has, in the room that it kept", async ({
  page,
  host,
}) => {
  await host(`<script src="hanoi.js"></script><a href="#far" data-move="30">there</a><div style="height: 200vh"></div>
    <hanoi-tower id="far" figure source="${fib(4)}"></hanoi-tower>`);
  const tower = page.locator("hanoi-tower");
  await tower.evaluate((element) => element.ready);
  const { height } = await tower.boundingBox();
  await page.getByText("there").click();
  await expect.poll(() => moveOf(tower)).toBe("30");
  expect((await tower.boundingBox()).height).toBeCloseTo(height, 0);
});

test("Share makes a figure of the reader's own program, with its input", async ({ page, open }) => {
  await open(`view=code&code=javascript&input=3&source=${encodeURIComponent(fib("+prompt()"))}`);
  await press(page, "Share");
  await press(page, "With code");
  const link = await page
    .locator("dialog .copyable")
    .evaluate((field) => field.value ?? field.textContent);
  // A new page, without the dialog and its preview.
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator(".figure .sight button:not(.fold)")).toHaveCount(5);
});
