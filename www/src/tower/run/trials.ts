// "Test it": one program on each small size.

import { range } from "../../kit/numbers";
import type { Report } from "../checking/report";
import { asidesOf } from "./asides";
import { attempt, type Bench, hasNoMoves, sampleRun, TELLING_SIZE } from "./attempt";
import { type Caveat, caveatOf } from "./caveat";

export const TESTED_SIZES = range(0, 10);

export interface Trial {
  disks: number;
  verdict: Report["verdict"];
  calls: number;
  moves: number;
  leftOut: number[];
  caveat: Caveat | undefined;
}

/** Runs each size in turn. Returns false at once if the program takes no size, or does not compile. */
export async function runTrials(
  bench: Bench,
  source: string,
  done: (trial: Trial) => void,
): Promise<boolean> {
  const sample = await sampleRun(bench, source);
  if (!sample.usedDisks) return false;
  const asides = asidesOf(sample);
  const telling = await attempt(bench, { source, disks: TELLING_SIZE }, asides);
  const printsMoves = telling.checked[0].moves > 0;
  for (const disks of TESTED_SIZES) {
    const made = disks === TELLING_SIZE ? telling : await attempt(bench, { source, disks }, asides);
    const { run, isSized, checked, leftOut } = made;
    // Its moves can be read when it prints any, so printing none is stopping short.
    const isSilent = made.verdict === "unreadable" && hasNoMoves(checked[0]) && printsMoves;
    const verdict = isSilent ? "incomplete" : made.verdict;
    if (!isSized) return false;
    const counts = { calls: run.calls, moves: checked[0].moves };
    done({ disks, verdict, ...counts, leftOut, caveat: caveatOf(made) });
    // Many a right loop never ends for 0 disks. From 1 on, a larger size would only take as long again.
    if (verdict === "timeout" && disks > 0) break;
  }
  return true;
}

/** The smallest size that did not pass. Judges start at 1, so one from there on comes before 0. */
export function firstFailing(trials: Trial[]): Trial | undefined {
  const failed = trials.filter(({ verdict }) => verdict !== "optimal");
  return failed.find(({ disks }) => disks > 0) ?? failed[0];
}
