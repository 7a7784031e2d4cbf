import { type Broken, type Puzzle, positionAt, replay } from "#bindings";
import type { Position } from "../public/types";
import { pack } from "../wasm/solution";
import type { Animated } from "./clock";
import type { Flight } from "./player";

const FLIGHT_SECONDS = 0.45;
/** A held disk is already off its peg, and a refused one is already over the other. */
const [LIFTED, OVER_TARGET] = [0.12, 0.3];

/** A tower played by hand. The core judges every move. */
export class Hand implements Animated {
  readonly moves: number[] = [];
  position: Position;
  /** The peg whose top disk is picked up. */
  held: number | undefined;
  flight: Flight | undefined;
  /** Why the latest attempt was refused. */
  broken: Broken | undefined;

  constructor(readonly puzzle: Puzzle) {
    this.position = positionAt(puzzle, 0);
  }

  get solved(): boolean {
    return this.position[this.puzzle.to]?.length === this.puzzle.disks;
  }

  get moving(): boolean {
    return this.flight !== undefined;
  }

  /** Picks up from a peg, or puts down on it. */
  touch(peg: number): void {
    const from = this.held;
    this.held = this.flight = this.broken = undefined;
    const move = pack({ disk: 0, from: from ?? peg, to: peg });
    const { position, broken } = replay(this.puzzle, this.position, Uint16Array.of(move));
    if (broken?.rule === "samePeg") {
      if (from === undefined) this.held = peg;
    } else if (broken) {
      this.broken = broken;
      if (from !== undefined)
        this.flight = { count: 1, from: peg, to: from, fraction: OVER_TARGET };
    } else {
      this.moves.push(move);
      this.position = position;
      this.flight = { count: 1, from: from ?? peg, to: peg, fraction: LIFTED };
    }
  }

  tick(seconds: number): void {
    if (!this.flight) return;
    const fraction = this.flight.fraction + seconds / FLIGHT_SECONDS;
    this.flight = fraction < 1 ? { ...this.flight, fraction } : undefined;
  }
}
