// The whole public surface. This file imports nothing, because it ships as the type declarations.

/** A bigint or a safe integer. Anything out of range throws a `RangeError` that names the range. */
export type Index = bigint | number;

/** Disk 1 is the smallest. Pegs are 0, 1, 2, … */
export interface Move {
  disk: number;
  from: number;
  to: number;
}

/** "Move `disks` disks from `from` to `to`, using `via`." On more pegs, `via` is the first spare. */
export interface Call {
  disks: number;
  from: number;
  to: number;
  via: number;
}

/** For each peg, its disks from bottom to top. */
export type Position = number[][];

export interface Rules {
  /** 3 to 6. */
  pegs?: number;
  /** Any but `classic` needs three pegs. */
  rule?: "classic" | "adjacent" | "cyclic";
}

export interface SolveOptions extends Rules {
  /** 0 to 100, or to 64 under other rules. It may be left out if a position is given. */
  disks?: number;
  /** The first peg by default. */
  from?: number;
  /** The last peg by default. */
  to?: number;
  /** In place of `from`, under the classic rules. */
  start?: Position;
  /** In place of `to`, under the classic rules. */
  goal?: Position;
}

/** What is left out is inferred from the text. */
export interface CheckOptions extends Rules {
  disks?: number;
  from?: number;
  /** Any other peg than the start will do by default. */
  to?: number;
}

export interface Report {
  /** `solved` is legal but longer than `optimal`. `error` and `timeout` are for code alone. */
  verdict:
    | "optimal"
    | "solved"
    | "wrong-peg"
    | "incomplete"
    | "illegal"
    | "wrong-count"
    | "unreadable"
    | "error"
    | "timeout";
  disks: number;
  /** How many were read. */
  moves: number;
  /** The first illegal move. */
  failedAt: number | null;
  /** For people, in English or Korean. Its wording may change. */
  message: string;
}

export interface RunOptions {
  language: "python" | "javascript" | "c" | "cpp" | "java";
  source: string;
  /** The program's input. The element's own number of disks by default. */
  disks?: number;
}

export interface TraceOptions {
  language: RunOptions["language"];
  source: string;
  /** Its standard input. Empty by default. */
  input?: string;
}

/** Values are written as the program's language writes them, and long ones are cut short with "…". */
export interface TracedCall {
  name: string;
  args: string[];
  /** `null` if there is none. */
  result: string | null;
  calls: TracedCall[];
}

export interface Traced {
  ending: "finished" | "error" | "timeout" | "unsupported";
  /** All that it printed. */
  output: string;
  /** Where it went wrong. */
  line: number | null;
  /** For people, in English or Korean. Its wording may change. */
  message: string;
  /** The outermost calls. Of a run that is too long to trace, those up to where the trace stops. */
  calls: TracedCall[];
}

export interface Score {
  /** The title of the homework. */
  homework: string;
  /** Their ID. */
  student: string;
  score: number;
  outOf: number;
}

export type Result = (Report & { view: "check" | "code" }) | (Score & { view: "practice" });

/** Move k counts from 1; position k is the board after k moves. There is nothing to free. */
export interface Solution extends Iterable<Move> {
  readonly length: bigint;
  moveAt(k: Index): Move;
  positionAt(k: Index): Position;
  /** The calls that are open during move k, outermost first. */
  stackAt(k: Index): Call[];
  /**
   * Writes the moves after position `start`, each as `disk << 8 | from << 4 | to`, until the buffer
   * or the solution ends. Returns how many.
   */
  fill(start: Index, buffer: Uint16Array): number;
}

export interface HanoiApi {
  /** Wait for this before calling anything else. It rejects if WebAssembly cannot start. */
  readonly ready: Promise<void>;
  solve(options: SolveOptions): Solution;
  /** Checks what a program printed. */
  check(text: string, options?: CheckOptions): Report;
}

export interface HanoiTower extends HTMLElement {
  /** Resolves once the element shows its attributes. */
  readonly ready: Promise<void>;
  /** How many moves are made, or steps in a program with no pegs. Setting it pauses and seeks. */
  get move(): bigint;
  set move(k: Index);
  readonly position: Position;
  play(): void;
  pause(): void;
  /** Shows a program in the Code view and runs it. If it is stopped, the promise rejects. */
  run(program: RunOptions): Promise<Report>;
  /** Shows any program in the Code view and runs it, and judges nothing. It rejects as `run` does. */
  trace(program: TraceOptions): Promise<Traced>;
}

declare global {
  var Hanoi: HanoiApi;

  interface HTMLElementTagNameMap {
    "hanoi-tower": HanoiTower;
  }

  interface GlobalEventHandlersEventMap {
    /** The number of moves made has changed. Fast playback makes many moves for one event. */
    "hanoi-move": CustomEvent<{ move: bigint }>;
    "hanoi-result": CustomEvent<Result>;
  }
}
