// Whether a program prints what its task wants. A mark depends on nothing but this comparison.

import { type Cause, checkText, type Difference, firstDifference } from "#bindings";
import { range } from "../../../../kit/numbers";
import type { Runnable } from "../../../../languages";
import type { Run } from "../../../../languages/run";
import { hasNoMoves, TELLING_SIZE } from "../../../../tower/run/attempt";
import type { Misconception } from "../activity";
import type { Runs } from "../runs";
import { puzzleFor, type Variant, wordingOf } from "./variant";

export interface Program {
  language: Runnable;
  source: string;
}

/** The smallest size that a program gets wrong. */
export interface Failure {
  disks: number;
  run: Run;
  /** If it ran to its end by itself. */
  difference?: Difference | undefined;
}

/** Several times the longest right output. Wasm memory never shrinks, so it is given no more. */
const MOST_COMPARED = 5_000_000;

/** What comes before the input is read is a prompt. */
const answerIn = ({ output, readAt = 0 }: Run): string =>
  output.slice(readAt, readAt + MOST_COMPARED);

const runOn = (runs: Runs, { language, source }: Program, disks: number): Promise<Run> =>
  runs.run(language, { source, disks, traced: false });

/** It stops at the first, so a program that hangs is waited for once. */
export async function firstFailure(
  runs: Runs,
  program: Program,
  variant: Variant,
  most: number,
): Promise<Failure | undefined> {
  for (const disks of range(1, most)) {
    const run = await runOn(runs, program, disks);
    if (run.ending.kind !== "finished" || run.called) return { disks, run };
    const difference = firstDifference(
      puzzleFor(variant, disks),
      ...wordingOf(variant),
      answerIn(run),
    );
    if (difference) return { disks, run, difference };
  }
  return undefined;
}

const OF_ENDING = {
  syntax: "noStart",
  compile: "noStart",
  runtime: "crash",
  memory: "hangs",
  time: "hangs",
  output: "hangs",
  depth: "runaway",
} as const;

const OF_VERDICT = {
  optimal: "format",
  unreadable: "format",
  solved: "longer",
  incomplete: "unsolved",
  illegal: "illegal",
  "wrong-peg": "ends",
  "wrong-count": "total",
} as const;

const OF_CAUSE: Partial<Record<Cause["mistake"], Misconception>> = {
  arguments: "arguments",
  neverRotated: "arguments",
  fixedSpare: "arguments",
  printed: "printed",
  printedInBase: "printed",
  fixedInBase: "printed",
  baseGoesOn: "base",
  smallestLeftOut: "base",
  moveFirst: "order",
  moveLast: "order",
  spareAsGoal: "ends",
  wrongStart: "ends",
};

/** What is probably behind a failure, for the class's summary. */
export async function misconceptionOf(
  runs: Runs,
  program: Program,
  variant: Variant,
  failure: Failure,
): Promise<Misconception> {
  const { rule, from, to } = variant;
  const read = (run: Run, disks: number): Misconception => {
    if (run.ending.kind !== "finished") return OF_ENDING[run.ending.kind];
    const bytes = new TextEncoder().encode(answerIn(run));
    const [findings] = checkText(bytes, { rule, disks, from, to, echoed: false });
    if (run.called || hasNoMoves(findings)) return "silent";
    if (!run.usedDisks) return "fixedSize";
    return (findings.cause && OF_CAUSE[findings.cause.mistake]) ?? OF_VERDICT[findings.verdict];
  };
  const first = read(failure.run, failure.disks);
  if (!failure.difference || failure.disks >= TELLING_SIZE) return first;
  // Many mistakes look alike on a smaller tower.
  const larger = read(await runOn(runs, program, TELLING_SIZE), TELLING_SIZE);
  return larger === "format" ? first : larger;
}
