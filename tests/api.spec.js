import * as oracle from "./support/oracle.js";
import { expect, test } from "./support/test.js";

test.beforeEach(({ open }) => open());

test("iteration, moveAt and fill all equal plain recursion, between any two pegs", async ({
  page,
}) => {
  for (const [from, to] of [
    [0, 1],
    [0, 2],
    [1, 0],
    [1, 2],
    [2, 0],
    [2, 1],
    [1, 1],
  ]) {
    const got = await page.evaluate(
      (options) => {
        const solution = Hanoi.solve(options);
        const buffer = new Uint16Array(10_000);
        return JSON.stringify({
          iterated: [...solution],
          asked: Array.from({ length: Number(solution.length) }, (_, k) => solution.moveAt(k + 1)),
          packed: [...buffer.subarray(0, solution.fill(0n, buffer))],
        });
      },
      { disks: 13, from, to },
    );
    const moves = oracle.moves(13, from, to);
    const packed = moves.map((move) => (move.disk << 8) | (move.from << 4) | move.to);
    expect(got === JSON.stringify({ iterated: moves, asked: moves, packed })).toBe(true);
  }
});

test("counts, positions and stacks are exact far beyond what a double holds", async ({ page }) => {
  const k = 2n ** 99n + 123456789123456789n;
  const got = await page.evaluate(
    (k) => ({
      lengths: [0, 54, 64, 100].map((disks) => Hanoi.solve({ disks }).length),
      position: Hanoi.solve({ disks: 100 }).positionAt(k),
      stack: Hanoi.solve({ disks: 64 }).stackAt(2n ** 62n),
    }),
    k,
  );
  expect(got).toEqual({
    lengths: [0n, 18014398509481983n, 18446744073709551615n, 1267650600228229401496703205375n],
    position: oracle.positionAfter(100, k),
    stack: [
      { disks: 64, from: 0, to: 2, via: 1 },
      { disks: 63, from: 0, to: 1, via: 2 },
    ],
  });
});

test("anything out of range throws a RangeError that names the range", async ({ page }) => {
  const cases = {
    "Hanoi.solve({ disks: 101 })": "0 to 100",
    "Hanoi.solve({ disks: 2.5 })": "0 to 100",
    "Hanoi.solve({ disks: 259 })": "0 to 100",
    "Hanoi.solve({})": "0 to 100",
    "Hanoi.solve({ disks: 3, to: 3 })": "0 to 2",
    "Hanoi.solve({ disk: 3 })": "unknown option disk",
    "Hanoi.solve({ disks: 3 }).moveAt(0)": "1 to 7",
    "Hanoi.solve({ disks: 3 }).stackAt(8n)": "1 to 7",
    "Hanoi.solve({ disks: 3 }).positionAt(-1n)": "0 to 7",
    "Hanoi.solve({ disks: 3 }).positionAt(2n ** 128n + 1n)": "0 to 7",
    "Hanoi.solve({ disks: 3 }).fill(2n ** 64n, new Uint16Array(1))": "0 to 7",
    "Hanoi.solve({ disks: 64 }).moveAt(2 ** 53)": "use a bigint",
  };
  for (const [call, range] of Object.entries(cases)) {
    const thrown = await page.evaluate(
      `try { ${call}; "nothing" } catch (error) { String(error) }`,
    );
    expect(thrown, call).toMatch(new RegExp(`^RangeError: .*${range}`));
  }
});

test("a solution still answers after many others were made", async ({ page }) => {
  const move = await page.evaluate(() => {
    const first = Hanoi.solve({ disks: 3 });
    for (let disks = 4; disks <= 100; disks++) Hanoi.solve({ disks }).fill(0, new Uint16Array(99));
    return first.moveAt(4);
  });
  expect(move).toEqual({ disk: 3, from: 0, to: 2 });
});
