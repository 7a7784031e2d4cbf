// What the lesson says and shows. lesson-screens.spec.js has how it fits.

import { COMPILERS, outputsOf } from "./support/compilers.js";
import { attempt, doStep, hasten, nextButton } from "./support/lesson.js";
import { moves, play, positionAfter, search, tower } from "./support/oracle.js";
import { shownPosition } from "./support/pixels.js";
import {
  button,
  enter,
  expect,
  languageMenu,
  needs,
  press,
  show,
  stopTime,
  test,
  write,
} from "./support/test.js";

const title = (page) => page.locator(".title h2");
const response = (page) => page.locator(".response");

async function skip(page, tasks) {
  for (let task = 0; task < tasks; task++) await nextButton(page).click();
}

async function ticked(page) {
  await press(page, "Contents");
  const titles = await page.locator(".contents button:has(.ticked)").allInnerTexts();
  await press(page, "Close");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  return titles;
}

test("the released numbers open their topics, and a wrong name is refused", async ({
  page,
  open,
}) => {
  await open();
  const topics = [
    "The rules",
    "Two disks, then three",
    "Ask a friend",
    "The base case",
    "Counting the moves",
    "Time and memory",
    "A judge wants speed",
    "The legend",
    "More pegs",
    "Only to a neighbour",
    "Round in a circle",
    "Counting in binary",
    "A map of every position",
  ];
  for (const [index, topic] of topics.entries()) {
    await show(page, `view=learn&lesson=${index + 1}`);
    await expect(title(page)).toHaveText(topic);
  }
  await show(page, "view=learn&lesson=%20Copies");
  await expect(title(page)).toHaveText("Copies that wait");
  for (const wrong of ["14", "0", "frend", "constructor"]) {
    await show(page, `view=learn&lesson=${wrong}`);
    await expect(page.getByRole("alert")).toContainText(/lesson must be one of rules, .*1–13/);
  }
});

test("the three steps are the student's own, and are ticked only if they were made", async ({
  page,
  open,
}) => {
  await open("view=learn&lesson=friend");
  await attempt(page, "2");
  await skip(page, 1);
  await expect(page.locator(".ticks li")).toHaveText(["…", "…", "…"]);
  // The long way round passes through the very positions that the three steps do.
  await attempt(page, "13321323");
  await expect.poll(() => shownPosition(page)).toEqual(tower(4, 2));
  await expect(page.locator(".ticks li")).toHaveText([
    "A friend moves 3 disks from A to C.",
    "A friend moves 3 disks from C to B.",
    "You move disk 4 from A to C.",
  ]);
  await expect(page.locator(".ticks .ticked")).toHaveCount(0);
  await expect(response(page)).toContainText("that took 4 steps");
  expect(await ticked(page)).toEqual([]);
  await press(page, "Start again");
  await attempt(page, "121323");
  await expect(page.locator(".ticks .ticked")).toHaveCount(3);
  expect(await ticked(page)).toEqual(["Ask a friend"]);
});

test("each opened block is the first call of the one before", async ({ page, open }) => {
  await open("view=learn&lesson=recursion");
  for (const [disks, keys] of [
    [3, "131232"],
    [2, "121323"],
    [1, "12"],
  ]) {
    await press(page, "Open the block");
    await attempt(page, keys);
    await expect
      .poll(() => shownPosition(page))
      .toEqual(play(tower(4), moves(4).slice(0, 2 ** disks - 1)));
    await skip(page, 1);
  }
});

/** What two disks come to when the calls pass these pegs, by their places in (src, via, dst). */
function reallyRun(first, second) {
  const made = [];
  function hanoi(n, pegs) {
    if (n === 0) return;
    hanoi(
      n - 1,
      first.map((at) => pegs[at]),
    );
    made.push({ from: pegs[0], to: pegs[2] });
    if (second)
      hanoi(
        n - 1,
        second.map((at) => pegs[at]),
      );
  }
  hanoi(2, [0, 1, 2]);
  let position = tower(2);
  try {
    for (const move of made) position = play(position, [move]);
  } catch {
    // It stops at the illegal move.
  }
  return position;
}

