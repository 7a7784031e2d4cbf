import { expect, test } from "@playwright/test";
import { modelWith, product } from "../support/in-node.js";
import { positionAfter } from "../support/oracle.js";

const refused = ({ fields }) => [...fields.problems.keys()];

/** The moves that the counter shows while it plays for a while. */
function played({ player }) {
  const seen = new Set([player.move]);
  player.play();
  for (let tick = 0; tick < 400; tick++) {
    player.tick(0.1);
    seen.add(player.move);
  }
  return [...seen].map(Number).sort((a, b) => a - b);
}

test("each setting has one owner, and a name that an attribute can have", async () => {
  const { ATTRIBUTES, TOWER_SETTINGS, VIEWS } = await product();
  const tables = [TOWER_SETTINGS, ...Object.values(VIEWS).map(({ settings }) => settings)];
  const owned = [
    "view",
    "controls",
    "figure",
    "work",
    "theme",
    "lang",
    "move",
    "step",
    ...tables.flatMap(Object.keys),
  ];
  expect(owned.sort()).toEqual(ATTRIBUTES.toSorted());
  expect(ATTRIBUTES.filter((name) => !/^[a-z]+$/.test(name))).toEqual([]);
});

test("each locale is chosen by its own tag, and writes numbers as that language does", async () => {
  for (const tag of Object.keys((await product()).LOCALES)) {
    const { strings } = await modelWith({ lang: `${tag}-XX` });
    expect([strings.lang, strings.grouped(1234567)]).toEqual([tag, (1234567).toLocaleString(tag)]);
  }
});

test("a bad attribute is noted, and the others still apply", async () => {
  const model = await modelWith({ move: "12", disks: "5", speed: "fast", to: "D", step: "x" });
  expect(refused(model)).toEqual(["speed", "to", "step"]);
  expect(model.player.position).toEqual(positionAfter(5, 12));
  model.apply({ speed: "2", to: null, step: null });
  expect(refused(model)).toEqual([]);
});

test("its attributes make a second element just like it", async () => {
  for (const given of [
    { disks: "7", pegs: "5", from: "B", to: "D", step: "41", code: "rust", loop: "2-9" },
    { start: "ABCA", goal: "CCAB", move: "3", names: "left,mid,right", order: "from-to-via" },
    { view: "code", code: "javascript", source: "f(1)", by: "line", speed: "1e30" },
    { view: "practice", tasks: "play-3", homework: "3주차", lesson: "4", axis: "linear" },
  ]) {
    const first = await modelWith(given);
    expect(first.texts).toMatchObject(given);
    const second = await modelWith(first.texts);
    expect([second.settings, second.player.step]).toEqual([first.settings, first.player.step]);
  }
});

test("a program stays out of the links of other views", async () => {
  expect((await modelWith({ view: "check", source: "f(1)" })).texts.source).toBeUndefined();
});

test("a loop stands while other attributes change, whenever its moves exist", async () => {
  const model = await modelWith({ disks: "4", loop: "9-11" });
  expect(played(model)).toEqual([8, 9, 10, 11]);
  for (const change of [{ disks: "5" }, { base: "1" }, { to: "B" }, { theme: "dark" }]) {
    model.apply(change);
    expect(played(model), JSON.stringify(change)).toEqual([8, 9, 10, 11]);
  }
  model.apply({ disks: "2" });
  expect([refused(model), model.texts.loop]).toEqual([["loop"], undefined]);
  model.apply({ disks: "4" });
  expect([refused(model), played(model)]).toEqual([[], [8, 9, 10, 11]]);
  model.apply({ loop: null, move: "13" });
  expect(played(model)).toEqual([13, 14, 15]);
});

test("a reader's other puzzle ends a loop of some moves, and keeps a loop of all", async () => {
  const some = await modelWith({ loop: "1-7" });
  some.set({ speed: 2, disks: 3 });
  expect(some.texts.loop).toBe("1-7");
  some.set({ disks: 4 });
  expect(some.texts.loop).toBeUndefined();

  const all = await modelWith({ loop: "" });
  for (const [disks, loop] of [
    [4, "1-15"],
    [0, undefined],
    [2, "1-3"],
  ]) {
    all.set({ disks });
    expect([all.texts.loop, refused(all)]).toEqual([loop, []]);
  }
});

