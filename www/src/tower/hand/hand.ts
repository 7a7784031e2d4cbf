import { type Advice, advise, type Broken, type Puzzle, positionAt, replay } from "#bindings";
import type { Animated } from "../../kit/clock";
import { type Position, pack, unpack } from "../../wasm/moves";
import { listedTrace } from "../listed";
import type { Flight } from "../player";
import type { TowerTrace } from "../trace";

const FLIGHT_SECONDS = 0.45;
/** A held disk is already off its peg, and a dropped or refused one is already over the other. */
const [LIFTED, OVER_TARGET, DROPPED] = [0.12, 0.3, 0.66];

/** A tower played by hand. The core judges every move. */
export class Hand implements Animated {
  /** Packed. */
  readonly moves: number[] = [];
  readonly undone: number[] = [];
  position: Position = [];
  /** The peg whose top disk is picked up. */
  held: number | undefined;
  /** Where on the board that disk is being dragged. */
  dragged: { x: number; y: number } | undefined;
  flight: Flight | undefined;
  /** Why the latest attempt was refused. */
  broken: Broken | undefined;
  /** How much has been given away about the next move: nothing, its subgoal, or the move. */
  hint = 0;
  #advice: Advice | undefined;

  constructor(readonly puzzle: Puzzle) {
    this.#settle(positionAt(puzzle, 0));
  }

  /** It may take a search, which a game that is only being replayed does without. */
  get advice(): Advice {
    this.#advice ??= advise(this.puzzle, this.position);
    return this.#advice;
  }

  get solved(): boolean {
    return this.advice.remaining === 0n;
  }

  /** The moves so far. */
  get trace(): TowerTrace {
    return listedTrace(this.puzzle, Uint16Array.from(this.moves));
  }

  get moving(): boolean {
    return this.flight !== undefined;
  }

  /** Picks up from a peg, or puts down on it. */
  touch(peg: number): void {
    const [from, dropped] = [this.held, this.dragged !== undefined];
    this.release();
    const broken = this.play(from ?? peg, peg);
    if (broken?.rule === "samePeg") {
      if (from === undefined) this.held = peg;
    } else if (broken) {
      this.broken = broken;
      if (from !== undefined)
        this.flight = { count: 1, from: peg, to: from, fraction: OVER_TARGET };
    } else {
      this.undone.length = 0;
      this.flight = { count: 1, from: from ?? peg, to: peg, fraction: dropped ? DROPPED : LIFTED };
    }
  }

  /** Makes the next move of the shortest way, if there is one. */
  advance(): boolean {
    const { next } = this.advice;
    this.release();
    if (next) for (const peg of [next.from, next.to]) this.touch(peg);
    return Boolean(next);
  }

  drag(to: { x: number; y: number }): void {
    this.dragged = to;
  }

  moreHint(): void {
    this.hint += 1;
  }

  showMove(): void {
    this.hint = 2;
  }

  /** The moves can be made again by `redo`. */
  restart(): void {
    while (this.moves.length > 0) this.undo();
    this.release();
  }

  release(): void {
    this.held = this.dragged = this.flight = this.broken = undefined;
  }

  /** Makes a move at once, unless it breaks a rule. */
  play(from: number, to: number): Broken | undefined {
    const move = pack({ disk: this.position[from]?.at(-1) ?? 0, from, to });
    const { position, broken } = replay(this.puzzle, this.position, Uint16Array.of(move));
    if (broken) return broken;
    this.moves.push(move);
    this.#settle(position);
    return undefined;
  }

  undo(): void {
    const move = this.moves.pop();
    if (move === undefined) return;
    this.undone.push(move);
    this.release();
    this.#settle(
      replay(this.puzzle, positionAt(this.puzzle, 0), Uint16Array.from(this.moves)).position,
    );
    const { from, to } = unpack(move);
    this.flight = { count: 1, from: to, to: from, fraction: 0 };
  }

  redo(): void {
    const move = this.undone.pop();
    if (move === undefined) return;
    const { from, to } = unpack(move);
    this.release();
    this.play(from, to);
    this.flight = { count: 1, from, to, fraction: 0 };
  }

  tick(seconds: number): void {
    if (!this.flight) return;
    const fraction = this.flight.fraction + seconds / FLIGHT_SECONDS;
    this.flight = fraction < 1 ? { ...this.flight, fraction } : undefined;
  }

  #settle(position: Position): void {
    this.position = position;
    this.#advice = undefined;
    this.hint = 0;
  }
}
