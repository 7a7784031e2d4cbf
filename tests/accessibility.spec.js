import { violations } from "./support/axe.js";
import { handedIn, ownTask } from "./support/classroom.js";
import { STEPS } from "./support/lesson.js";
import { positionAfter } from "./support/oracle.js";
import { picture, shownPosition } from "./support/pixels.js";
import { button, expect, file, moveOf, press, show, stopTime, test } from "./support/test.js";

/** Link parameters. Each is checked in both themes, both languages and small windows. */
const VIEWS = [
  "view=start",
  "view=watch&disks=4&move=5",
  "view=learn",
  "view=practice&start=ABC&goal=CBA&panels=graph",
  "view=check",
  "view=code",
  "view=timing",
];

const FIGURES = [
  "panels=board,code,stack,tree,moves&disks=5&move=3",
  "captions=0:Start",
  "view=timing",
  "view=practice&activity=predict",
  "view=learn&lesson=3",
].map((link) => `figure&${link}`);

const LESSONS = STEPS.map((step) => `view=learn&lesson=${step}`);
const WCAG_22_AA = { runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] };

async function expectNoViolations(page, where) {
  expect.soft(await violations(page, "html", WCAG_22_AA), where).toEqual([]);
}

/** Opens each dialog and pop-up in turn. It uses no names, to work in either language. */
async function eachDialog(page, check) {
  const tools = page.locator("[part=header] .tools button");
  await page.locator(".options summary").click();
  await check("options");
  await page.keyboard.press("Escape");
  await page.keyboard.press("?");
  await check("keys");
  await page.keyboard.press("Escape");
  await page.locator("[part=moves] header button").click();
  await check("moves as text");
  await page.keyboard.press("Escape");
  await tools.nth(1).click();
  const ways = page.locator(".dialog > .labelled button");
  await expect(ways).toHaveCount(5);
  for (const way of await ways.all()) {
    await way.click();
    await check(await way.innerText());
  }
}

for (const view of VIEWS) {
  test(`axe finds nothing in ${view}, in any theme or language`, async ({ page, open }) => {
    await open();
    for (const theme of ["light", "dark"]) {
      for (const lang of ["en", "ko"]) {
        await show(page, `${view}&theme=${theme}&lang=${lang}`);
        await expectNoViolations(page, `${theme} ${lang}`);
      }
    }
  });
}

const OWN = ownTask(
  "javascript",
  "const f = (n) => (n < 2 ? n : f(n - 1) + f(n - 2));\nf(+prompt());",
  "6",
);
const SET = { homework: "W3", tasks: `play-3,fix-3,${OWN}`, code: "javascript" };
const HOMEWORK = `view=practice&${new URLSearchParams(SET)}`;

/** The screens that only a request or earlier work brings up. It uses no names either. */
async function eachReturn(page, look, check) {
  const own = page.locator(".own-code");
  await show(page, `view=timing&axis=linear&${look}`);
  await page.locator(".guess").first().waitFor();
  for (const topic of await page.locator(".topics button").all()) {
    await topic.click();
    await check(await topic.innerText());
  }
  await show(page, `view=code&${look}`);
  await page.locator(".cm-content").pressSequentially("#");
  await own.locator("select").nth(1).selectOption({ index: 2 });
  await own.locator(".row > .joined button").last().click();
  await page.locator(".history").waitFor();
  await check("earlier programs");
  await show(page, `view=practice&activity=homework&${look}`);
  await page.locator(".task-row select").first().selectOption({ index: 5 });
  const files = [file("a.txt", "hi"), file("g.csv", "학번,이름,W3\n1,김,\n2,이,\n4,최,\n")];
  for (const [at, id] of ["1", "2", "2", "3"].entries())
    files.push(
      file(`${at}.json`, await handedIn(SET, id, "김", ([, fix]) => fix.edit(`// ${at}`))),
    );
  await page.locator("[type=file]").setInputFiles(files);
  await page.locator(".columns + .row .primary[aria-disabled=false]").waitFor();
  for (const each of (await page.locator(".marks .segments button").all()).reverse()) {
    await each.click();
    await check(await each.innerText());
  }
  await show(page, `${HOMEWORK}&${look}`);
  await page.locator("[name=student]").pressSequentially("20241234\n김하늘\n");
  await page.locator(".tasks button").nth(1).click();
  await page.locator(".set-code .primary").click();
  await page.locator(".transport").waitFor();
  await check("a program to mend");
  await page.locator(".tasks button").nth(2).click();
  await page.locator(".choices button").first().click();
  await check("the teacher's program");
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await page.locator(".resume").waitFor();
  await check("continue as");
  // As in a frame, where a download brings up other ways out.
  await page.evaluate(() =>
    Object.defineProperty(window, "parent", { value: { postMessage() {} } }),
  );
  await page.locator(".resume button").click();
  await page.locator(".homework-bar > button").last().click();
  await page.locator(".offer").waitFor();
  await check("other ways out");
}

