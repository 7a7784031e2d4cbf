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
      const k = Number.isSafeInteger(start) ? BigInt(start) : start;
      // This throws. The wasm words the refusal, but its check is too slow to make for every batch.
      if (typeof k !== "bigint" || k < 0n || k > length) wasm.positionAt(puzzle, start);
      return wasm.fill(puzzle, k as bigint, buffer);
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
