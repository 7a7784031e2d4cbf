// Questions on any trace. Every answer, and every wrong one on offer, is read off the run itself.

import { type Random, shuffled } from "../kit/random";
import type { Player } from "./player";
import { callText, type Source } from "./source";
import type { Frame, Moment, Trace } from "./trace";

/** A value or a call as it is written, or a place where the run could go on. */
export type Answer = string | { call: string; line: number | "top" } | { end: true };

export interface Question {
  kind: "result" | "next" | "return";
  /** Where the run stops to ask, and where it shows the answer. */
  step: bigint;
  until: bigint;
  /** The call that it is about. */
  call: string;
  right: Answer;
  options: Answer[];
}

type Draft = Pick<Question, "step" | "until" | "right"> & { wrong: (Answer | undefined)[] };

interface Stop {
  trace: Trace;
  source: Source;
  frame: Frame;
  /** Outermost first. */
  callers: Frame[];
  callees: Frame[];
  /** Calls from elsewhere in the run. */
  others: Frame[];
}

const [OF_EACH_KIND, MOST_OPTIONS, LONGEST_ANSWER] = [2, 4, 70];
/** So many steps are drawn to ask about, and the next call is looked for so many steps ahead. */
const [DRAWS, LOOK_AHEAD] = [40, 60n];

const calleesOf = (trace: Trace, frame: Frame, depth: number): Frame[] =>
  trace
    .treeAt(frame.firstStep, depth, 2)
    .find((tree) => tree.frame.firstStep === frame.firstStep)
    ?.children.map((child) => child.frame) ?? [];

function nextCall(trace: Trace, from: bigint): { moment: Moment; step: bigint } | undefined {
  for (let step = from + 1n; step <= trace.lastStep && step <= from + LOOK_AHEAD; step++) {
    const moment = trace.momentAt(step);
    if (moment.event === "call")
      return moment.callee && moment.callee.firstStep > step ? { moment, step } : undefined;
  }
  return undefined;
}

const ASKERS: Record<Question["kind"], (stop: Stop) => Draft | undefined> = {
  result({ frame, callers, callees, others }) {
    if (frame.result === undefined || frame.isRepeat) return undefined;
    const near = [...callees, ...callers.slice(-1), ...others].filter(
      ({ name }) => name === frame.name,
    );
    const isFlag = { True: "False", False: "True", true: "false", false: "true" }[frame.result];
    const wrong = [
      isFlag,
      ...near.map(({ result }) => result),
      ...(frame.parameters ?? []).map(({ value }) => value),
    ];
    return {
      step: frame.firstStep,
      until: frame.lastStep,
      right: frame.result,
      wrong: isFlag ? [isFlag] : wrong,
    };
  },
  next({ trace, source, frame, callers, callees, others }) {
    const { moment, step = 0n } = nextCall(trace, frame.firstStep) ?? {};
    if (!moment?.callee) return undefined;
    const near = [...callees, frame, ...callers.slice(-1), ...others];
    const wrong = near.map((each) => callText(source, each));
    return {
      step: frame.firstStep,
      until: step + 1n,
      right: callText(source, moment.callee),
      wrong,
    };
  },
  return({ trace, source, frame, callers }) {
    const [caller, outer] = [callers.at(-1), callers.at(-2)];
    if (!caller || frame.lastStep >= trace.lastStep) return undefined;
    const at = (waiting: Frame, callee: Frame): Answer => ({
      call: callText(source, waiting),
      line: source.lineOf(waiting, callee.site),
    });
    const elsewhere = calleesOf(trace, caller, callers.length - 1).find(
      ({ site }) => site !== frame.site,
    );
    const wrong = [
      { call: callText(source, caller), line: "top" as const },
      elsewhere && at(caller, elsewhere),
      { end: true as const },
      outer && at(outer, caller),
    ];
    return { step: frame.lastStep, until: frame.lastStep + 1n, right: at(caller, frame), wrong };
  },
};

/** In the order of the run. There may be none. */
export function questionsOn(trace: Trace, source: Source, random: Random): Question[] {
  const steps = Number(trace.lastStep < 2n ** 30n ? trace.lastStep : 2n ** 30n);
  const drawn = Array.from(
    { length: DRAWS },
    () => trace.momentAt(BigInt(random(steps + 1))).frames,
  );
  const stacks = [...new Map(drawn.map((frames) => [frames.at(-1)?.firstStep, frames])).values()];
  const others = stacks.flatMap((frames) => frames.slice(-1));
  const questions: Question[] = [];
  for (const kind of ["result", "next", "return"] as const) {
    const asked: Question[] = [];
    // A call that makes others is the better question.
    for (const frames of stacks.toSorted(
      (a, b) => Number(a.at(-1)?.isBase) - Number(b.at(-1)?.isBase),
    )) {
      const [frame, callers] = [frames.at(-1), frames.slice(0, -1)];
      if (!frame || asked.length === OF_EACH_KIND) continue;
      const call = callText(source, frame);
      const draft = ASKERS[kind]({
        trace,
        source,
        frame,
        callers,
        callees: calleesOf(trace, frame, callers.length),
        others,
      });
      if (!draft || asked.some((other) => other.call === call)) continue;
      const { wrong, ...rest } = draft;
      const fit = [draft.right, ...wrong].filter(
        (it): it is Answer =>
          it !== undefined && (typeof it !== "string" || it.length <= LONGEST_ANSWER),
      );
      const keys = fit.map((it) => JSON.stringify(it));
      const options = fit
        .filter((_, at) => keys.indexOf(keys[at] ?? "") === at)
        .slice(0, MOST_OPTIONS);
      if (options.length > 1 && options[0] === draft.right)
        asked.push({ ...rest, kind, call, options: shuffled(options, random) });
    }
    questions.push(...asked);
  }
  return questions.sort((a, b) => Number(a.step - b.step));
}

/** Asks in turn, and holds the player at each question until it is answered. */
export class Prediction {
  index = 0;
  score = 0;
  chosen: Answer | undefined;

  constructor(
    readonly player: Player,
    readonly questions: Question[],
  ) {
    this.#ask();
  }

  get question(): Question | undefined {
    return this.questions[this.index];
  }

  choose(answer: Answer): void {
    const { question, player } = this;
    if (!question || this.chosen !== undefined) return;
    this.chosen = answer;
    this.score += Number(answer === question.right);
    this.release();
    player.seek(question.until - 1n);
    player.stepInto(1);
  }

  next(): void {
    this.index += 1;
    this.chosen = undefined;
    this.#ask();
  }

  release(): void {
    this.player.setPace({ until: undefined });
  }

  #ask(): void {
    const { question, player } = this;
    if (!question) return;
    player.seek(question.step);
    player.setPace({ until: question.step });
  }
}