for (const [order, arranged] of [
  ["from-via-to", (pegs) => pegs],
  ["from-to-via", ([from, via, to]) => [from, to, via]],
]) {
  test(`every placing of the pegs plays out as the code would, in the order ${order}`, async ({
    page,
    open,
  }) => {
    await hasten(page);
    await open(`view=learn&lesson=function&order=${order}`);
    const orders = ["012", "021", "102", "120", "201", "210"].map((text) => [...text].map(Number));
    for (const call of [0, 1]) {
      await skip(page, 1);
      const aim = positionAfter(2, call + 2);
      for (const pegs of order === "from-via-to" ? orders : orders.slice(1, 3)) {
        const names = arranged(pegs).map((at) => ["src", "via", "dst"][at]);
        for (const name of names) await press(page, name);
        await expect(page.locator(".line.running")).toContainText(
          `hanoi(n - 1, ${names.join(", ")})`,
        );
        const position = call === 0 ? reallyRun(pegs) : reallyRun([0, 2, 1], pegs);
        const isRight = String(position.map(JSON.stringify)) === String(aim.map(JSON.stringify));
        await expect(response(page)).toHaveClass(isRight ? /good/ : /bad/);
        await expect.poll(() => shownPosition(page), String(names)).toEqual(position);
        await press(page, "Try again");
      }
    }
  });
}

test("without a base case the stack really overflows", async ({ page, open }) => {
  await hasten(page);
  await open("view=learn&lesson=base");
  await press(page, "It still works");
  await expect(response(page)).toContainText(/At \d+,\d{3} this browser had no more room/);
  const depth = Number(/[\d,]{5,}/.exec(await response(page).innerText())[0].replace(",", ""));
  await expect(page.locator(".pile")).toHaveAccessibleName(new RegExp(`hanoi\\(${4 - depth},`));
  await expect(page.locator(".choices .right")).toContainText("Calls without end");
  await expect(page.locator(".line.struck")).toHaveText([/if n == 0:/, /return/]);
});

test("the run goes on where the right prediction says, in the listing's own lines", async ({
  page,
  open,
}) => {
  await hasten(page);
  await open("view=learn&lesson=copies&code=java");
  const rows = page.locator(".frame-row code");
  const first = ["main", "hanoi(3, A, B, C)", "hanoi(2, A, C, B)"];
  await expect(rows).toHaveText(first.slice(0, 2));
  await press(page, "2, A, C, B");
  await expect(rows).toHaveText(first);
  await skip(page, 2);
  await expect(rows).toHaveText([...first, "hanoi(1, A, B, C)", "hanoi(0, A, C, B)"]);
  // Neither a key nor a row gives the answer away.
  await rows.first().dispatchEvent("click");
  await page.keyboard.press("End");
  await expect(rows).toHaveCount(5);
  await expect(page.locator('.line[data-number="6"]')).toContainText(
    "hanoi(n - 1, src, dst, via);",
  );
  await press(page, "n = 1 after line 6");
  await expect(page.locator(".line.running")).toHaveAttribute("data-number", "7");
  await expect(rows.last()).toHaveText("hanoi(1, A, B, C)");
  await skip(page, 1);
  await expect(rows).toHaveText([...first, "hanoi(1, C, A, B)"]);
  await expect(page.locator(".frame-row").nth(2)).toContainText("line 8");
  await press(page, "n = 2 after line 8");
  await expect(response(page)).toHaveClass(/good/);
});

test("a rung needs the one below it, and the bound is what a search finds", async ({
  page,
  open,
}) => {
  await hasten(page);
  await open("view=learn&lesson=induction");
  await skip(page, 1);
  await attempt(page, "02");
  await expect(response(page)).toContainText("Not yet");
  await expect(page.locator(".ladder .known")).toHaveCount(1);
  await attempt(page, "123");
  await expect.poll(() => shownPosition(page)).toEqual(tower(3, 2));
  await skip(page, 1);
  for (const disks of [2, 3]) {
    await press(page, String(search(tower(disks), tower(disks, 2)).length));
    await expect(response(page)).toHaveClass(/good/);
    await skip(page, 1);
  }
});

/** Runs in the page: each line of MathML as a JavaScript expression. */
function expressions(lines) {
  const read = (node) =>
    node.localName === "msup"
      ? `(${[...node.children].map((it) => `(${read(it)})`).join("**")})`
      : node.children.length > 0
        ? [...node.children].map(read).join("")
        : node.textContent;
  return lines.map((line) =>
    read(line)
      .replaceAll("−", "-")
      .replace(/([\d)])(?=[Tb(])/g, "$1*"),
  );
}

