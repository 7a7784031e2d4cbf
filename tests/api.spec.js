// The API runs here in Node. The last test holds the browser's to it.

import { readFileSync } from "node:fs";
import { Hanoi } from "../dist/hanoi-node.mjs";
import { moves, play, positionAfter, search, tower } from "./support/oracle.js";
import { expect, test } from "./support/test.js";

const GAMES = [{ pegs: 4 }, { pegs: 5 }, { pegs: 6 }, { rule: "adjacent" }, { rule: "cyclic" }];
const sample = (name) => readFileSync(`tests/move-lists/${name}`, "utf8");

test.beforeAll(() => Hanoi.ready);

test("iteration, moveAt and fill all equal plain recursion, between any two pegs", () => {
  for (const ends of ["01", "02", "10", "12", "20", "21", "11"]) {
    const [from, to] = [...ends].map(Number);
    const solution = Hanoi.solve({ disks: 13, from, to });
    const buffer = new Uint16Array(10_000);
    const got = {
      iterated: [...solution],
      asked: Array.from({ length: Number(solution.length) }, (_, k) => solution.moveAt(k + 1)),
      packed: [...buffer.subarray(0, solution.fill(0n, buffer))],
    };
    const list = moves(13, from, to);
    const packed = list.map((move) => (move.disk << 8) | (move.from << 4) | move.to);
    // As text, because a diff of so many moves takes minutes.
    const expected = JSON.stringify({ iterated: list, asked: list, packed });
    expect(JSON.stringify(got) === expected, ends).toBe(true);
  }
});

test("counts, positions and stacks are exact far beyond what a double holds", () => {
  const k = 2n ** 99n + 123456789123456789n;
  expect([0, 54, 64, 100].map((disks) => Hanoi.solve({ disks }).length)).toEqual([
    0n,
    18014398509481983n,
    18446744073709551615n,
    1267650600228229401496703205375n,
  ]);
  expect(Hanoi.solve({ disks: 100 }).positionAt(k)).toEqual(positionAfter(100, k));
  expect(Hanoi.solve({ disks: 64 }).stackAt(2n ** 62n)).toEqual([
    { disks: 64, from: 0, to: 2, via: 1 },
    { disks: 63, from: 0, to: 1, via: 2 },
  ]);
});

test("anything out of range throws a RangeError that names the range", () => {
  const three = Hanoi.solve({ disks: 3 });
  for (const [call, range] of [
    [() => Hanoi.solve({ disks: 101 }), "0 to 100"],
    [() => Hanoi.solve({ disks: 2.5 }), "0 to 100"],
    [() => Hanoi.solve({ disks: 259 }), "0 to 100"],
    [() => Hanoi.solve({}), "0 to 100"],
    [() => Hanoi.solve({ disks: 3, to: 3 }), "0 to 2"],
    [() => Hanoi.solve({ disk: 3 }), "unknown option disk"],
    [() => three.moveAt(0), "1 to 7"],
    [() => three.stackAt(8n), "1 to 7"],
    [() => three.positionAt(-1n), "0 to 7"],
    [() => three.positionAt(2n ** 128n + 1n), "0 to 7"],
    [() => three.fill(2n ** 64n, new Uint16Array(1)), "0 to 7"],
    [() => Hanoi.solve({ disks: 64 }).moveAt(2 ** 53), "use a bigint"],
  ]) {
    expect(call, String(call)).toThrow(RangeError);
    expect(call, String(call)).toThrow(range);
  }
});

test("a solution still answers after many others were made", () => {
  const first = Hanoi.solve({ disks: 3 });
  for (let disks = 4; disks <= 100; disks++) Hanoi.solve({ disks }).fill(0, new Uint16Array(99));
  expect(first.moveAt(4)).toEqual({ disk: 3, from: 0, to: 2 });
});

test("Hanoi.solve is as short as a search, under every rule and between positions", () => {
  const solve = (options) => [...Hanoi.solve(options)];
  for (const game of GAMES) {
    const { pegs = 3, rule } = game;
    const [start, goal] = [tower(4, 0, pegs), tower(4, pegs - 1, pegs)];
    const solved = solve({ disks: 4, ...game });
    expect([solved.length, play(start, solved)]).toEqual([search(start, goal, rule).length, goal]);
  }
  const ends = { start: [[3], [2, 1], []], goal: [[2, 1], [3], []] };
  expect(solve(ends)).toEqual(search(ends.start, ends.goal));
  expect(solve({ start: ends.start })).toEqual(search(ends.start, tower(3, 2)));

  for (const [options, message] of [
    [{ disks: 3, pegs: 4, rule: "cyclic" }, "the cyclic rule is supported on 3 pegs only"],
    [{ disks: 65, pegs: 4 }, "disks must be a whole number from 0 to 64"],
    [
      { ...ends, rule: "adjacent" },
      "positions are supported only with 3 pegs and the classic rule",
    ],
    [{ start: [[1, 2], [], []] }, "start must hold each of the disks 1 to 2 once"],
    [{ disks: 3, rule: "spiral" }, "rule must be classic, adjacent or cyclic"],
  ]) {
    expect(() => solve(options)).toThrow(message);
  }
});

test("Hanoi.check gives every sample its verdict", () => {
  for (const row of sample("expected.tsv").trim().split("\n").slice(1)) {
    const [file, flags, verdict, failedAt] = row.split("\t");
    const options = { ...(flags && { disks: 3 }), ...(flags.includes("--to C") && { to: 2 }) };
    expect(Hanoi.check(sample(file), options), file).toEqual({
      verdict,
      disks: 3,
      moves: verdict === "incomplete" ? 6 : 7,
      failedAt: Number(failedAt) || null,
      message: expect.stringMatching(/\w.*\.$/),
    });
  }
  expect(() => Hanoi.check("", { disks: 101 })).toThrow("from 0 to 100");
  expect(() => Hanoi.check(7)).toThrow("as a string");
});

test("in a browser, each member gives what it gives in Node", async ({ page, host }) => {
  async function useEach(api) {
    await api.ready;
    const [large, buffer] = [api.solve({ disks: 100 }), new Uint16Array(20)];
    const k = large.length / 3n;
    return [
      [large.length, large.moveAt(k), large.positionAt(k), large.stackAt(k)],
      [large.fill(k, buffer), ...buffer],
      [...api.solve({ disks: 3, rule: "cyclic" })],
      api.check("1 2\n1 2"),
      await (async () => large.moveAt(0))().catch(String),
    ];
  }
  await host('<script src="hanoi.js"></script>');
  const inBrowser = await page.evaluateHandle("Hanoi");
  expect(await inBrowser.evaluate(useEach)).toEqual(await useEach(Hanoi));
});
