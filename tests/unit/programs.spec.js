import { expect, test } from "@playwright/test";
import { ADVICE, DEBUG_PRINTS, GATHERED, INPUTS, MISREAD } from "../programs/kinds.js";
import { sourceOf } from "../support/engines.js";
import { product, run, tested } from "../support/in-node.js";
import { makersOf, moves } from "../support/oracle.js";

for (const [title, cases] of Object.entries({
  "a debug print is no move, and a move is no debug print": DEBUG_PRINTS,
  "a program is judged at the size and from the peg that it was given": INPUTS,
  "advice is given only where it works": ADVICE,
  "programs that are easy to misread get their verdicts": MISREAD.map(([file, ...rest]) => [
    sourceOf(`misread/${file}`),
    ...rest,
  ]),
})) {
  test(title, async () => {
    for (const [source, verdict, message, disks = 3] of cases) {
      const report = await run(source, { disks });
      expect.soft(report.verdict, `${source}\n${report.message}`).toMatch(verdict);
      expect.soft(report.message, source).toMatch(message);
    }
  });
}

test("a move that is printed at the end belongs to the call that made it", async () => {
  for (const source of [...GATHERED, sourceOf("misread/unlinked-1.js")]) {
    const { trace } = await run(source, { disks: 3 });
    expect.soft(makersOf(trace), source).toEqual(moves(3).map(({ disk }) => disk));
  }
});

test("one of several solutions is shown with its own calls alone", async () => {
  const { trace } = await run(sourceOf("misread/several-3.py"));
  expect(makersOf(trace)).toEqual(moves(3).map(({ disk }) => disk));
  expect(trace.treeAt(0n, 0, 1)).toHaveLength(1);
});

test("the calls of a loop lie side by side in the tree, with the running one in sight", async () => {
  const { trace } = await run(sourceOf("misread/flat-tree-1.py"));
  const { layOutTree, recordedSource } = await product();
  for (const width of [300, 700]) {
    for (let move = 1n; move <= trace.length; move++) {
      const step = trace.stepOfMove(move);
      const cursor = { trace, step, moment: trace.momentAt(step) };
      const { nodes } = layOutTree(cursor, recordedSource(""), 0, { width, height: 200, em: 16 });
      const edges = nodes.flatMap(({ x, width }) => [x - width / 2, x + width / 2]);
      expect([0, ...edges, width]).toEqual([0, ...edges, width].sort((a, b) => a - b));
      expect(nodes.map(({ state }) => state)).toContain("active");
    }
  }
});

test("a function that is called for the program is given the goal", async () => {
  const { message } = await run(sourceOf("lone-function.py"), { to: 1 });
  expect(message).toMatch(/from A to B .*fewest/);
});

test("Test it gives a verdict only for a size that the program took", async () => {
  expect(await tested(sourceOf("fixed-size.py"))).toEqual([]);
  expect(await tested("def f(): f()\nf()")).toEqual([]);
  expect(await tested(sourceOf("misread/pause-1.py"))).toEqual([]);
  expect(await tested(sourceOf("misread/debug-print.py"))).toEqual(Array(11).fill("optimal"));
});

test("Test it fails a size for which a program that prints moves prints none", async () => {
  const silentBase = sourceOf("misread/debug-print.py").replace("n == 0", "n <= 1");
  expect((await tested(silentBase)).slice(0, 2)).toEqual(["optimal", "incomplete"]);
});
