// A recorded run, as hanoi-trace answers for it.

import { type CallFacts, type Printed, Recorded, type Saving, type Shown } from "#bindings";
import type { Tape } from "./tape";
import { type Frame, type Moment, movesWithin, type Trace, type Tree } from "./trace";
import { filledIn, type Piece, type Written } from "./written";

export interface RecordedFrame extends Frame {
  /** Its place among the calls, from 1. */
  number: number;
  facts: CallFacts;
}

/**
 * Wasm memory is freed by hand, and nothing says when a run has left the screen. So the runs that
 * were asked about longest ago give theirs up, and are recorded again from their tape if need be.
 */
const held = new Map<Recording, Recorded>();
const [MOST_HELD, MOST_HELD_WORDS] = [24, 6_000_000];
/** Frames are kept for their identity and for speed, up to this many. */
const MOST_FRAMES = 20_000;

export class Recording {
  readonly lastStep: number;
  readonly calls: number;
  readonly greatestDepth: number;
  readonly hasRepeats: boolean;
  readonly saving: Saving | undefined;
  readonly #frames = new Map<number, RecordedFrame>();

  /** A run that is not finished ends inside the calls that were open. */
  constructor(
    readonly tape: Tape,
    readonly isFinished: boolean,
    readonly written: Record<number, Written> = {},
    /** The run that this one is the memo's version of. */
    readonly plain?: Recording,
  ) {
    [this.lastStep, this.calls, this.greatestDepth, this.hasRepeats, this.saving] =
      this.wasm.summary();
  }

  get wasm(): Recorded {
    const { tape, isFinished, plain } = this;
    const wasm =
      held.get(this) ??
      plain?.wasm.memoized() ??
      new Recorded(tape.words, tape.texts.join("\n"), isFinished);
    held.delete(this);
    let words = tape.words.length;
    for (const [at, [other, its]] of [...held].reverse().entries()) {
      words += other.tape.words.length;
      if (at < MOST_HELD && words <= MOST_HELD_WORDS) continue;
      held.delete(other);
      its.free();
    }
    held.set(this, wasm);
    return wasm;
  }

  memoized(): Recording {
    return new Recording(this.tape, this.isFinished, this.written, this);
  }

  frame(number: number): RecordedFrame {
    const known = this.#frames.get(number);
    if (known) return known;
    const facts = this.wasm.call(number);
    const frame = {
      number,
      facts,
      name: facts.name,
      site: facts.site,
      isBase: facts.inside === 0,
      firstStep: BigInt(facts.firstStep),
      lastStep: BigInt(facts.lastStep),
      moves: BigInt(facts.moves),
      parameters: facts.arguments.map(([name, value]) => ({ name, value })),
      result: facts.result,
      isRepeat: facts.original > 0,
    };
    if (this.#frames.size === MOST_FRAMES) this.#frames.clear();
    this.#frames.set(number, frame);
    return frame;
  }

  /** Of the main program, for 0. */
  callees(number: number): number[] {
    return [...this.wasm.callees(number)];
  }

  /** The latest stretches of the output. */
  printed(step: bigint, most: number): Printed[] {
    return this.wasm.printed(Number(step), most);
  }

  /** An open call's variables, and its statement with the values that it has so far. */
  held(
    step: bigint,
    call: number,
    callText: (call: number) => string | undefined,
  ): { variables: Shown[]; line: Piece[] | undefined } {
    const [variables, statement, sites] = this.wasm.frame(Number(step), call);
    const written = this.written[statement ?? -1];
    return { variables, line: written && filledIn(written, { variables, sites, callText }) };
  }

  /** `dress` may add what a layer above knows of each call. */
  trace<F extends Frame>(dress: (frame: RecordedFrame) => F): Trace<F> {
    const moveSteps = this.wasm.moveSteps();
    const dressed = new WeakMap<RecordedFrame, F>();
    const frameOf = (number: number): F => {
      const frame = this.frame(number);
      if (!dressed.has(frame)) dressed.set(frame, dress(frame));
      return dressed.get(frame) as F;
    };
    const pathTo = (call: number): number[] => {
      const path: number[] = [];
      for (let at = call; at > 0; at = this.frame(at).facts.caller) path.push(at);
      return path.reverse();
    };
    const treesOf = (calls: number[], levels: number): Tree<F>[] =>
      calls.map((call) => ({
        frame: frameOf(call),
        children: levels > 1 ? treesOf(this.callees(call), levels - 1) : [],
      }));
    return {
      length: BigInt(moveSteps.length),
      lastStep: BigInt(this.lastStep),
      greatestDepth: this.greatestDepth,
      stepOfMove: (k) => BigInt(moveSteps[Number(movesWithin(k, moveSteps.length)) - 1] ?? 0),
      momentAt: (step): Moment<F> => {
        const { action, line, moves, call, callee, paused } = this.wasm.step(Number(step));
        const frames = pathTo(call).map(frameOf);
        return {
          event: action,
          site: line,
          moves: BigInt(moves),
          frames,
          callee: callee ? frameOf(callee) : undefined,
          paused,
        };
      },
      treeAt: (step, depth, levels) => {
        const top = depth
          ? pathTo(this.wasm.step(Number(step)).call).slice(depth, depth + 1)
          : this.callees(0);
        return levels > 0 ? treesOf(top, levels) : [];
      },
    };
  }
}

/** A run that moves nothing outside itself, so that its steps are what is counted and played. */
export function stepsOf(recording: Recording): Trace<RecordedFrame> {
  const trace = recording.trace((frame) => ({ ...frame, moves: frame.lastStep - frame.firstStep }));
  return {
    ...trace,
    countsSteps: true,
    length: trace.lastStep,
    stepOfMove: (k) => movesWithin(k, recording.lastStep),
    momentAt: (step) => ({ ...trace.momentAt(step), moves: step }),
  };
}
