import { checkText, mostCheckedBytes, type Puzzle } from "#bindings";
import { stringsFor } from "../locales";
import { reportOf } from "../tower/checking/report";
import { ready, wasmBytes } from "../wasm/load";
import { solution } from "./solution";
import type { CheckOptions, HanoiApi, Position, SolveOptions } from "./types";

const CHECK_OPTIONS = ["disks", "from", "to", "pegs", "rule"];
const SOLVE_OPTIONS = [...CHECK_OPTIONS, "start", "goal"];

const countOf = (position: unknown): number | undefined =>
  Array.isArray(position) ? (position as Position).flat().length : undefined;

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
    const { start, goal, disks = countOf(start ?? goal) } = options;
    if ((start && options.from !== undefined) || (goal && options.to !== undefined)) {
      throw new RangeError("give from or start, and to or goal, not both");
    }
    // A copy, so that a later change to the caller's arrays cannot change the solution.
    return solution({ ...options, ...structuredClone({ start, goal }), disks } as Puzzle);
  },
  check(text: string, options: CheckOptions = {}) {
    checkOptions(options, CHECK_OPTIONS);
    if (typeof text !== "string") throw new TypeError("check needs the output as a string");
    const bytes = text.length > mostCheckedBytes() ? undefined : new TextEncoder().encode(text);
    return reportOf(checkText(bytes, options)[0], options, stringsFor("auto"));
  },
});
