// The whole public surface. This file imports nothing, because it ships as the type declarations.

/** A bigint or a safe integer. Anything out of range throws a `RangeError` that names the range. */
export type Index = bigint | number;

/** Disk 1 is the smallest. Pegs are 0, 1, 2. */
export interface Move {
  disk: number;
  from: number;
  to: number;
}

/** "Move disks 1 to `disks` from `from` to `to`, using `via`." */
export interface Call {
  disks: number;
  from: number;
  to: number;
  via: number;
}

/** For each peg, its disks from bottom to top. */
export type Position = number[][];

export interface SolveOptions {
  /** 0 to 100. */
  disks: number;
  /** The first peg by default. */
  from?: number;
  /** The last peg by default. */
  to?: number;
}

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
}

export interface HanoiTower extends HTMLElement {
  /** Resolves once the element shows its attributes. */
  readonly ready: Promise<void>;
  /** How many moves are made. Setting it pauses and seeks. */
  get move(): bigint;
  set move(k: Index);
  readonly position: Position;
  play(): void;
  pause(): void;
}

declare global {
  var Hanoi: HanoiApi;

  interface HTMLElementTagNameMap {
    "hanoi-tower": HanoiTower;
  }

  interface GlobalEventHandlersEventMap {
    /** The number of moves made has changed. Fast playback makes many moves for one event. */
    "hanoi-move": CustomEvent<{ move: bigint }>;
  }
}
