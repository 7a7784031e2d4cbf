import { pictured } from "./support/images.js";
import { play, positionAfter, search, tower } from "./support/oracle.js";
import { expect, press, saved, test } from "./support/test.js";

const KOREAN = [..."가나다라마바"].map((first) => `${first}번째로세운아주긴기둥임`);
const CLASSIC = ["T(n) = 2T(n−1) + 1 = 2ⁿ − 1", "T(0) = 0"];
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** Saves the worksheet and opens it in the page's place. It must print as two pages. */
async function openWorksheet(page, open, link) {
  await open(link);
  const isKorean = link.includes("lang=ko");
  for (const name of isKorean ? ["공유", "이미지"] : ["Share", "Images"]) await press(page, name);
  const file = await saved(page, () => page.getByRole("button", { name: /: HTML$/ }).click());
  await page.goto("about:blank");
  await page.setContent(String(file));
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(2);
  }
  const [sheet, key] = await page.locator("section").evaluateAll((all) =>
    all.map((section) => {
      const texts = (selector, scope = section) =>
        [...scope.querySelectorAll(selector)].map(({ textContent }) => textContent);
      return {
        code: texts(".code")[0],
        asks: texts("li p"),
        tables: [...section.querySelectorAll("table")].map((table) => texts("td", table)),
        blanks: texts(".blank").map((text) => text.split("\n")),
        boards: texts("svg title"),
        signs: texts("svg text")
          .join("")
          .replace(/[^⇄→↩]/g, ""),
        legend: texts(".legend")[0]?.replace(/\s/g, " "),
      };
    }),
  );
  expect([sheet.tables, sheet.blanks].flat(2).join("")).toBe("");
  expect([sheet.code, sheet.asks, sheet.signs]).toEqual([key.code, key.asks, key.signs]);
  return key;
}

/** Runs a JavaScript listing: each move that it prints, with the calls that are open then. */
function run(code, names) {
  const [stack, moves] = [[], []];
  const watched =
    (name, body) =>
    (...given) => {
      stack.push(`${name}(${given.join(", ")})`);
      body(...given);
      stack.pop();
    };
  const log = (...words) => {
    const [from, to] = words
      .join(" ")
      .split(" -> ")
      .map((name) => names.indexOf(name));
    moves.push({ from, to, calls: [...stack] });
  };
  const functions = code.match(/(?<=function )\w+/g);
  const watch = functions.map((name) => `${name} = watched("${name}", ${name});`).join("");
  new Function("watched", "console", watch + code)(watched, { log });
  return moves;
}

const PUZZLES = {
  "disks=4&to=B&base=1&order=from-to-via": {
    ends: (n = 4) => [tower(n), tower(n, 1)],
    equations: [CLASSIC[0], "T(1) = 1"],
  },
  "start=ABBCA&goal=CABCB&base=1": {
    ends: () => [
      [[5, 1], [4, 3], [2]],
      [[4], [3, 1], [5, 2]],
    ],
    scattered: true,
  },
  "start=AAB&goal=AAC": {
    ends: () => [
      [[3, 2], [1], []],
      [[3, 2], [], [1]],
    ],
    scattered: true,
  },
  "start=CCC&goal=AAA&from=C": { ends: (n = 3) => [tower(n, 2), tower(n)] },
  "disks=3&rule=cyclic&from=B&to=A&base=1": {
    rule: "cyclic",
    signs: "→→↩",
    ends: (n = 3) => [tower(n, 1), tower(n)],
    equations: [
      "hop(n) = 2·skip(n−1) + 1",
      "skip(n) = 2·skip(n−1) + hop(n−1) + 2",
      "hop(0) = skip(0) = 0",
    ],
  },
  "disks=4&pegs=5&names=Tower no. 1,Tower no. 2,Tower no. 3,<b>": {
    ends: (n = 4) => [tower(n, 0, 5), tower(n, 4, 5)],
    names: ["T1", "T2", "T3", "<", "E"],
    legend: "Pegs: T1 = Tower no. 1, T2 = Tower no. 2, T3 = Tower no. 3, < = <b>",
    sizes: 4,
    equations: [
      "T₅(n) = minₖ [2T₅(k) + T₄(n−k)]",
      "T₄(n) = minₖ [2T₄(k) + T₃(n−k)]",
      "T₃(n) = 2T₃(n−1) + 1 = 2ⁿ − 1",
      "T₅(0) = T₄(0) = T₃(0) = 0, 0 ≤ k < n",
    ],
  },
};

