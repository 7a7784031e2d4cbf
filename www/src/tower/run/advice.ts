// What more can be said of a run that failed. Each piece is tried by another run before it is said.

import { LANGUAGES, type Runnable } from "../../languages";
import type { Runner, Slip } from "../../languages/language";
import { LISTED_DISKS, type Run } from "../../languages/run";
import { type Attempt, attempt, type Bench } from "./attempt";
import { callsOf } from "./calls";
import { codeOnly, mendings, type Repair } from "./repair";

export interface Advice {
  repairs: Repair[];
  slip?: Slip | undefined;
  /** Why a program met a limit, if it shows every sign of ending by itself. */
  overrun?: "ourLimit" | "tooManyMoves" | undefined;
  /** It met a limit in one long recursion, which its disks do not explain. */
  isOvergrown?: boolean;
}

/** One odd and one even, since a mistake may show in only one. */
const SMALL_SIZES = [3, 4];
/** With fewer disks than this, no limit is near. */
const LARGE_SIZE = 7;
/** A mended program is tried on the size that failed too, up to this. */
const LARGEST_RETRIED = 12;
/** The six ways to take three parameters as the pegs. */
const MOST_MENDINGS = 6;
/** So many calls, or moves on the shortest way, are no accident. */
const STEADY = 5000;
const MOST_BRANCHES = 8;

async function holdsFor(
  bench: Bench,
  source: string,
  sizes: number[],
  holds: (made: Attempt) => boolean,
): Promise<boolean> {
  for (const disks of new Set(sizes))
    if (!holds(await attempt(bench, { source, disks }))) return false;
  return true;
}

async function repairsFor(bench: Bench, made: Attempt, code: string): Promise<Repair[]> {
  const { task, run, isSized, checked } = made;
  const mistake = checked[0].cause?.mistake ?? "arguments";
  const isInCalls = mistake === "arguments" || mistake === "neverRotated";
  if (!isInCalls || (run.traceCut && !isSized)) return [];
  const sizes = isSized ? [...SMALL_SIZES, Math.min(task.disks, LARGEST_RETRIED)] : [task.disks];
  const passes = ({ verdict }: Attempt): boolean => verdict === "optimal";
  for (const { source, repairs } of mendings(task.source, code, run).slice(0, MOST_MENDINGS)) {
    // The calls are right as they stand, so the mistake is elsewhere.
    if (repairs.length === 0) break;
    if (await holdsFor(bench, source, sizes, passes)) return repairs;
  }
  return [];
}

/** A slip is named if the program gets further without it, though it may have other mistakes. */
export async function confirmed(
  slips: Slip[],
  run: Run,
  rerun: (source: string) => Promise<Run>,
): Promise<Slip | undefined> {
  const getsFurther = ({ ending, tape }: Run): boolean =>
    ending.kind === "finished" || tape.words.length > run.tape.words.length;
  for (const slip of slips.slice(0, MOST_MENDINGS))
    if (!slip.mended || getsFurther(await rerun(slip.mended))) return slip;
  return undefined;
}

/** One long recursion that branches a few times at each call is no endless loop. */
function isRecursing(run: Run): boolean {
  const { recursive } = callsOf(run);
  return (
    recursive.length > STEADY &&
    !recursive[0]?.returned &&
    recursive.every(({ children }) => children.length <= MOST_BRANCHES)
  );
}

async function wouldEnd(bench: Bench, { task, run, isSized, checked }: Attempt): Promise<boolean> {
  const [{ moves, illegal, detour }] = checked;
  if (!isSized) return (moves > STEADY && !illegal && !detour) || isRecursing(run);
  const ends = ({ run }: Attempt): boolean => run.ending.kind === "finished";
  return task.disks >= LARGE_SIZE && holdsFor(bench, task.source, SMALL_SIZES, ends);
}

export async function adviceOn(bench: Bench, made: Attempt, language: Runnable): Promise<Advice> {
  const { verdict, run, task } = made;
  const { comment, slipsBehind }: Runner = LANGUAGES[language].runner;
  const code = codeOnly(task.source, comment);
  if (run.ending.kind === "finished") {
    const isInMoves = ["illegal", "incomplete", "wrong-peg"].includes(verdict);
    return { repairs: isInMoves ? await repairsFor(bench, made, code) : [] };
  }
  if ("message" in run.ending) {
    const slips = slipsBehind(run.ending, task.source, code);
    const disks = Math.min(task.disks, LARGEST_RETRIED);
    const rerun = async (source: string): Promise<Run> =>
      (await attempt(bench, { source, disks })).run;
    return { repairs: [], slip: await confirmed(slips, run, rerun) };
  }
  if (!(await wouldEnd(bench, made)))
    return { repairs: [], isOvergrown: made.isSized && isRecursing(run) };
  const isHopeless = made.isSized && task.disks > LISTED_DISKS;
  return { repairs: [], overrun: isHopeless ? "tooManyMoves" : "ourLimit" };
}
