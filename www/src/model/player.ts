import type { Index, Position } from "../public/types";
import type { Animated } from "./clock";
import { clamp } from "./numbers";
import type { MoveRange } from "./readers";
import type { Frame, Moment, Timeline } from "./timeline";

/** The top `count` disks of peg `to`, drawn on their way there. */
export interface Flight {
  count: number;
  from: number;
  to: number;
  fraction: number;
}

export type Direction = 1 | -1;

export interface Pace {
  /** Moves or lines a second. */
  speed: number;
  by: "move" | "line";
  /** Moves `first` to `last`, played again and again. */
  loop?: MoveRange | undefined;
  /** The step at which playback stops, if not the last. */
  until?: bigint | undefined;
}

export interface Cursor {
  timeline: Timeline;
  step: bigint;
  moment: Moment;
  racing: boolean;
}

const RACED_CALL_SECONDS = 2;
const BEAT_SECONDS = 0.15;
/** Any faster and a flight lasts too few frames to be seen. */
const FASTEST_FLIGHT = 16;
const BLOCK_SECONDS = 1;
const LOOP_REST_SECONDS = 0.6;

/**
 * A cursor on a timeline. A step takes effect at once, and a flight only draws how it came about,
 * so no input at any instant can leave the board and the counter apart.
 */
export class Player implements Animated {
  playing = false;
  #step = 0n;
  #moment: Moment;
  #lifted: Omit<Flight, "fraction"> | undefined;
  /** How much of the present step has been shown, from 0 to 1. */
  #shown = 1;
  /** How long a step takes to show when it is not paced by playback. */
  #seconds = 1;
  #played = 0;

  constructor(
    readonly timeline: Timeline,
    public pace: Pace,
  ) {
    this.#moment = timeline.momentAt(0n);
  }

  get step(): bigint {
    return this.#step;
  }

  get moment(): Moment {
    return this.#moment;
  }

  get move(): bigint {
    return this.#moment.moves;
  }

  get position(): Position {
    return this.timeline.positionAt(this.move);
  }

  get flight(): Flight | undefined {
    return this.#lifted && this.#shown < 1 ? { ...this.#lifted, fraction: this.#shown } : undefined;
  }

  get moving(): boolean {
    return this.playing || this.flight !== undefined;
  }

  /** Too fast to follow call by call. */
  get racing(): boolean {
    return this.playing && this.pace.speed > 4;
  }

  /** Changes when the counter should: with each step, or when steps blur, as often as it can be read. */
  get beat(): string {
    const blurs = this.playing && this.pace.speed > FASTEST_FLIGHT;
    return blurs
      ? `blur ${Math.floor(this.#played / BEAT_SECONDS)}`
      : `${this.#step} ${this.playing}`;
  }