test("every line of the count is true, as its MathML reads, and lights its part", async ({
  page,
  open,
}) => {
  await open("view=learn&lesson=levels");
  await skip(page, 1);
  for (const disks of [4, 5]) {
    await enter(page, "Moves", String(moves(disks).length + 1));
    await expect(response(page)).toContainText("Not yet");
    for (const unit of ["", "번", " moves."]) {
      await enter(page, "Moves", "1+2+4+8");
      await expect(response(page)).toHaveText("Type the answer as one whole number.");
      await enter(page, "Moves", ` ${moves(disks).length}${unit}`);
      await expect(response(page)).toHaveClass(/good/);
    }
    await skip(page, 1);
  }
  const lines = page.locator(".derivation button");
  const T = (n) => moves(n).length;
  const worth = (side, n) => new Function("T", "b", "n", `return ${side}`)(T, (k) => T(k) + 1, n);
  async function expectTrue(sides) {
    const text = (await lines.evaluateAll(expressions)).join("").replace(/(?<=\))(?=T\(n\)=)/, ";");
    expect(text.split(/[=;]/)).toHaveLength(sides);
    for (const n of [4, 9]) {
      const dots = Array.from({ length: n - 3 }, (_, power) => 4 * 2 ** power).join("+");
      for (const chain of text.replace("…", dots).split(";"))
        expect(new Set(chain.split("=").map((side) => worth(side, n))).size, chain).toBe(1);
    }
  }
  await skip(page, 1);
  await press(page, "Next line");
  await expect(page.locator(".levels")).toHaveAccessibleName(/top 7 boxes.*8 smaller trees/);
  await lines.first().click();
  await expect(page.locator(".levels")).toHaveAccessibleName(/top box\..*2 smaller trees/);
  await expectTrue(5);
  await skip(page, 2);
  await expectTrue(8);
});

test("time is measured after the guess, and the stack grows by one", async ({ page, open }) => {
  await open("view=learn&lesson=doubling");
  const values = page.locator(".bars td:last-child");
  await expect(values).toHaveText(Array(4).fill("?"));
  await attempt(page, "1");
  await expect(values).toHaveText(Array(4).fill(/[\d.]+ m?s/), { timeout: 45_000 });
  // On a busy machine they need not double, and the lesson must then not say that they do.
  const ratios = (await values.allInnerTexts())
    .map((text) => Number.parseFloat(text) * (text.endsWith("ms") ? 1 : 1000))
    .map((time, at, all) => time / all[at - 1])
    .slice(1);
  const worst = Math.max(...ratios.map((ratio) => Math.abs(ratio - 2)));
  const [doubles, noisy] = ["On average", "but these times do not"];
  await expect(response(page)).toContainText(
    worst < 0.45 ? doubles : worst > 0.55 ? noisy : new RegExp(`${doubles}|${noisy}`),
  );
  await skip(page, 1);
  await press(page, "22");
  await expect(page.locator(".bars").last().locator("td:last-child")).toHaveText([
    "21",
    "22",
    "23",
    "24",
  ]);
});

test("an int fails from 32 disks, a double from 54 and a long long from 64", async ({
  page,
  open,
}) => {
  await open("view=learn&lesson=total");
  const types = ["int", "double", "long long"];
  for (const [failed, disks] of [32, 54, 64].entries()) {
    for (const more of [0, 1]) {
      await enter(page, "Disks", String(disks - 1 + more));
      await expect(page.locator(".totals .wrong code")).toHaveText(types.slice(0, failed + more));
    }
  }
});

test("the legend gives exact counts, in Korean units too, and the monks' board", async ({
  page,
  open,
}) => {
  await stopTime(page);
  await open("view=learn&lesson=8&lang=ko");
  await expect(page.locator(".figures")).toBeHidden();
  await attempt(page, "1");
  await expect(page.locator(".figures")).toContainText("1844경 6744조 737억 955만 1615");
  await expect(page.locator(".figures")).toContainText("584,942,417,355");
  await skip(page, 1);
  await page.getByLabel("시작일").fill("2029-12-31");
  await expect(page.locator(".prose")).toContainText(/90,000번.*17개/);
  const [, second] = positionAfter(64, 25 * 3600);
  await expect(page.locator(".board")).toHaveAccessibleName(
    new RegExp(`기둥 B, 아래부터: ${second[0]}`),
  );
  await press(page, "63");
  await expect(page.locator(".figures")).toContainText("9,223,372,036,854,775,807");
  await page.getByLabel("시작일").fill("2031-01-01");
  await expect(response(page)).toHaveText("오늘이나 그 이전 날짜를 골라 주세요.");
});

