import { isAscii } from "node:buffer";
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { positionAfter } from "./support/oracle.js";
import { picture, shownPosition } from "./support/pixels.js";
import { button, enter, expect, moveOf, press, test } from "./support/test.js";

const SCRIPT = '<script src="hanoi.js"></script>';
const tag = (attributes = "") => `<hanoi-tower ${attributes}></hanoi-tower>`;

const shows = (tower, ...position) =>
  expect.poll(() => shownPosition(tower)).toEqual(positionAfter(...position));

/** `null` removes an attribute. */
const set = (tower, attributes) =>
  tower.evaluate((element, attributes) => {
    for (const [name, text] of Object.entries(attributes)) {
      if (text === null) element.removeAttribute(name);
      else element.setAttribute(name, text);
    }
  }, attributes);

async function advances(tower, moves = 5) {
  const before = Number(await moveOf(tower));
  await expect.poll(async () => Number(await moveOf(tower))).toBeGreaterThan(before + moves);
}

for (const [file, kilobytes] of Object.entries({ "hanoi.js": 410, "hanoi-compiler.js": 400 }))
  test(`${file}, wasm included, weighs at most ${kilobytes} kB gzipped`, () => {
    expect(gzipSync(readFileSync(`dist/${file}`)).length).toBeLessThanOrEqual(kilobytes * 1000);
  });

test("the scripts are ASCII, so they run on a page of any encoding", () => {
  for (const name of readdirSync("dist").filter((name) => name.endsWith(".js"))) {
    expect(isAscii(readFileSync(`dist/${name}`)), name).toBe(true);
  }
});

test("one line shows a tower, from one file, and leaves the host alone", async ({
  page,
  host,
  site,
}) => {
  await host(`<title>Week 3</title>${SCRIPT}${tag('disks="5" move="12" lang="ko"')}`);
  const tower = page.locator("hanoi-tower");
  await shows(tower, 5, 12);
  await press(tower, "English");
  await press(tower, "Step forward");
  // The announcement comes late, as a change of address would.
  await expect(tower.getByRole("status")).toContainText("Move 13 of 31");
  await shows(tower, 5, 13);
  expect([page.url(), await page.title()]).toEqual([`${site.url}host.html`, "Week 3"]);
  expect(site.requests.map((path) => path.split("/").at(-1))).toEqual(["host.html", "hanoi.js"]);
});

test("the plain example drives its tower, and hears from it", async ({ page }) => {
  await page.goto(pathToFileURL("examples/plain/index.html").href);
  await shows(page, 4, 0);
  await press(page, "Show the largest disk's move");
  await shows(page, 4, 8);
  await expect(page.locator("#arrived")).toHaveText("1");
});

