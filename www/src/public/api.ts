import { ready, wasmBytes } from "../wasm/load";
import { solution } from "../wasm/solution";
import type { HanoiApi, SolveOptions } from "./types";

const SOLVE_OPTIONS = ["disks", "from", "to"];

/** An ignored option would give a wrong answer quietly, and could never be given a meaning. */
function checkOptions(options: object, known: string[]): void {
  if (!wasmBytes()) throw new Error("Hanoi is not ready: await Hanoi.ready first");
  const expected = `the options are ${known.join(", ")}`;
  if (typeof options !== "object" || options === null) {
    throw new TypeError(`expected an object; ${expected}`);
  }
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown) throw new RangeError(`unknown option ${unknown}; ${expected}`);
}

export const api: HanoiApi = Object.freeze({
  ready,
  solve(options: SolveOptions) {
    checkOptions(options, SOLVE_OPTIONS);
    const { disks, from = 0, to = 2 } = options;
    return solution({ disks, from, to, base: 0 });
  },
});