  /** Where the panels stand. In a race, that is the start of the smallest call slow enough to read. */
  get seen(): Cursor {
    const { timeline, pace, racing } = this;
    const size = ({ moves, firstStep, lastStep }: Frame): bigint =>
      pace.by === "move" ? moves : lastStep - firstStep;
    const { frames } = this.#moment;
    const depth = racing
      ? frames.findIndex((frame) => size(frame) < pace.speed * RACED_CALL_SECONDS)
      : -1;
    const frame = frames[depth];
    if (!frame) return { timeline, step: this.#step, moment: this.#moment, racing };
    const moment: Moment = {
      event: "enter",
      site: 0,
      moves: this.move,
      frames: frames.slice(0, depth + 1),
      callee: undefined,
    };
    return { timeline, step: frame.firstStep, moment, racing };
  }

  /** What the call that is up next, or has just returned, carries, if that is all it really does. */
  get block(): Omit<Flight, "fraction"> | undefined {
    const { event, callee, moves } = this.#moment;
    if (!callee?.call || callee.lastStep > this.timeline.lastStep) return undefined;
    const { disks: count, from, to } = callee.call;
    const before = event === "call" ? moves : moves - callee.moves;
    const top = (k: bigint, peg: number): number[] =>
      this.timeline.positionAt(k)[peg]?.slice(-count) ?? [];
    const [lifted, landed] = [top(before, from), top(before + callee.moves, to)];
    const whole = count > 0 && lifted.length === count && String(lifted) === String(landed);
    return whole && from !== to ? { count, from, to } : undefined;
  }

  get atEnd(): boolean {
    return this.#step === this.timeline.lastStep;
  }

  play(): void {
    if (this.playing) return;
    const { first = 1n, last = this.timeline.length } = this.pace.loop ?? {};
    const finished = this.pace.by === "move" ? this.move >= last : this.atEnd || this.move > last;
    if (finished || this.move < first - 1n) this.seekMove(first - 1n);
    if (!this.flight) this.#shown = 1;
    this.playing = true;
  }

  /** A disk in flight still lands. */
  pause(): void {
    this.playing = false;
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  seek(step: bigint): void {
    this.pause();
    this.#jump(step);
  }

  seekMove(k: Index): void {
    this.seek(this.timeline.stepOfMove(k));
  }

  /** One move or one line, as the pace says. */
  stepOnce(direction: Direction): void {
    this.pause();
    this.#travel(this.#stepAfter(BigInt(direction)));
  }

  stepInto(direction: Direction): void {
    this.pause();
    this.#travel(this.#step + BigInt(direction));
  }

  /** Takes a whole call on trust: its disks travel as one block. */
  stepOver(direction: Direction): void {
    const { event, callee } = this.#moment;
    if (!callee || event !== (direction > 0 ? "call" : "resume")) {
      this.stepInto(direction);
      return;
    }
    this.seek(direction > 0 ? callee.lastStep + 1n : callee.firstStep - 1n);
    const { block } = this;
    if (block) this.#lift(block.count, block.from, block.to, direction, BLOCK_SECONDS);
  }

  stepOut(direction: Direction): void {
    const { firstStep = 0n, lastStep = this.timeline.lastStep } = this.#moment.frames.at(-1) ?? {};
    this.seek(direction > 0 ? lastStep + 1n : firstStep - 1n);
  }

  tick(seconds: number): void {
    if (!this.playing) {
      this.#shown = Math.min(1, this.#shown + seconds / this.#seconds);
      return;
    }
    this.#played += seconds;
    this.#shown += seconds * this.pace.speed;
    if (this.#shown < 1) return;
    const { loop, speed, until = this.timeline.lastStep } = this.pace;
    const end = loop ? this.timeline.stepOfMove(loop.last) : until;
    if (this.#step < end) {
      const due = Math.floor(this.#shown);
      const carried = this.#shown - due;
      this.#travel(clamp(this.#stepAfter(BigInt(due)), 0n, end));
      this.#shown = carried;
      if (speed > FASTEST_FLIGHT) this.#lifted = undefined;
      if (this.atEnd && !loop) this.pause();
    } else if (!loop) {
      this.pause();
    } else if (this.#shown >= 1 + LOOP_REST_SECONDS * speed) {
      this.#jump(this.timeline.stepOfMove(loop.first - 1n));
      this.#shown = 1 - LOOP_REST_SECONDS * speed;
    }
  }

  #stepAfter(count: bigint): bigint {
    if (this.pace.by === "line") return this.#step + count;
    const k = this.move + count;
    const { length, lastStep } = this.timeline;
    return k > length ? lastStep : this.timeline.stepOfMove(k < 0n ? 0n : k);
  }

  #jump(step: bigint): void {
    this.#step = clamp(step, 0n, this.timeline.lastStep);
    this.#moment = this.timeline.momentAt(this.#step);
    this.#lifted = undefined;
    this.#shown = 1;
  }

  /** A jump that is drawn as a flight if it makes or takes back exactly one move. */
  #travel(step: bigint): void {
    const before = this.move;
    this.#jump(step);
    const made = this.move - before;
    if (made !== 1n && made !== -1n) return;
    const { from, to } = this.timeline.moveAt(made > 0n ? this.move : before);
    this.#lift(1, from, to, made > 0n ? 1 : -1, clamp(1 / this.pace.speed, 0.2, 0.6));
  }

  #lift(count: number, from: number, to: number, direction: Direction, seconds: number): void {
    this.#lifted = direction > 0 ? { count, from, to } : { count, from: to, to: from };
    this.#shown = 0;
    this.#seconds = seconds;
  }
}