test("Fibonacci's values, repeats and memo are those of a plain run", async ({ page, open }) => {
  const callsOf = (first, memo) => {
    const calls = [];
    (function fib(n) {
      const call = { n };
      calls.push(call);
      call.value = memo?.[n] ?? (n < 2 ? n : fib(n - 1) + fib(n - 2));
      if (memo) memo[n] = call.value;
      return call.value;
    })(first);
    return calls;
  };
  const told = (calls) =>
    `The call tree of fib(5). ${calls.map(({ n, value }) => `fib(${n}) = ${value}`).join(", ")}`;
  await open("view=learn&lesson=fibonacci");
  await skip(page, 2);
  await expect(page.locator("[part=tree]")).toHaveAccessibleName(told(callsOf(5)));
  await press(page, String(callsOf(5).filter(({ n }) => n === 2).length));
  await expect(response(page)).toHaveClass(/good/);
  await skip(page, 1);
  await page.getByLabel("Use a memo").check();
  await expect(page.locator("[part=tree]")).toHaveAccessibleName(told(callsOf(5, [])));
  const count = (n) => (n < 2 ? 1 : 1 + count(n - 1) + count(n - 2));
  const millions = Math.round((count(20) * (count(30) / count(20)) ** 2) / 1e6);
  await expect(response(page)).toContainText(
    `9 calls, not 15. For fib(40) it is ${callsOf(40, []).length}, not ${millions} million`,
  );
});

const FIB_MAINS = {
  python: (fib) => `${fib}\nprint(fib(10))`,
  javascript: (fib) => `${fib}\nconsole.log(String(fib(10)));`,
  c: (fib) => `#include <stdio.h>\n${fib}\nint main(void) { printf("%d\\n", fib(10)); }`,
  cpp: (fib) => `#include <iostream>\n${fib}\nint main() { std::cout << fib(10) << '\\n'; }`,
  java: (fib) =>
    `public class Main { ${fib} public static void main(String[] a) { System.out.println(fib(10)); } }`,
  rust: (fib) => `${fib}\nfn main() { println!("{}", fib(10)); }`,
};

for (const [code, withMain] of Object.entries(FIB_MAINS)) {
  test(`in ${code}, fib is a real function`, async ({ page, open }) => {
    needs(COMPILERS[code]);
    await open(`view=learn&lesson=fibonacci&code=${code}`);
    const lines = await page.locator(".line code").allTextContents();
    expect(outputsOf(code, [withMain(lines.join("\n"))])).toEqual(["55\n"]);
  });
}