/** The position that a board's title tells. */
const positionIn = (title) =>
  title.split(/(?<=\.) /).map((peg) =>
    (peg.match(/(?<= )\d(–\d)?/g) ?? []).flatMap((disks) => {
      const [largest, smallest = largest] = disks.split("–").map(Number);
      return upTo(largest)
        .slice(smallest - 1)
        .reverse();
    }),
  );

for (const [link, puzzle] of Object.entries(PUZZLES)) {
  test(`the key answers what the sheet asks, for ${link}`, async ({ page, open }) => {
    const { ends, rule, names = [..."ABC"], sizes = 6, equations = CLASSIC, signs = "" } = puzzle;
    const key = await openWorksheet(page, open, `${link}&code=javascript`);
    const [start, goal] = ends();
    const moves = run(key.code, names);
    const after = (k) => play(start, moves.slice(0, k));
    const disks = moves.map(({ from }, k) => after(k)[from].at(-1));
    const [listed, drawn, stacked] = key.asks.map((asks) =>
      Number(asks.match(/\d+/g)?.at(-1) ?? 1),
    );
    expect(after(moves.length)).toEqual(goal);
    expect(key.boards.map(positionIn)).toEqual([start, goal, after(drawn)]);

    const rows = [disks, ...["from", "to"].map((end) => moves.map((move) => names[move[end]]))];
    const counts = puzzle.scattered
      ? upTo(start.flat().length).map((disk) => disks.filter((each) => each === disk).length)
      : upTo(sizes).map((n) => search(...ends(n), rule).length);
    expect(key.tables).toEqual([
      rows.flatMap((row) => row.slice(0, listed)).map(String),
      counts.map(String),
    ]);
    const [from, to] = [start, goal].map((end) => names[end.findIndex(({ length }) => length)]);
    expect(key.asks[3]).toContain(puzzle.scattered ? "each disk" : `from ${from} to ${to}`);
    const { calls } = moves[stacked - 1];
    expect(key.blanks).toEqual([calls.length > 0 ? calls : ["main"], equations]);
    expect([key.legend, key.signs]).toEqual([puzzle.legend, signs.repeat(3)]);
  });
}

test("the longest listings and names stay inside two pages", async ({ page, open }) => {
  for (const link of [
    `disks=6&pegs=6&code=java&lang=ko&names=${KOREAN}`,
    "start=ABBCAC&goal=CABCBA&code=cpp&names=WWWW,MMMM,WMWM",
  ]) {
    await openWorksheet(page, open, link);
    const spilled = await page
      .locator("section, .code, li, td")
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth + 1).length);
    expect(spilled, link).toBe(0);
  }
});

test("only the key draws the answer's disks, on white in any theme", async ({ page, open }) => {
  const key = await openWorksheet(page, open, "disks=4&theme=dark");
  expect(key.asks[1]).toContain("after move 8");
  const boards = await page.locator("li svg").evaluateAll((all) => all.map((svg) => svg.outerHTML));
  expect(boards[0]).not.toMatch(/>\d<\/text>/);
  expect(boards[1]).toMatch(/<rect [^>]*fill="#fff"/);
  expect(await pictured(page, Buffer.from(boards[1]), "image/svg+xml")).toEqual(
    positionAfter(4, 8),
  );
});
