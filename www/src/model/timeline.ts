import * as wasm from "#bindings";
import type { Index, Move, Position } from "../public/types";
import { unpack } from "../wasm/solution";

export type { Frame, Moment, Puzzle, Tree } from "#bindings";

/**
 * All that views know of a run. It has two scales: moves, and the finer steps of a debugger.
 * Step 0 is the start and `lastStep` the end.
 */
export interface Timeline {
  readonly disks: number;
  readonly length: bigint;
  readonly lastStep: bigint;
  readonly greatestDepth: number;
  /** The main program's first call. */
  readonly first: wasm.Frame | undefined;
  moveAt(k: bigint): Move;
  positionAt(k: bigint): Position;
  stepOfMove(k: Index): bigint;
  momentAt(step: bigint): wasm.Moment;
  /** `levels` levels of calls, from the one that is open at `step` with `depth` callers. */
  treeAt(step: bigint, depth: number, levels: number): wasm.Tree[];
}

const BATCH = 1024;
/** A batch starts this far before the wanted move, for steps back and the rows above it. */
const LOOK_BACK = 128n;

/** A timeline that the solver works out by descent. */
export function solvedTimeline(puzzle: wasm.Puzzle): Timeline {
  const batch = new Uint16Array(BATCH);
  let start = 0n;
  let filled = 0;
  return {
    disks: puzzle.disks,
    ...wasm.sizeOf(puzzle),
    first: wasm.treeAt(puzzle, 0n, 0, 1)[0]?.frame,
    moveAt(k) {
      if (k <= start || k > start + BigInt(filled)) {
        start = k > LOOK_BACK ? k - LOOK_BACK : 0n;
        filled = wasm.fill(puzzle, start, batch);
      }
      return unpack(batch[Number(k - start) - 1] ?? 0);
    },
    positionAt: (k) => wasm.positionAt(puzzle, k),
    stepOfMove: (k) => wasm.stepOfMove(puzzle, k),
    momentAt: (step) => wasm.momentAt(puzzle, step),
    treeAt: (step, depth, levels) => wasm.treeAt(puzzle, step, depth, levels),
  };
}

/** The length of the classic solution. */
export const movesFor = (disks: number): bigint =>
  wasm.sizeOf({ disks, from: 0, to: 2, base: 0 }).length;