for (const code of ["python", "c", "cpp", "java", "javascript"]) {
  test(`the lesson ends in Code, with an outline in ${code} that the student completes`, async ({
    page,
    open,
  }) => {
    await open(
      `view=learn&lesson=yours&code=${code}&pegs=4&disks=6&lang=${code === "java" ? "ko" : "en"}`,
    );
    const outline = await page.locator(".line code").allTextContents();
    await attempt(page, ">");
    const editor = page.locator(".cm-content");
    await expect(editor.locator(".cm-line")).toHaveText([...outline, ""]);
    const missing = [
      code === "python" ? "if n == 0: return" : "if (n == 0) return;",
      "hanoi(n - 1, src, dst, via);",
      "hanoi(n - 1, via, src, dst);",
    ];
    const completed = outline.join("\n").replace(/(# |\/\/ ).*/g, () => missing.shift());
    for (const [text, tone, ticks] of [
      [completed.replace("== 0", "== 1"), "bad", 0],
      [completed, "good", 1],
    ]) {
      await write(page, text, editor);
      await page.keyboard.press("ControlOrMeta+Enter");
      await expect(page.locator(`.verdict.${tone}`)).toBeVisible({ timeout: 40_000 });
      await expect(page.locator(".verdict")).toContainText("7");
      await page.reload();
      await page.locator(".tabs button").nth(1).click();
      await expect(page.locator(".beats i")).toHaveCount(1);
      await expect(page.locator(".beats .done")).toHaveCount(ticks);
      await expect(page.locator(".response.good")).toHaveCount(ticks);
      // The way back into Code leaves the student's work there.
      await attempt(page, ">");
      await expect(editor.locator(".cm-line")).toHaveText(text.split("\n"));
    }
  });
}

test("a break in the middle of a step loses neither its tasks nor the language", async ({
  page,
  open,
}) => {
  await open("view=learn&lesson=copies");
  await languageMenu(page).selectOption("Java");
  for (const key of "33") {
    await attempt(page, key);
    await skip(page, 1);
  }
  await open("");
  await press(page, "Learn");
  await expect(title(page)).toHaveText("Copies that wait");
  await expect(page.locator(".beats")).toHaveAccessibleName(/Task 3 of 5/);
  await expect(page.locator(".listing")).toContainText("static void");
  for (const key of "21") {
    await attempt(page, key);
    await skip(page, 1);
  }
  expect(await ticked(page)).toEqual([]);
  await press(page, "Go to the end");
  expect(await ticked(page)).toEqual(["Copies that wait"]);
  await show(page, "view=learn&lesson=fibonacci");
  await expect(page.locator(".listing")).toContainText("static int fib");
});

test("right pegs count, even if the student turns on while the disks still move", async ({
  page,
  open,
}) => {
  await stopTime(page);
  await open("view=learn&lesson=function");
  for (const keys of ["123", "213"]) {
    await skip(page, 1);
    await attempt(page, keys);
  }
  await skip(page, 1);
  await expect(page.locator(".beats i")).toHaveClass([/^\s*$/, /^\s*$/, /done/, /current/]);
});

test("progress is kept, is shared by tabs, and can be cleared", async ({ page, open, tab }) => {
  await open("view=learn");
  const other = await tab("view=learn");
  // A tab in the background gets few frames, and each press waits for two.
  await page.bringToFront();
  await doStep(page, "rules");
  // Turning the page does nothing for the student.
  await skip(page, 3);
  await expect(title(page)).toHaveText("Ask a friend");
  await expect(other.locator(".beats .done")).toHaveCount(2);
  await open("view=learn");
  await expect(title(page)).toHaveText("The rules");
  await press(page, "Resume at “Ask a friend”");
  await expect(page).toHaveURL(/lesson=friend/);
  await press(page, "Contents");
  await press(page, "Clear my progress");
  await expect(page.locator(".contents .ticked")).toHaveCount(0);
  await expect(other.locator(".beats .done")).toHaveCount(0);
  await press(page, "Cleared. Bring it back");
  await expect(page.locator(".contents .ticked")).toHaveCount(1);
});

test("version 1 of the progress opens, and a figure leaves it alone", async ({ page, open }) => {
  const stored =
    '{"version":1,"done":["friend","later","levels","rules 2"],"last":"copies","code":"cpp"}';
  const kept = () => page.evaluate(() => localStorage["hanoi-tower:lesson"]);
  await open();
  await page.evaluate((text) => localStorage.setItem("hanoi-tower:lesson", text), stored);
  await open("figure&view=learn");
  await expect(button(page, "Back")).toBeVisible();
  await doStep(page, "rules");
  expect(await kept()).toBe(stored);
  await open("view=learn");
  await expect(button(page, "Resume at “Copies that wait”")).toBeVisible();
  await expect(page).toHaveURL(/code=cpp/);
  await attempt(page, "13");
  expect(await ticked(page)).toEqual(["The rules", "Ask a friend", "Counting the moves"]);
  expect(await kept()).toContain("later");
});

test("where nothing can be stored, the contents say so", async ({ page, host }) => {
  await host(
    '<iframe sandbox="allow-scripts" src="index.html#view=learn" width="1000" height="640"></iframe>',
  );
  const frame = page.frameLocator("iframe");
  await skip(frame, 2);
  await press(frame, "Contents");
  await expect(frame.getByRole("dialog")).toContainText("will not keep your progress");
});

test("a peg's name stays text, and takes its own particle", async ({ page, open }) => {
  await open(`view=learn&lesson=small&names=${encodeURIComponent("a,b,{$*x*$}<i>")}`);
  await expect(page.locator(".task > p")).toHaveText("Bring the whole tower to {$*x*$}<i>.");
  for (const [name, said] of [
    ["오른쪽", "오른쪽으로"],
    ["3", "3번 기둥으로"],
    ["C", "C로"],
  ]) {
    await show(page, `view=learn&lesson=small&lang=ko&names=a,b,${name}`);
    await expect(page.locator(".task > p")).toContainText(said);
  }
});
