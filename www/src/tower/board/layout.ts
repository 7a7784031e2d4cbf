// What a board shows, and where its parts stand in a box.

import type { Puzzle, Role } from "#bindings";
import { clamp } from "../../kit/numbers";
import type { Size } from "../../kit/scene";
import type { Position } from "../../wasm/moves";
import type { Flight } from "../player";

export interface Badge {
  peg: number;
  role: Role;
  text: string;
}

export interface Board {
  /** With any flight already landed. */
  position: Position;
  names: readonly string[];
  /** How many disks to make room for, if not those that are there. */
  room?: number;
  flight?: Flight | undefined;
  rule?: Puzzle["rule"];
  badges?: Badge[];
  /** Disks outside this range recede. */
  vivid?: [smallest: number, largest: number] | undefined;
  /** An illegal move, drawn crossed out. */
  attempt?: { from: number; to: number } | undefined;
  /** A legal move, drawn as an arrow. */
  hint?: { from: number; to: number } | undefined;
  /** The top disks of a peg, outlined as one thing. */
  block?: { peg: number; count: number } | undefined;
  /** The top disks of a peg, picked up, and where on the canvas they are dragged to. */
  held?: { peg: number; count: number; at?: { x: number; y: number } | undefined } | undefined;
}

export const mix = (a: number, b: number, t: number): number => a + (b - a) * t;
export const shareOf = (disk: number, disks: number): number =>
  disks > 1 ? (disk - 1) / (disks - 1) : 0.5;

/** Heights count up from the floor. */
export function measure(board: Board, { width, height, em }: Size) {
  const { position, room: disks = position.flat().length } = board;
  const span = Math.min(width - em, height * 4);
  const column = span / position.length;
  const most = height - 3.1 * em;
  // On a narrow board a disk is stouter, so that its number can still be read.
  const stoutest = clamp(1.3 * em, column * 0.25, column * 0.33);
  // A peg has room for two disks at least.
  const stacked = Math.max(disks, 2);
  const thickness = Math.min(stoutest, most / (stacked + 1.8), (most - 1.6 * em) / stacked);
  // In a tall box the board stands in the middle, rather than at the bottom.
  const room = most - Math.max(0, most - (stacked + 3) * thickness) / 2;
  const floor = room + 0.2 * em;
  const widest = column * 0.94;
  const narrowest = Math.max(column * 0.14, widest / (1 + disks * 0.55));
  const left = (width - span) / 2;
  const pegHeight = stacked * thickness + Math.max(thickness * 0.55, 0.3 * em);
  const centre = (peg: number): number => left + column * (peg + 0.5);
  const widthOf = (disk: number): number => mix(narrowest, widest, shareOf(disk, disks));
  return { disks, em, left, span, column, floor, room, thickness, pegHeight, centre, widthOf };
}

export type Measures = ReturnType<typeof measure>;
