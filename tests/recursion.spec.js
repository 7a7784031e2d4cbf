import { positionAfter } from "./support/oracle.js";
import { shownPosition } from "./support/pixels.js";
import { button, expect, moveOf, press, stopTime, test } from "./support/test.js";

/** Really runs the Python listing's recursion, noting what a debugger would show at each step. */
function debug(disks, base, order) {
  const line = {
    test: 2,
    baseMove: 3,
    baseReturn: 3 + base,
    first: 4 + base,
    move: 5 + base,
    second: 6 + base,
    end: 7 + base,
    main: 9 + base,
  };
  const [steps, stack] = [[], [{ name: "main" }]];
  let moves = 0;
  const stop = (at) => {
    stack.at(-1).line = at;
    const frames = stack.map(({ name, line }, i) =>
      i < stack.length - 1 ? `${name} waits at line ${line}` : name,
    );
    steps.push({ line: at, moves, frames, inTree: frames.at(-1) });
  };
  function call(at, n, src, via, dst) {
    stop(at);
    stack.push({
      name: `hanoi(${[n, ...(order === "from-via-to" ? [src, via, dst] : [src, dst, via])].join(", ")})`,
    });
    stop(line.test);
    if (n === base) {
      if (base === 1) {
        moves += 1;
        stop(line.baseMove);
      }
      stop(line.baseReturn);
    } else {
      call(line.first, n - 1, src, dst, via);
      moves += 1;
      stop(line.move);
      call(line.second, n - 1, via, src, dst);
      stop(line.end);
    }
    stack.pop();
    stop(at);
  }
  stop(0);
  call(line.main, disks, "A", "B", "C");
  stop(0);
  return steps;
}

/** Runs in the page: what it shows before each of these keys. */
async function screensBefore(tower, keys) {
  const all = (selector) => [...tower.shadowRoot.querySelectorAll(selector)];
  const rows = () => all(".frame-row:not(.ghost)");
  const laidOut = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const screens = [];
  await laidOut();
  for (const key of keys) {
    // Frames are what costs time, and only a stack that has grown needs one.
    if (rows().length <= Number(/\d+/.exec(all(".depth")[0].textContent))) await laidOut();
    screens.push({
      line: all(".line").findIndex((each) => each.matches(".running")) + 1,
      moves: Number(tower.move),
      frames: rows().map((row) =>
        [...row.children]
          .slice(0, row.matches(".active") ? 1 : 2)
          .map((part) => part.textContent)
          .join(" "),
      ),
      inTree: all(".tree [aria-current]")[0]?.title.replace(/\), .*/, ")") ?? "main",
    });
    const pressed = { key, code: "KeyI", shiftKey: key === "I", bubbles: true };
    document.body.dispatchEvent(new KeyboardEvent("keydown", pressed));
    for (let turn = 0; turn < 8; turn++) await null;
  }
  return JSON.stringify(screens);
}

for (const base of [0, 1]) {
  for (const order of ["from-via-to", "from-to-via"]) {
    test(`every line of n == ${base}, ${order} equals an instrumented recursion, both ways`, async ({
      open,
    }) => {
      const tower = await open(`base=${base}&order=${order}`);
      const steps = debug(3, base, order);
      const back = steps.slice(-12).reverse();
      const keys = [...steps.map(() => "i"), ...back.map(() => "I")];
      expect(JSON.parse(await tower.evaluate(screensBefore, keys))).toEqual([...steps, ...back]);
    });
  }
}

test("step over carries a whole call as one block, and step out finishes the call", async ({
  page,
  open,
}) => {
  await stopTime(page);
  const tower = await open("disks=4&step=3");
  await press(page, "Step over: a whole call at once");
  expect(await moveOf(tower)).toBe("7");
  await page.clock.runFor(800);
  expect((await shownPosition(page))[0]).toHaveLength(1);
  await page.clock.runFor(1000);
  await expect(page.locator(".action")).toHaveText(
    "It resumes at line 4. That call put 3 disks on B.",
  );
  await press(page, "Step over, backwards");
  expect(await moveOf(tower)).toBe("0");
  await press(page, "Step out: finish this call");
  expect(await tower.evaluate((element) => element.position)).toEqual(positionAfter(4, 15));
});

test("the two lines of narration never say one move twice", async ({ page, open }) => {
  await open("move=3");
  await expect(page.locator(".narration p")).toHaveText([
    "Move 1 disk from C to B.",
    "Disk 1 is on top, so one move does it.",
  ]);
  await press(page, "Step forward");
  await expect(page.locator(".action")).toHaveText("Disk 3 goes from A to C.");
});

test("no line or frame changes height as it is stepped through", async ({ page, open }) => {
  await open("disks=1");
  const heights = new Set();
  for (let step = 0; step < 12; step++) {
    await page.keyboard.press("i");
    const all = await page
      .locator(".listing, .frame-row")
      .evaluateAll((parts) => parts.map((it) => it.offsetHeight));
    for (const height of all) heights.add(height);
  }
  expect(heights.size).toBe(2);
});

test("a click on a node or a frame seeks to that call", async ({ page, open }) => {
  const tower = await open("disks=4");
  await expect(page.locator(".tree hanoi-sized button")).toHaveCount(31);
  await page.locator(".tree").getByRole("button", { name: "hanoi(2, A, B, C)" }).last().click();
  expect(await moveOf(tower)).toBe("12");
  await expect(page.locator(".values")).toHaveText(/n = 2\s*src = A\s*via = B\s*dst = C/);
  await page.locator(".stack").getByRole("button", { name: "hanoi(3, B, A, C)" }).click();
  expect(await moveOf(tower)).toBe("8");
});

test("folded calls give their move counts", async ({ page, open }) => {
  await open("disks=4");
  await page.getByText("Options").click();
  await page.getByRole("slider", { name: "Fold" }).fill("3");
  await expect(page.locator(".tree hanoi-sized button")).toHaveCount(3);
  await expect(button(page, "hanoi(3, A, C, B), 7 moves, to come")).toBeVisible();
});

test("at 64 disks everything fits, with the active frame in sight", async ({ page, open }) => {
  await open("disks=64&move=12345678901234567891&code=java&base=1");
  for (const part of [
    ".frame-row.active",
    ".line.running",
    ".tree [aria-current]",
    ".options summary",
  ]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
  await expect(page.locator(".depth")).toHaveText("depth 64, at most 64");
});

test("fitting the type to a projector does not scroll a deep stack away", async ({
  page,
  open,
}) => {
  await open("disks=64&move=1&code=java");
  // A change of speed fits the type again, and leaves the stack as it is.
  for (const key of "f]") {
    await page.keyboard.press(key);
    for (let frame = 0; frame < 6; frame++)
      await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(page.locator(".frame-row.active")).toBeInViewport();
  }
});

test("presenter mode has larger type, a choice of panels and a clicker", async ({ page, open }) => {
  const tower = await open();
  const size = () =>
    page.locator(".purpose").evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));
  const before = await size();
  await press(page, "Present");
  expect(await size()).toBeGreaterThan(before * 1.2);
  await press(page, "Call tree");
  await expect(page.locator(".tree")).toHaveCount(0);
  for (const key of ["PageDown", "PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  expect(await moveOf(tower)).toBe("2");
  await press(page, "Stop presenting");
  await expect.poll(size).toBe(before);
});
