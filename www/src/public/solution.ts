import * as wasm from "#bindings";
import { unpack } from "../wasm/moves";
import type { Solution } from "./types";

const ITERATION_BATCH = 4096;

export function solution(puzzle: wasm.Puzzle): Solution {
  const { length } = wasm.sizeOf(puzzle);
  return Object.freeze<Solution>({
    length,
    moveAt: (k) => unpack(wasm.packedMoveAt(puzzle, k)),
    positionAt: (k) => wasm.positionAt(puzzle, k),
    stackAt: (k) => wasm.stackAt(puzzle, k),
    fill(start, buffer) {
      // Not instanceof, which refuses an array from another frame.
      if (buffer?.[Symbol.toStringTag] !== "Uint16Array") {
        throw new TypeError("fill needs a Uint16Array");
      }
      return wasm.fill(puzzle, start, buffer);
    },
    *[Symbol.iterator]() {
      const batch = new Uint16Array(ITERATION_BATCH);
      for (let start = 0n; start < length; start += BigInt(batch.length)) {
        const filled = wasm.fill(puzzle, start, batch);
        for (const packed of batch.subarray(0, filled)) yield unpack(packed);
      }
    },
  });
}
