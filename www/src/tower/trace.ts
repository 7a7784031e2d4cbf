// The tower as a layer on a trace: what its moves do to the disks, and what its calls are for.

import type { Call, Move, Puzzle, Role } from "#bindings";
import type { LanguageName } from "../languages";
import type { Strings } from "../locales";
import type { Source } from "../trace/source";
import type { Frame, Trace } from "../trace/trace";
import type { Position } from "../wasm/moves";
import type { Order } from "./listing/functions";

export interface TowerFrame extends Frame {
  /** What it is for, where that is known. */
  call?: Call | undefined;
  /** How many smaller disks are out of its way, on more than three pegs. */
  parked?: number;
  /** Spare pegs besides `via`. */
  spares?: number[];
}

export interface TowerSource extends Source<TowerFrame> {
  /** The parts that pegs play in a call. If its disks are spread out, there is only one. */
  roles(frame: TowerFrame): Role[];
  /** Whether `isBase` comes from the code's own test, and not just from making no call. */
  knowsBaseCase: boolean;
}

/** How the reader wants code written. A student's own stays as it is. */
export interface Style {
  code: LanguageName;
  order: Order;
  names: readonly string[];
  strings: Strings;
}

export interface TowerTrace extends Trace<TowerFrame> {
  readonly puzzle: Puzzle;
  /** The main program's call, if it is known to make just one. */
  readonly first?: TowerFrame | undefined;
  /** The pegs, if the run has its own names for them. */
  readonly names?: readonly string[] | undefined;
  /** What can be said of its length. A recorded run makes no claim. */
  readonly standing?: "minimal" | "bestKnown";
  /** Why it ends where it does, if not by finishing: with the illegal move, if there is one. */
  readonly stopped?: { attempt?: Omit<Move, "disk"> | undefined } | undefined;
  source(style: Style): TowerSource;
  moveAt(k: bigint): Move;
  positionAt(k: bigint): Position;
}