test("attributes are live, in any order, and removing one restores its default", async ({
  page,
  host,
}) => {
  await host(SCRIPT + tag());
  const tower = page.locator("hanoi-tower");
  await set(tower, { move: "20", disks: "5", from: "c", to: "2" });
  await shows(tower, 5, 20, 2, 1);
  await set(tower, { names: "Left, Mid, Right", code: "rust", base: "1", order: "from-to-via" });
  await expect(tower.locator("[part=board]")).toHaveAccessibleName(/^Peg Left.*Peg Mid.*Peg Right/);
  await expect(tower.locator("[part=code]")).toContainText(/fn hanoi\(n.*src.*dst.*via.*n == 1/s);
  await set(tower, { panels: "board", controls: "none" });
  await expect(tower.locator("[part=code], [part=tree], button")).toHaveCount(0);
  await set(tower, { from: null, to: null, disks: null, move: "3", controls: "basic" });
  await shows(tower, 3, 3);
  await expect(button(tower, "Play")).toBeVisible();
  await expect(button(tower, "Share")).toHaveCount(0);
  await set(tower, { view: "timing", lang: "ko-KR", theme: "dark" });
  await expect(tower.locator(".timing")).toContainText("측정");
  await expect(tower.locator("[part=app]")).toHaveCSS("color-scheme", "dark");
});

test("the documentation's table lists exactly the attributes", async ({ page, host }) => {
  await host(SCRIPT);
  const observed = await page.evaluate(() => customElements.get("hanoi-tower").observedAttributes);
  const [table] = readFileSync("docs/embedding.md", "utf8").match(/^\| Attribute .*?\n\n/ms);
  expect(table.match(/(?<=^\| `)[\w-]+/gm).sort()).toEqual(observed.sort());
});

test("a bad attribute is named until it is corrected, and the others apply", async ({
  page,
  host,
}) => {
  await host(SCRIPT + tag('disks="4" move="99" to="B"'));
  const tower = page.locator("hanoi-tower");
  await expect(tower.getByRole("alert")).toContainText("move must be a whole number from 0 to 15");
  await set(tower, { move: "9" });
  await shows(tower, 4, 9, 0, 1);
  await expect(tower.getByRole("alert")).toHaveText("");
});

test("an autoplayed loop repeats its moves, also after the puzzle changes", async ({
  page,
  host,
}) => {
  await host(SCRIPT + tag('disks="4" loop="3-5" speed="8" autoplay panels="board"'));
  const tower = page.locator("hanoi-tower");
  const nextMoves = () =>
    tower.evaluate(async (element) => {
      const moves = [];
      while (moves.filter((move) => move === 2).length < 2) {
        const { detail } = await new Promise((resolve) =>
          element.addEventListener("hanoi-move", resolve, { once: true }),
        );
        moves.push(Number(detail.move));
      }
      return [Math.min(...moves), Math.max(...moves)];
    });
  expect(await nextMoves()).toEqual([2, 5]);
  await set(tower, { to: "B" });
  await expect(button(tower, "Pause")).toBeVisible();
  expect(await nextMoves()).toEqual([2, 5]);
});

test("members work before the script has loaded and after, and moves are announced", async ({
  page,
  host,
}) => {
  const early = `<script>
    document.querySelector("hanoi-tower").move = 6;
    const heard = [];
    document.addEventListener("hanoi-move", ({ detail }) => heard.push(detail.move));
  </script>`;
  await host(tag('disks="70" speed="60"') + early + SCRIPT);
  const tower = page.locator("hanoi-tower");
  await tower.evaluate((element) => element.ready);
  expect(await moveOf(tower)).toBe("6");
  const seek = (k) =>
    tower.evaluate((element, move) => Object.assign(element, { move }).position, k);
  expect(await seek(2n ** 69n + 1n)).toEqual(positionAfter(70, 2n ** 69n + 1n));
  await expect(seek(2n ** 70n)).rejects.toThrow("RangeError");
  await seek(0);
  expect(await page.evaluate("heard")).toEqual([2n ** 69n + 1n, 0n]);
  await tower.evaluate((element) => element.play());
  await advances(tower);
  await tower.evaluate((element) => element.pause());
  await expect(button(tower, "Play")).toBeVisible();
});

test("it takes no styles from its host, and leaks none", async ({ page, host }) => {
  const content = '<p class="card"><button class="button">Host</button></p>';
  const hostStyles = () =>
    page
      .locator("body > p, body > p > button")
      .evaluateAll((all) =>
        all.map(getComputedStyle).map((style) => [...style].map((name) => style[name])),
      );
  const place = "<style>hanoi-tower { position: fixed; inset: 0; height: 700px }</style>";
  await host(content);
  const untouched = await hostStyles();
  await host(content + place + SCRIPT + tag('move="3"'));
  const tower = page.locator("hanoi-tower");
  await shows(tower, 3, 3);
  expect(await hostStyles()).toEqual(untouched);

  const rules = `html { font-size: 62.5%; --ink: red; --gap: 4em; --mono: serif; --filled: 1 }
    * { font: italic 40px/3 serif; color: red; text-align: center; letter-spacing: 4px;
      text-transform: uppercase; text-shadow: 2px 2px red; white-space: pre; direction: rtl }
    button, canvas, div, svg, .card { border: 9px solid red !important }`;
  const changed = await tower.evaluate(({ shadowRoot }, textContent) => {
    const inside = [...shadowRoot.querySelectorAll("*")].map((it) => getComputedStyle(it));
    const names = [...getComputedStyle(document.body)];
    const read = () => inside.flatMap((style) => names.map((name) => `${name}: ${style[name]}`));
    const before = read();
    document.head.append(Object.assign(document.createElement("style"), { textContent }));
    return [...new Set(read().filter((value, index) => value !== before[index]))];
  }, rules);
  expect(changed).toEqual([]);
  await expect(page.locator("body > p")).toHaveCSS("letter-spacing", "4px");
});

test("CSS variables and parts restyle it, canvas included", async ({ page, host }) => {
  await host(SCRIPT + tag());
  const tower = page.locator("hanoi-tower");
  await shows(tower, 3, 0);
  const before = await picture(tower.locator(".board canvas"));
  await page.addStyleTag({
    content: `body { --hanoi-accent: rgb(0, 90, 0); --hanoi-from: rgb(0, 0, 90) }
      hanoi-tower::part(header) { display: none }`,
  });
  await expect(button(tower, "Play")).toHaveCSS("background-color", "rgb(0, 90, 0)");
  await expect(button(tower, "Share")).toBeHidden();
  await expect.poll(() => picture(tower.locator(".board canvas"))).not.toBe(before);
});

test("it fits its container, whatever the window's width", async ({ page, host }) => {
  await host(`${SCRIPT}<div style="width: 340px; display: flex">${tag()}</div>
    ${tag('style="height: 300px" panels="board" controls="basic"')}`);
  for (const [index, size] of [{ width: 340 }, { width: 1264, height: 300 }].entries()) {
    const tower = page.locator("hanoi-tower").nth(index);
    await shows(tower, 3, 0);
    expect(await tower.boundingBox()).toMatchObject(size);
    const overflow = (app) => [
      app.scrollWidth - app.clientWidth,
      app.scrollHeight - app.clientHeight,
    ];
    expect(await tower.locator("[part=app]").evaluate(overflow)).toEqual([0, 0]);
  }
});

test("keys work only while it has the focus, and the host hears only the rest", async ({
  page,
  host,
}) => {
  await host(`${SCRIPT}${tag()}<script>
    const heard = [];
    for (const type of ["keydown", "keypress"]) addEventListener(type, ({ key }) => heard.push(key));
  </script>`);
  const tower = page.locator("hanoi-tower");
  await shows(tower, 3, 0);
  await page.keyboard.press("ArrowRight");
  expect(await moveOf(tower)).toBe("0");
  await tower.locator("[part=board]").click();
  for (const key of ["ArrowRight", "ArrowRight", "PageDown"]) await page.keyboard.press(key);
  expect(await moveOf(tower)).toBe("2");
  await tower.getByLabel("Go to move").click();
  await page.keyboard.type("5\n");
  expect(await moveOf(tower)).toBe("5");
  expect(await page.evaluate("heard")).toEqual(["ArrowRight", "PageDown"]);
});

test("moved to another parent, it plays on and keeps its dialog", async ({ page, host }) => {
  await host(`${SCRIPT}${tag('disks="20" speed="60"')}<div></div>`);
  const tower = page.locator("hanoi-tower");
  const moveTo = (selector) =>
    tower.evaluate((element, parent) => document.querySelector(parent).append(element), selector);
  await enter(tower, "Go to move", "1000");
  await press(tower, "Play");
  await moveTo("div");
  await advances(tower);
  expect(Number(await moveOf(tower))).toBeGreaterThan(1000);
  await press(tower, "Keyboard shortcuts");
  await moveTo("body");
  await expect(tower.locator("dialog:modal")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(tower.getByRole("dialog")).toHaveCount(0);
});

test("removed, it ends its worker and can be collected", async ({ page, host }) => {
  // Chromium's style cache holds on to the last user of a CSS counter, which the code panel is.
  const playing = tag('disks="20" speed="60" autoplay panels="board,stack,tree,moves"');
  await host(SCRIPT + tag('view="timing"') + playing);
  // A hidden tab measures nothing, so the worker waits for as long as it is left to.
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  // A locator would keep the elements alive.
  await page.evaluate(async () => {
    const towers = [...document.querySelectorAll("hanoi-tower")];
    globalThis.towers = towers.map((tower) => new WeakRef(tower));
    await towers[0].ready;
  });
  await expect.poll(() => page.workers().length).toBe(1);
  await page.evaluate(() => document.body.replaceChildren());
  await expect.poll(() => page.workers().length).toBe(0);
  const alive = async () => {
    await page.requestGC();
    return page.evaluate(() => towers.filter((tower) => tower.deref()).length);
  };
  await expect.poll(alive).toBe(0);
});

test("twenty elements and two scripts share one wasm instance; only those in sight play", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    globalThis.instances = 0;
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct: (Instance, args) => ++globalThis.instances && new Instance(...args),
    });
  });
  const ten = tag('disks="20" speed="60" autoplay style="height: 800px"').repeat(10);
  await host(SCRIPT + ten + SCRIPT + ten);
  const towers = page.locator("hanoi-tower");
  await advances(towers.first());
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await advances(towers.last());
  const stopped = await moveOf(towers.first());
  await advances(towers.last());
  const moves = await towers.evaluateAll((all) => all.map(({ move }) => String(move)));
  expect(moves.slice(0, 19)).toEqual([stopped, ...Array(18).fill("0")]);
  expect(await page.evaluate("instances")).toBe(1);
});
