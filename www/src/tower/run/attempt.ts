// One run of a student's program on one size, checked.

import { type Checked, type CheckOptions, checkText, type Findings } from "#bindings";
import {
  continued,
  type Engine,
  isCutShort,
  type Job,
  JUDGED_DISKS,
  lacksInput,
  type Run,
} from "../../languages/run";
import { checkInWorker, MOST_EDITED } from "../checking/check";
import type { Report } from "../checking/report";
import type { Settings } from "../model";
import { type Aside, asidesOf, withoutAsides } from "./asides";
import { knownReading } from "./reading";

/** What every run for one press of a button shares. */
export interface Bench {
  engine: Engine;
  settings: Settings;
  signal: AbortSignal;
  seed: number;
  /** The peg that the tower must start on, if not the first. */
  from?: number;
}

export type Task = Pick<Job, "source" | "long" | "stopsWhenDry"> & { disks: number };

/** A run, and all that the checker is told about it. */
interface Evidence {
  task: Task;
  run: Run;
  /** What was checked: the output, less what is no part of the answer. */
  answer: string;
  /** The lines of the program whose printing was left out. */
  leftOut: number[];
  /** Its size was the one that it was given. */
  isSized: boolean;
  options: CheckOptions;
}

export interface Attempt extends Evidence {
  checked: Checked;
  verdict: Report["verdict"];
}

/** The fewest disks whose calls show what each statement is for. */
export const TELLING_SIZE = 3;

/** About 14 disks. Every event of a solution is read to place its moves, which must not take seconds. */
const MOST_EVENTS = 350_000;

export const hasNoMoves = ({ unreadable }: Findings): boolean =>
  unreadable?.why === "empty" || unreadable?.why === "noMoves";

const ran = (
  { engine, settings, signal, seed }: Bench,
  task: Task,
  more: Pick<Job, "traced" | "aside">,
) => engine.run({ ...task, ...more, to: settings.to, seed, events: MOST_EVENTS }, signal);

export const sampleRun = (bench: Bench, source: string): Promise<Run> =>
  ran(bench, { source, disks: TELLING_SIZE }, { traced: true });

/** A run that is too long to trace is made again without a trace, with all its time to itself. */
async function wholeRun(bench: Bench, task: Task, known?: Aside[]): Promise<[Run, Aside[]]> {
  const numbers = (asides: Aside[] = []): number[] => asides.map(({ statement }) => statement);
  const first = await ran(bench, { ...task, long: false }, { traced: true, aside: numbers(known) });
  const isTooSmall = first.usedDisks && task.disks < TELLING_SIZE && first.output !== "";
  const asides = known ?? asidesOf(isTooSmall ? await sampleRun(bench, task.source) : first);
  const aside = numbers(asides);
  if (isCutShort(first, task)) {
    const whole = await ran(bench, task, { traced: false, aside });
    return [continued(first, whole), asides];
  }
  return known || aside.length === 0 ? [first, asides] : wholeRun(bench, task, asides);
}

async function check(text: string, options: CheckOptions, signal: AbortSignal): Promise<Checked> {
  if (text.length > MOST_EDITED) return checkInWorker(new Blob([text]), options, signal);
  return checkText(new TextEncoder().encode(text), options);
}

/** What is read after the last move, as by "Press Enter to close", was not their size. */
async function tookSize({ settings, signal }: Bench, run: Run, answer: string): Promise<boolean> {
  const { readAt } = run;
  if (!readAt || run.called) return run.usedDisks;
  const { pegs, rule } = settings;
  const hasMoves = async (text: string, fewest: number): Promise<boolean> => {
    const [{ moves, readings }] = await check(text, { pegs, rule }, signal);
    return Math.max(moves, ...readings.map((each) => each.moves)) >= fewest;
  };
  // A line or two of a greeting can read as moves.
  return !(await hasMoves(answer.slice(0, readAt), 3)) || hasMoves(answer.slice(readAt), 1);
}

function optionsFor(run: Run, disks: number | undefined, { settings, from }: Bench) {
  const { pegs, rule, to } = settings;
  // Nothing shows what is typed, so a number on its own is a total.
  const options = { pegs, rule, echoed: false, to: run.guessedPegs ? undefined : to };
  // A judge wants the first peg and the last. A program with its own size may have its own ends too.
  if (disks === undefined) return { ...options, from };
  if (run.guessedPegs) return { ...options, disks };
  return { ...options, disks, from: from ?? (to === 0 ? undefined : 0), to: to ?? pegs - 1 };
}

async function evidenceOf(bench: Bench, task: Task, run: Run, asides: Aside[]): Promise<Evidence> {
  const text = withoutAsides(run);
  const isCut = run.ending.kind === "time" || run.ending.kind === "output";
  const answer = isCut ? text.slice(0, text.lastIndexOf("\n") + 1) : text;
  const isSized = await tookSize(bench, run, answer);
  const options = optionsFor(run, isSized ? task.disks : undefined, bench);
  const lines = run.asides.length > 0 ? asides.map(({ line }) => line) : [];
  const leftOut = [...new Set(lines)].sort((a, b) => a - b);
  return { task, run, answer, leftOut, isSized, options };
}

export async function judged(evidence: Evidence, signal: AbortSignal): Promise<Attempt> {
  const { task, run, answer, options } = evidence;
  const { ending } = run;
  const checked = await check(answer, options, signal);
  const [findings] = checked;
  const reading = knownReading(findings.readings, run, options.disks);
  if (reading !== undefined && options.reading === undefined)
    return judged({ ...evidence, options: { ...options, reading } }, signal);
  const made = { ...evidence, checked, verdict: findings.verdict };
  if (ending.kind === "finished") return made;
  // It asked for more input, as in "Again?", with its answer already given.
  const { moves, shortest, endedOn } = findings;
  const isWhole = moves > 0 && (endedOn !== undefined || BigInt(moves) === shortest);
  const isAnswered = isWhole && lacksInput(ending);
  if (isAnswered) return { ...made, run: { ...run, ending: { kind: "finished" } } };
  // With no moves to go by, the board should still hold the disks that were asked for.
  if (moves === 0) findings.disks = task.disks;
  return { ...made, verdict: ending.kind === "time" ? "timeout" : "error" };
}

/** `known` saves working out again which statements print no moves. */
export async function attempt(bench: Bench, task: Task, known?: Aside[]): Promise<Attempt> {
  const [run, asides] = await wholeRun(bench, task, known);
  const made = await judged(await evidenceOf(bench, task, run, asides), bench.signal);
  // It may have given its answer again for each read that found nothing.
  if (lacksInput(made.run.ending) && !task.stopsWhenDry) {
    const once = await attempt(bench, { ...task, stopsWhenDry: true }, known);
    if (once.run.ending.kind === "finished") return once;
  }
  // If nothing else reads as a move, then what was set aside is all the answer that there is.
  const isBare =
    made.leftOut.length > 0 && made.verdict === "unreadable" && hasNoMoves(made.checked[0]);
  if (!isBare || task.disks === 0 || task.disks > JUDGED_DISKS) return made;
  return judged(await evidenceOf(bench, task, { ...run, asides: [] }, []), bench.signal);
}
