// A run of a student's program: what an engine is given, and what it hands back.

import type { Tape } from "../trace/tape";
import type { Written } from "../trace/written";

export const LIMITS = {
  seconds: 5,
  /** Calls open at once. Wrappers such as decorators can fill the browser's own stack sooner. */
  depth: 1050,
  /** A compiled program may rightly go far deeper, and does so untraced. */
  compiledDepth: 100_000,
  /** Characters. Twenty disks take 4 million as judge pairs, and 25 million as sentences. */
  output: 40_000_000,
  megabytes: 256,
  /** Characters, of the program and of its input. */
  source: 100_000,
  /** A traced run stops at so many events, or when its values take so many characters. */
  events: 1_000_000,
  values: 12_000_000,
};

/** For a run that the student has asked to go on. */
export const LONG_LIMITS = { ...LIMITS, seconds: 60, output: 200_000_000 };

/** Above this, judges ask for the total alone. */
export const JUDGED_DISKS = 20;
/** Above this, not even the long limits leave room for every move. */
export const LISTED_DISKS = 24;

/** From this size a right program can take seconds, and on a phone several times as long. */
const LARGE_DISKS = 16;
const LARGE_LIMITS = { ...LIMITS, seconds: 15 };

/** Tracing is many times slower than running, and a trace that fills ends by itself. */
const TRACING_SECONDS = 20;

/** How long a job may take, as long as it keeps reporting. */
export const secondsFor = (job: Job): number =>
  job.traced && !isHanoi(job) ? TRACING_SECONDS : limitsOf(job).seconds;

export function limitsOf({ disks = 0, long }: Pick<Job, "disks" | "long">): typeof LIMITS {
  if (long) return LONG_LIMITS;
  return disks >= LARGE_DISKS && disks <= JUDGED_DISKS ? LARGE_LIMITS : LIMITS;
}

/** The `name` of the error when the page does not allow the engine's frame, worker or wasm. */
export const ENGINE_BLOCKED = "EngineBlocked";

/** The `name` of the error when the engine's worker fails, through no fault of the page's policy. */
export const ENGINE_DIED = "EngineDied";

export interface Engine {
  /**
   * Jobs run in turn, each in a fresh interpreter. Rejects with the signal's reason, with an error
   * named `ENGINE_BLOCKED` or `ENGINE_DIED`, or with a `RangeError` if the source is over its limit.
   */
  run(job: Job, signal: AbortSignal): Promise<Run>;
  /** Frees the frame and the worker, and aborts unfinished jobs. A later job starts them again. */
  stop(): void;
  /** The line that a running program last reported. */
  readonly line: number | undefined;
}

export interface Job {
  source: string;
  /** Without it there are no events. */
  traced: boolean;
  /** Its standard input. */
  input?: string;
  /**
   * Makes it a Hanoi solution, whose input is this number. A function may then be called for it, and
   * its trace notes what it gathers, in place of its variables.
   */
  disks?: number;
  /** The peg to give as the goal, if a function is called for the program. The third by default. */
  to?: number | undefined;
  /** The statements whose output is to be listed in `Run.asides`. */
  aside?: number[];
  long?: boolean | undefined;
  /** A read that finds nothing stops it. In C and C++ it would go on, with the value that it had. */
  stopsWhenDry?: boolean;
  /** A lower limit on its trace. */
  events?: number;
  /** Of its random numbers, so that a second run can go the way of the first. */
  seed?: number;
  /** It is run for its `seconds`, so the page is told as little as can be on the way. */
  isTimed?: boolean;
}

export const isHanoi = (job: Job): job is Job & { disks: number } => job.disks !== undefined;

/** A last line ends as a typed one does. */
export const asTyped = (input: string): string =>
  input.replace(/\r\n?/g, "\n").replace(/[^\n]$/, "$&\n");

export const inputOf = (job: Job): string => (isHanoi(job) ? `${job.disks}\n` : (job.input ?? ""));

export interface Said {
  message: string;
  /** By language tag, if the message is our own and not an interpreter's. */
  translations?: Record<string, string>;
  line: number | undefined;
}

export interface Crash extends Said {
  kind: "syntax" | "compile" | "runtime";
  why?: "endOfInput" | "unsupported";
}

export type Limit = "depth" | "time" | "output" | "memory";

export type Ending = { kind: "finished" } | Crash | { kind: Limit; line: number | undefined };

export const lacksInput = (ending: Ending): boolean =>
  "why" in ending && ending.why === "endOfInput";

export interface Run {
  output: string;
  /** After a failure, the calls that were open have no end. */
  tape: Tape;
  /** The statements whose values can be filled in, by number. */
  written: Record<number, Written>;
  /** What the program itself took, without the start of its interpreter. */
  seconds: number;
  /** The trace filled up, took all the time or could go no deeper, and the run was stopped there. */
  traceCut: boolean;
  /** It was too deep for the browser's own stack, before it reached our limit. */
  overflowed?: boolean;
  /** How deep it may go untraced, if that is deeper than a trace goes. */
  mostDepth?: number | undefined;
  /** What did not stop it, but can hardly have been meant. */
  remarks?: Said[];
  /** The start and the end of each stretch of `output` that is no part of the answer. */
  asides: number[];
  /** Of the program's named functions, traced or not. */
  calls: number;
  /** It read its input, or its function was given the count. Otherwise its size is its own. */
  usedDisks: boolean;
  /** How much it had printed when it first read its input. */
  readAt?: number | undefined;
  /** The call that was made for it, such as `solution(3)`. */
  called?: string | undefined;
  /** That call was of `solution`, which printed and returned no moves. */
  unreturned?: boolean | undefined;
  /** That call gave it three pegs, and their names did not tell which is the goal. */
  guessedPegs?: boolean | undefined;
  ending: Ending;
}

export const hasStarted = ({ ending: { kind } }: Run): boolean =>
  kind !== "syntax" && kind !== "compile";

/** A traced run has the usual limits, so one that was to go on past them must be made again too. */
export const isCutShort = (
  { traceCut, ending: { kind } }: Run,
  { long }: Pick<Job, "long">,
): boolean => traceCut || (long === true && (kind === "time" || kind === "output"));

/** A run whose trace was cut short, with the output and the ending of an untraced one. */
export function continued(first: Run, whole: Run): Run {
  // It only ran away further, and the first has the stack to show for it.
  if (first.ending.kind === "depth" && whole.ending.kind === "depth")
    return { ...first, traceCut: false };
  // A program that reads the clock may have gone another way this time.
  const { tape, written } = whole.output.startsWith(first.output) ? first : whole;
  return { ...whole, tape, written, traceCut: true };
}
