// All that the player and the panels know of a run, whether it was computed or recorded.

import type { Ink } from "../kit/scene";
import type { Index } from "../wasm/moves";

export interface Parameter {
  name: string;
  value: string;
  color?: Ink | undefined;
}

/** One call at its own place in a run. */
export interface Frame {
  name: string;
  /** Where its caller waits. What a site is, is for the run's `Source` to say. */
  site: number;
  isBase: boolean;
  firstStep: bigint;
  lastStep: bigint;
  /** How many it makes, with the calls inside it. */
  moves: bigint;
  /** If they were recorded. */
  parameters?: Parameter[] | undefined;
  /** What it returns, if anything. */
  result?: string | undefined;
  /** An earlier call has had the same arguments and result. */
  isRepeat?: boolean;
}

export interface Moment<F extends Frame = Frame> {
  event: "enter" | "line" | "call" | "resume" | "move" | "return";
  site: number;
  /** How many have been made. */
  moves: bigint;
  /** The open calls, outermost first. */
  frames: F[];
  /** The call that is up next, or has just returned. */
  callee: F | undefined;
  /** What a call hands over that only pauses here, as a generator does. */
  paused?: string | undefined;
}

export interface Tree<F extends Frame = Frame> {
  frame: F;
  children: Tree<F>[];
}

/**
 * A run has two scales: the steps of a debugger, from 0 to `lastStep`, and moves, which are the
 * steps that change something outside the program. What they change is for a layer above to say.
 */
export interface Trace<F extends Frame = Frame> {
  /** In moves. */
  readonly length: bigint;
  readonly lastStep: bigint;
  /** It changes nothing outside itself, and each of its steps counts as a move. */
  readonly countsSteps?: boolean;
  readonly greatestDepth: number;
  stepOfMove(k: Index): bigint;
  momentAt(step: bigint): Moment<F>;
  /** `levels` levels of calls, from the one that is open at `step` with `depth` callers. */
  treeAt(step: bigint, depth: number, levels: number): Tree<F>[];
}

/** A number of moves that a script gave, checked. */
export function movesWithin(k: Index, last: number): bigint {
  const whole = typeof k === "bigint" || Number.isSafeInteger(k);
  if (whole && k >= 0 && k <= last) return BigInt(k);
  throw new RangeError(`position must be a whole number from 0 to ${last}, not ${String(k)}`);
}
