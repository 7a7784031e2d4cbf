// A run of a student's program: what an engine is given, and what it hands back.

export const LIMITS = {
  seconds: 5,
  /** Calls open at once. Wrappers such as decorators can fill the browser's own stack sooner. */
  depth: 200,
  /** Characters. Twenty disks as judge pairs take 4,194,308. */
  output: 8_000_000,
  megabytes: 256,
  /** Characters. */
  source: 100_000,
  /** The trace stops here, and the run goes on. */
  events: 200_000,
} as const;

/** The `name` of the error when the page does not allow the engine's frame, worker or wasm. */
export const ENGINE_BLOCKED = "EngineBlocked";

export interface Engine {
  /**
   * Jobs run in turn, each in a fresh interpreter. Rejects with the signal's reason, with an error
   * named `ENGINE_BLOCKED`, or with a `RangeError` if the source is over its limit.
   */
  run(job: Job, signal: AbortSignal): Promise<Run>;
  /** Frees the frame and the worker, and aborts unfinished jobs. A later job starts them again. */
  stop(): void;
}

export interface Job {
  source: string;
  disks: number;
  /** Without it there are no events. */
  traced: boolean;
}

export type RunEvent =
  /** `line` is that of the definition. The values are short display text. */
  | { kind: "call"; name: string; parameters: [name: string, value: string][]; line: number }
  /** A statement is about to run. */
  | { kind: "line"; line: number }
  | { kind: "return" }
  /** `output.slice(0, end)` has now been printed. */
  | { kind: "print"; end: number }
  /** The running statement gathered something other than a number, perhaps a move to print later. */
  | { kind: "keep" };

export type Ending =
  | { kind: "finished" }
  | { kind: "syntax" | "runtime"; message: string; line: number | undefined }
  | { kind: "depth" | "time" | "output" | "memory"; line: number | undefined };

export interface Run {
  output: string;
  /** After a failure, the calls that were open have no `return`. */
  events: RunEvent[];
  traceCut: boolean;
  /** Of the program's named functions, traced or not. */
  calls: number;
  /** It read its input, or its function was given the count. Otherwise its size is its own. */
  usedDisks: boolean;
  /** The call that was made for it, such as `solution(3)`. */
  called?: string;
  ending: Ending;
}
