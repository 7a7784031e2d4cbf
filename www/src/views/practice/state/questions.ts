// Questions on a run of the classic recursion. Every answer is read off the run itself.

import type { Call } from "#bindings";
import { range } from "../../../kit/numbers";
import { type Random, shuffled } from "../../../kit/random";
import type { Strings } from "../../../locales";
import type { TowerFrame, TowerTrace } from "../../../tower/trace";
import type { Moment } from "../../../trace/trace";
import type { Position } from "../../../wasm/moves";

export const QUESTION_KINDS = ["move", "arguments", "return", "depth", "count", "board"] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

/** What a student who chooses an option probably believes. */
type Belief = keyof Strings["practice"]["beliefs"];

/** Where control may go besides a statement's site. */
export const [TO_TOP, TO_MAIN] = [-1, -2];

export interface Option {
  /**
   * By kind: disk, from, to; n, from, via, to; a site; a number; a number; the peg of each disk from
   * the smallest.
   */
  answer: number[];
  belief: Belief;
}

export interface Question {
  kind: QuestionKind;
  /** Where the run stops to ask, and where it has shown the answer. */
  step: bigint;
  until: bigint;
  /** The move that a question of depth is about. */
  move?: bigint;
  options: Option[];
}

type Draft = Pick<Question, "until" | "move"> & Partial<Record<Belief, number[]>>;
interface Stop extends Moment<TowerFrame> {
  step: bigint;
  frame: TowerFrame;
  call: Call;
  trace: TowerTrace;
}

const pegsByDisk = (position: Position): number[] =>
  range(1, position.flat().length).map((disk) =>
    position.findIndex((stack) => stack.includes(disk)),
  );

/**
 * Result files depend on the order of the keys in each draft: it decides which options are kept, and
 * where the shuffle puts them.
 */
const ASKERS: Record<QuestionKind, (stop: Stop) => Draft | false> = {
  move({ event, moves, trace, call: { disks, from, to, via } }) {
    if (event !== "enter" || disks < 2) return false;
    const next = trace.moveAt(moves + 1n);
    return {
      until: trace.stepOfMove(moves + 1n),
      right: [next.disk, next.from, next.to],
      movesFirst: [disks, from, to],
      parity: [1, from, next.to === to ? via : to],
      oneLevel: [disks - 1, from, via],
    };
  },
  arguments({ event, step, trace, call: { disks, from, to, via } }) {
    const next =
      disks >= 2 &&
      (event === "enter" || event === "move") &&
      trace.momentAt(step + 1n).callee?.call;
    if (!next) return false;
    return {
      until: step + 2n,
      right: [next.disks, next.from, next.via, next.to],
      samePegs: [disks - 1, from, via, to],
      otherCall: event === "enter" ? [disks - 1, via, from, to] : [disks - 1, from, to, via],
      sameSize: [disks, next.from, next.via, next.to],
    };
  },
  return: ({ event, step, frames, frame, call }) =>
    event === "return" &&
    frames.length >= 2 &&
    call.disks >= 1 && {
      until: step + 1n,
      right: [frame.site],
      loop: [TO_TOP],
      endsAll: [TO_MAIN],
      otherLine: [2 - frame.site],
    },
  depth({ event, moves, trace }) {
    const move = moves + 1n;
    if (event !== "move" || move > trace.length) return false;
    const until = trace.stepOfMove(move);
    const depth = trace.momentAt(until).frames.length;
    // At depth 1, believing in a single copy would give the right answer.
    if (depth === 1) return false;
    const entered = range(1, Number(until)).filter(
      (at) => trace.momentAt(BigInt(at)).event === "enter",
    );
    return {
      until,
      move,
      right: [depth],
      oneCopy: [1],
      neverReturn: [entered.length],
      alwaysFull: [trace.greatestDepth],
    };
  },
  count: ({ event, frame, call: { disks } }) =>
    event === "enter" &&
    disks >= 2 && {
      until: frame.lastStep,
      right: [Number(frame.moves)],
      oneEach: [disks],
      noMinusOne: [2 ** disks],
      twiceEach: [2 * disks],
      oneLevel: [1],
    },
  board({ event, moves, frame, trace, call: { disks, to, via } }) {
    if (event !== "enter" || disks < 2) return false;
    const now = pegsByDisk(trace.positionAt(moves));
    const moved = (test: (disk: number) => boolean, peg: number): number[] =>
      now.map((at, index) => (test(index + 1) ? peg : at));
    return {
      until: frame.lastStep,
      right: pegsByDisk(trace.positionAt(moves + frame.moves)),
      spareAsGoal: moved((disk) => disk <= disks, via),
      onlyLargest: moved((disk) => disk === disks, to),
      onlySmallest: moved((disk) => disk === 1, to),
    };
  },
};

const MOST_OPTIONS = 4;

/**
 * One of each kind, in the order of the run. Result files depend on which are chosen, and so on the
 * order of the kinds and on the solver's step numbers.
 */
export function questionsOn(trace: TowerTrace, random: Random): Question[] {
  const steps = range(1, Number(trace.lastStep)).map(BigInt);
  const questions = QUESTION_KINDS.flatMap((kind) => {
    for (const step of shuffled(steps, random)) {
      const moment = trace.momentAt(step);
      const frame = moment.frames.at(-1);
      const draft =
        frame?.call && ASKERS[kind]({ ...moment, step, frame, call: frame.call, trace });
      if (!draft) continue;
      const { until, move, ...answers } = draft;
      // Where a mistaken belief happens to give the right answer, it is no option of its own.
      const distinct: Option[] = [];
      for (const [belief, answer] of Object.entries(answers) as [Belief, number[]][]) {
        const isNew = distinct.every((other) => String(other.answer) !== String(answer));
        if (isNew && distinct.length < MOST_OPTIONS) distinct.push({ belief, answer });
      }
      return { kind, step, until, move, options: shuffled(distinct, random) };
    }
    return [];
  });
  return questions.sort((a, b) => Number(a.step - b.step));
}