test("another base case keeps the move, and another puzzle starts afresh", async () => {
  const model = await modelWith({ disks: "4", move: "6", speed: "8" });
  model.set({ base: 1 });
  expect([model.player.move, model.player.pace.speed]).toEqual([6n, 8]);
  model.set({ disks: 5 });
  expect([model.player.move, model.player.pace.speed]).toEqual([0n, 8]);
});

test("the members act on Check's own run, and elsewhere on the solution", async () => {
  const model = await modelWith({ view: "check", disks: "5", move: "2" });
  model.stateOf("check").replace("1 2\n1 3\n2 3\n");
  expect(model.current.position).toEqual(positionAfter(2, 3));
  expect(model.results).toMatchObject([{ view: "check", verdict: "optimal", disks: 2 }]);
  model.set({ view: "learn", lesson: 4 });
  expect(model.current.position).toEqual(positionAfter(5, 2));
});

test("leaving a view pauses it, and it is as it was left on return", async () => {
  const model = await modelWith({ view: "learn", lesson: "binary" });
  const { shownPlayer: player } = model;
  player.play();
  player.tick(3);
  model.set({ view: "watch" });
  model.set({ view: "learn" });
  expect(model.shownPlayer).toBe(player);
  expect([player.playing, player.step > 0n]).toEqual([false, true]);
});

test("only up to four pegs is a solution called minimal", async () => {
  const standings = [];
  for (const pegs of ["3", "4", "5", "6"])
    standings.push((await modelWith({ pegs })).player.trace.standing);
  expect(standings).toEqual(["minimal", "minimal", "bestKnown", "bestKnown"]);
});

test("captions are read against the puzzle, and a reader's other puzzle ends them", async () => {
  const model = await modelWith({ captions: "０：a | 2 – 7: b\r\n  c |" });
  expect(model.captions).toEqual([
    { first: 0n, last: 0n, text: "a" },
    { first: 2n, last: 7n, text: "b c" },
  ]);
  for (const mistake of ["8: too far", "no move", "3-1: backwards"]) {
    const { fields, captions } = await modelWith({ captions: `${mistake} | 1: stays` });
    expect([fields.problems.get("captions").text, captions.length]).toEqual([mistake, 1]);
  }
  model.set({ disks: 4 });
  expect([model.captions, model.texts.captions]).toEqual([[], undefined]);
});

test("measurements in a link are refused unless they are times", async () => {
  const timing = (await modelWith({ view: "timing" })).stateOf("timing");
  const shows = (wasm) => timing.showWork({ times: "", measured: { wasm } });
  for (const wasm of [
    [[0, 0, 0]],
    [[1, 2, 3]],
    [["1", "1", "1"]],
    [[1e300, 1, 1e300]],
    Array(41).fill([1, 1, 1]),
  ])
    expect(shows(wasm), JSON.stringify(wasm)).toBe(false);
  expect(shows([[2, 1, 3]])).toBe(true);
  expect(timing.brought.get("wasm")).toEqual([{ disks: 1, median: 2, min: 1, max: 3 }]);
});

test("the lesson's last step is ticked for a program of one's own that works", async () => {
  const right =
    "def h(n, src, via, dst):\n  if n == 0: return\n  h(n - 1, src, dst, via)\n  print(src, dst)\n  h(n - 1, via, src, dst)\n";
  // Two disks do not show this mistake.
  const wrongSpare = right.replace("src, dst, via", "src, src, via");
  const stopsAtOne = right.replace("n == 0: return", "n == 1: return print(src, dst)");
  for (const [about, attributes, typed, press, isTicked] of [
    ["the starter", {}, undefined, "run", false],
    ["a link's", { source: right }, undefined, "test", false],
    ["too few disks", { disks: "2" }, wrongSpare, "run", false],
    ["a wrong one", {}, wrongSpare, "test", false],
    ["a right run", {}, right, "run", true],
    ["a passed test", { disks: "1" }, right, "test", true],
    ["one that fails only for 0", {}, stopsAtOne, "test", true],
  ]) {
    const model = await modelWith({ view: "code", ...attributes });
    const code = model.stateOf("code");
    if (typed) code.edit(typed);
    await code[press]();
    expect(code.isTested || code.result.verdict === "optimal", about).toBe(true);
    const { progress } = model.stateOf("learn");
    expect([progress.isDone("yours"), progress.last], about).toEqual([isTicked, undefined]);
  }
});
