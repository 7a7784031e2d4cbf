import * as wasm from "#bindings";
import { unpack } from "../wasm/moves";
import { programOf } from "./listing/program";
import { listedSource } from "./source";
import type { TowerTrace } from "./trace";

const BATCH = 1024;
/** A batch starts this far before the wanted move, for steps back and the rows above it. */
const LOOK_BACK = 128n;

/** A trace that the solver works out by descent. */
export function solvedTrace(puzzle: wasm.Puzzle): TowerTrace {
  const batch = new Uint16Array(BATCH);
  let start = 0n;
  let filled = 0;
  const program = programOf(puzzle);
  return {
    puzzle,
    source: listedSource(program),
    standing: wasm.isProvedMinimal(puzzle) ? "minimal" : "bestKnown",
    ...wasm.sizeOf(puzzle),
    first: program.main.length === 1 ? wasm.treeAt(puzzle, 0n, 0, 1)[0]?.frame : undefined,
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