for (const look of ["theme=light&lang=en", "theme=dark&lang=ko"]) {
  test(`axe finds nothing in a figure or a refusal, with ${look}`, async ({ page, open }) => {
    await open();
    for (const screen of [...FIGURES, "disks=abc&panels=board"]) {
      await show(page, `${screen}&${look}`);
      await expectNoViolations(page, screen);
    }
  });

  test(`axe finds nothing in the dialogs or around earlier work, with ${look}`, async ({
    page,
    open,
  }) => {
    await open(look);
    await eachDialog(page, (name) => expectNoViolations(page, name));
    await eachReturn(page, look, (name) => expectNoViolations(page, name));
  });
}

/** Code and tables may scroll sideways in their own boxes. Nothing else may, or be cut off. */
async function expectFit(page, where) {
  const sticksOut = (app) => {
    const boxes = [document.documentElement, app, ...app.querySelectorAll("dialog")];
    const scrolling = boxes.filter((box) => box.scrollWidth > box.clientWidth);
    const outside = [...app.querySelectorAll("button, input, select, summary")].filter(
      (control) => {
        const { left, right } = control.getBoundingClientRect();
        return control.checkVisibility() && (left < 0 || right > innerWidth);
      },
    );
    return [...scrolling, ...outside].map((it) => it.cloneNode().outerHTML);
  };
  expect.soft(await page.locator("[part=app]").first().evaluate(sticksOut), where).toEqual([]);
}

for (const [name, width, height, deviceScaleFactor] of [
  ["at 320 pixels", 320, 568, 1],
  ["at 200% zoom", 640, 360, 2],
]) {
  test.describe(name, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor });

    for (const lang of ["en", "ko"]) {
      test(`nothing scrolls sideways, with lang=${lang}`, async ({ page, open }) => {
        await open(`lang=${lang}`);
        for (const screen of [...VIEWS, ...LESSONS, `disks=100&move=${2n ** 99n}`]) {
          await show(page, `${screen}&lang=${lang}`);
          await expectFit(page, screen);
        }
        await eachDialog(page, (dialog) => expectFit(page, dialog));
        await eachReturn(page, `lang=${lang}`, (screen) => expectFit(page, screen));
      });
    }
  });
}

for (const view of VIEWS) {
  test(`Tab walks through ${view} and out, and the focus is always drawn`, async ({
    page,
    open,
  }) => {
    const tower = await open(view);
    const focused = ({ shadowRoot: { activeElement } }) => {
      if (!activeElement) return undefined;
      const { outlineStyle, outlineWidth } = getComputedStyle(activeElement);
      const drawn = outlineStyle !== "none" && Number.parseFloat(outlineWidth) >= 2;
      return drawn || activeElement.outerHTML.slice(0, 150);
    };
    const stops = [];
    do {
      await page.keyboard.press("Tab");
      stops.push(await tower.evaluate(focused));
    } while (stops.at(-1) && stops.length < 100);
    expect(stops.pop()).toBeUndefined();
    expect(new Set(stops)).toEqual(new Set([true]));
  });
}

test("the board is described, and playback is spoken at a pace that can be heard", async ({
  page,
  open,
}) => {
  await stopTime(page);
  await open("disks=6&move=4&speed=4&panels=board");
  await expect(page.locator("[part=board]")).toHaveAccessibleName(
    "Peg A, bottom to top: 6–4. Peg B, bottom to top: 3. Peg C, bottom to top: 2, 1.",
  );
  const status = page.getByRole("status");
  await expect(status).toHaveText("");
  await press(page, "Step forward");
  await page.clock.runFor(500);
  await expect(status).toHaveText("Move 5 of 63. Disk 1 goes from C to A.");
  await press(page, "Play");
  const spoken = new Set();
  for (let move = 0; move < 18; move++) {
    await page.clock.runFor(250);
    spoken.add(await status.textContent());
  }
  expect(spoken.size).toBe(3);
});

test("with reduced motion nothing starts by itself, and disks do not fly", async ({
  page,
  open,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await stopTime(page);
  const tower = await open("autoplay");
  await page.clock.runFor(1000);
  expect(await moveOf(tower)).toBe("0");
  await press(page, "Step forward");
  expect(await shownPosition(page)).toEqual(positionAfter(3, 1));
  const first = await picture(page.locator(".board canvas"));
  await page.clock.runFor(300);
  expect(await picture(page.locator(".board canvas"))).toBe(first);
});

test("forced colours reach the canvas, and a pressed button still stands out", async ({
  page,
  open,
}) => {
  await open("theme=light&move=4");
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await expect(page.locator("[part=app]")).toHaveCSS("background-color", "rgb(0, 0, 0)");
  const whitePixels = (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffffffff).length;
  };
  // The base and the pegs alone are several thousand.
  await expect
    .poll(() => page.locator(".board canvas").evaluate(whitePixels))
    .toBeGreaterThan(3000);
  expect(await shownPosition(page)).toEqual(positionAfter(3, 4));
  await page.getByText("Options").click();
  const goal = page.getByRole("group", { name: "Goal" });
  const fill = (name) => button(goal, name).evaluate((it) => getComputedStyle(it).backgroundColor);
  expect(await fill("C")).not.toBe(await fill("B"));
});
