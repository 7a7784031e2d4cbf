// The functions that listings show, in no language yet. Calls and moves stand in the order of the
// core's statements, which is how a running line is found; tests run each listing to hold them to it.

import type { FunctionName } from "#bindings";

export type Pegs = [from: string, via: string, to: string, ...spares: string[]];

export type Line =
  | { call: string; n: string; pegs: Pegs | [peg: string] }
  | { move: [from: string, to: string] }
  | { let: string; be: string }
  | { unlessSame: Line[] };

export interface Definition {
  pegs: Pegs | [peg: string];
  /** The size at which it stops, and whether it moves a disk there. */
  base?: { size: string; moves: boolean } | undefined;
  body: Line[];
}

const STOPS_AT_ZERO = { size: "0", moves: false };
export const THREE: Pegs = ["src", "via", "dst"];

const smaller = (call: string, ...pegs: Pegs | [string]): Line => ({ call, n: "n - 1", pegs });
const MOVE: Line = { move: ["src", "dst"] };
const define = (pegs: Definition["pegs"], body: Line[]): Definition => ({
  pegs,
  base: STOPS_AT_ZERO,
  body,
});

/** The largest disk goes straight to its peg. */
const direct = (first: string, second: string): Definition =>
  define(THREE, [smaller(first, "src", "dst", "via"), MOVE, smaller(second, "via", "src", "dst")]);

/** It must stop at the third peg on its way. */
const roundabout = (out: string, back: string): Definition =>
  define(THREE, [
    smaller(out, ...THREE),
    { move: ["src", "via"] },
    smaller(back, "dst", "via", "src"),
    { move: ["via", "dst"] },
    smaller(out, ...THREE),
  ]);

function frameStewart(pegs: number): Definition {
  const [next = "", ...others] = ["via2", "via3", "via4"].slice(0, pegs - 3);
  const [own, fewer] = [`hanoi${pegs}`, pegs > 4 ? `hanoi${pegs - 1}` : "hanoi"];
  return define(
    [...THREE, next, ...others],
    [
      { let: "k", be: `PARK${pegs}[n]` },
      { call: own, n: "k", pegs: ["src", "dst", "via", next, ...others] },
      { call: fewer, n: "n - k", pegs: ["src", next, "dst", ...others] },
      { call: own, n: "k", pegs: ["via", "src", "dst", next, ...others] },
    ],
  );
}

/** With pegs 0, 1 and 2: the third peg, or the same one if the two are equal. */
const THIRD: Line = { let: "via", be: "(6 - src - dst) % 3" };

export const FUNCTIONS: Record<FunctionName, Definition> = {
  hanoi: direct("hanoi", "hanoi"),
  hanoi4: frameStewart(4),
  hanoi5: frameStewart(5),
  hanoi6: frameStewart(6),
  across: roundabout("across", "across"),
  inward: direct("across", "inward"),
  outward: direct("outward", "across"),
  hop: direct("skip", "skip"),
  skip: roundabout("skip", "hop"),
  gather: define(
    ["dst"],
    [
      { let: "src", be: "START[n - 1]" },
      THIRD,
      smaller("gather", "via"),
      { unlessSame: [MOVE, smaller("hanoi", "via", "src", "dst")] },
    ],
  ),
  scatter: define(
    ["src"],
    [
      { let: "dst", be: "GOAL[n - 1]" },
      THIRD,
      { unlessSame: [smaller("hanoi", "src", "dst", "via"), MOVE] },
      smaller("scatter", "via"),
    ],
  ),
};

export const flat = (body: Line[]): Line[] =>
  body.flatMap((line) => ("unlessSame" in line ? line.unlessSame : [line]));

export const ORDERS = ["from-via-to", "from-to-via"] as const;
export type Order = (typeof ORDERS)[number];

/** From, via, to and any other spares, in the order that the style passes them. */
export function inOrder<T>(order: Order, pegs: readonly T[]): T[] {
  return order === "from-via-to"
    ? [...pegs]
    : [0, 2, 1, 3, 4, 5].flatMap((at) => pegs.slice(at, at + 1));
}
