// A run of a student's program: what an engine is given, and what it hands back.

export const LIMITS = {
  seconds: 5,
  /** Calls open at once. Wrappers such as decorators can fill the browser's own stack sooner. */
  depth: 200,
  /** Characters. Twenty disks take 4 million as judge pairs, and 25 million as sentences. */
  output: 40_000_000,
  megabytes: 256,
  /** Characters. */
  source: 100_000,
  /** A traced run stops here. */
  events: 200_000,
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

export function limitsOf({ disks, long }: Pick<Job, "disks" | "long">): typeof LIMITS {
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
  disks: number;
  /** Without it there are no events. */
  traced: boolean;
  /** The peg to give as the goal, if a function is called for the program. The third by default. */
  to?: number | undefined;
  /** The statements whose output is to be listed in `Run.asides`. */
  aside?: number[];
  long?: boolean | undefined;
}

export type RunEvent =
  /** `line` is that of the definition. The values are short display text. */
  | { kind: "call"; name: string; parameters: [name: string, value: string][]; line: number }
  /** A statement is about to run. Its number is the same in every run of one source. */
  | { kind: "line"; line: number; statement: number }
  | { kind: "return" }
  /** `output.slice(0, end)` has now been printed. */
  | { kind: "print"; end: number }
  /** The running statement gathered something other than a number, perhaps a move to print later. */
  | { kind: "keep" }
  /** Weaker evidence of the same: it joined text, or made a longer text or list from a shorter. */
  | { kind: "join" };

export interface Crash {
  kind: "syntax" | "runtime";
  message: string;
  line: number | undefined;
}

export type Limit = "depth" | "time" | "output" | "memory";

export type Ending = { kind: "finished" } | Crash | { kind: Limit; line: number | undefined };

export interface Run {
  output: string;
  /** After a failure, the calls that were open have no `return`. */
  events: RunEvent[];
  /** The trace filled up or took all the time, and the run was stopped there. */
  traceCut: boolean;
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
