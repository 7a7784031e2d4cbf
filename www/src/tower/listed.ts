import { type Puzzle, positionAt, replay } from "#bindings";
import { movesWithin } from "../trace/trace";
import { type Position, unpack } from "../wasm/moves";
import { writtenSource } from "./source";
import type { TowerTrace } from "./trace";

const MOVES_A_CHECKPOINT = 4096;

/** Legal moves, packed, with no calls: each step is a move, and one more is the end. */
export function listedTrace(puzzle: Puzzle, moves: Uint16Array): TowerTrace {
  const checkpoints: Position[] = [positionAt(puzzle, 0)];
  const after = (checkpoint: number, end: number): Position => {
    const part = moves.subarray(checkpoint * MOVES_A_CHECKPOINT, end);
    return replay(puzzle, checkpoints[checkpoint] ?? [], part).position;
  };
  return {
    puzzle,
    length: BigInt(moves.length),
    lastStep: BigInt(moves.length + 1),
    greatestDepth: 0,
    source: writtenSource(""),
    moveAt: (k) => unpack(moves[Number(k) - 1] ?? 0),
    positionAt(k) {
      const nearest = Math.floor(Number(k) / MOVES_A_CHECKPOINT);
      for (let next = checkpoints.length; next <= nearest; next++) {
        checkpoints.push(after(next - 1, next * MOVES_A_CHECKPOINT));
      }
      return after(nearest, Number(k));
    },
    stepOfMove: (k) => movesWithin(k, moves.length),
    momentAt(step) {
      const event = step > moves.length ? "return" : step > 0n ? "move" : "enter";
      const made = event === "return" ? step - 1n : step;
      return { event, site: 0, moves: made, frames: [], callee: undefined };
    },
    treeAt: () => [],
  };
}
