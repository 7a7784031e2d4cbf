// The product's API with the baselines beside it, and the few internals that have a target.

import { initSync, writeText } from "#bindings";
import { api } from "../www/src/public/api";
import { race, round } from "./race.js";

function recurseInto(moves, disks) {
  let filled = 0;
  (function recurse(n, from, via, to) {
    if (n === 0) return;
    recurse(n - 1, from, to, via);
    moves[filled++] = (n << 8) | (from << 4) | to;
    recurse(n - 1, via, from, to);
  })(disks, 0, 1, 2);
}

function joinedText(disks) {
  const lines = [2 ** disks - 1];
  (function recurse(n, from, via, to) {
    if (n === 0) return;
    recurse(n - 1, from, to, via);
    lines.push(`${from} ${to}`);
    recurse(n - 1, via, from, to);
  })(disks, 1, 2, 3);
  return `${lines.join("\n")}\n`;
}

/** Seeded, and spread over all 64 bits. */
const indices = Array.from({ length: 256 }, (_, i) =>
  BigInt.asUintN(64, BigInt(i + 1) * 0x9e3779b97f4a7c15n),
);

Object.assign(globalThis, {
  Hanoi: api,
  bench: {
    race,
    round,
    recurseInto,
    joinedText,
    indices,
    writeText,
    wasmBytes: () => initSync().memory.buffer.byteLength,
  },
});
