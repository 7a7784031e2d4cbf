import * as wasm from "#bindings";
import type { Call, Index, Move, Position } from "../public/types";
import { unpack } from "../wasm/solution";
import { type Program, programOf } from "./listing/program";

export type { Puzzle, Role } from "#bindings";

export interface Parameter {
  name: string;
  value: string;
  role?: wasm.Role | undefined;
}

/** One call at its own place in a run. */
export interface Frame extends Omit<wasm.Frame, "name" | "call" | "parked"> {
  name: string;
  /** What it is for, where that is known. */
  call?: Call | undefined;
  parked?: number;
  /** A student's own, as they were traced. */
  parameters?: Parameter[];
}

export interface Moment extends Omit<wasm.Moment, "event" | "frames" | "callee"> {
  event: wasm.Moment["event"] | "line";
  frames: Frame[];
  callee: Frame | undefined;
}

export interface Tree {
  frame: Frame;
  children: Tree[];
}

/**
 * All that views know of a run. It has two scales: moves, and the finer steps of a debugger.
 * Step 0 is the start and `lastStep` the end.
 */
export interface Timeline {
  readonly puzzle: wasm.Puzzle;
  readonly length: bigint;
  readonly lastStep: bigint;
  readonly greatestDepth: number;
  /** The main program's call, if it makes just one. */
  readonly first: Frame | undefined;
  /** A program to list, or a student's own text. */
  readonly code: Program | string;
  /** The pegs, if the run has its own names for them. */
  readonly names?: readonly string[] | undefined;
  /** Why it ends where it does, if not by finishing: with the illegal move, if there is one. */
  readonly stopped?: { attempt?: Omit<Move, "disk"> | undefined } | undefined;
  moveAt(k: bigint): Move;
  positionAt(k: bigint): Position;
  stepOfMove(k: Index): bigint;
  momentAt(step: bigint): Moment;
  /** `levels` levels of calls, from the one that is open at `step` with `depth` callers. */
  treeAt(step: bigint, depth: number, levels: number): Tree[];
}

const BATCH = 1024;
/** A batch starts this far before the wanted move, for steps back and the rows above it. */
const LOOK_BACK = 128n;

/** A timeline that the solver works out by descent. */
export function solvedTimeline(puzzle: wasm.Puzzle): Timeline {
  const batch = new Uint16Array(BATCH);
  let start = 0n;
  let filled = 0;
  const code = programOf(puzzle);
  return {
    puzzle,
    code,
    ...wasm.sizeOf(puzzle),
    first: code.main.length === 1 ? wasm.treeAt(puzzle, 0n, 0, 1)[0]?.frame : undefined,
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

export const classic = (disks: number): wasm.Puzzle => ({ disks, from: 0, to: 2 });

/** The length of the classic solution. */
export const movesFor = (disks: number): bigint => wasm.sizeOf(classic(disks)).length;
