// Questions on any trace. Every answer, and every wrong one on offer, is read off the run itself.

import { type Random, shuffled } from "../kit/random";
import { callText, type Source } from "./source";
import type { Frame, Moment, Trace } from "./trace";

/** A value or a call as it is written, or a place where the run could go on. */
export type Answer = string | { call: string; line: number | "top" } | { end: true };

/** What whoever chooses a wrong answer has probably taken for the right one. */
export type Confusion =
  | "oppositeTruth"
  | "innerValue"
  | "outerValue"
  | "otherValue"
  | "argumentAsValue"
  | "laterCall"
  | "sameCall"
  | "callElsewhere"
  | "loop"
  | "otherLine"
  | "endsAll"
  | "skipsCaller";

type Wrong = [Answer | undefined, Confusion];

export interface Question {
  kind: "result" | "next" | "return";
  /** Where the run stops to ask, and where it shows the answer. */
  step: bigint;
  until: bigint;
  /** The call that it is about. */
  call: string;
  right: Answer;
  options: Answer[];
  confusions: Map<Answer | undefined, Confusion>;
}

type Draft = Pick<Question, "step" | "until" | "right"> & { wrong: Wrong[] };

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
    const valuesOf = (near: Frame[], confusion: Confusion): Wrong[] =>
      near.filter(({ name }) => name === frame.name).map(({ result }) => [result, confusion]);
    const isFlag = { True: "False", False: "True", true: "false", false: "true" }[frame.result];
    const wrong = [
      ...valuesOf(callees, "innerValue"),
      ...valuesOf(callers.slice(-1), "outerValue"),
      ...valuesOf(others, "otherValue"),
      ...(frame.parameters ?? []).map(({ value }): Wrong => [value, "argumentAsValue"]),
    ];
    return {
      step: frame.firstStep,
      until: frame.lastStep,
      right: frame.result,
      wrong: isFlag ? [[isFlag, "oppositeTruth"]] : wrong,
    };
  },
  next({ trace, source, frame, callers, callees, others }) {
    const { moment, step = 0n } = nextCall(trace, frame.firstStep) ?? {};
    if (!moment?.callee) return undefined;
    const textsOf = (near: Frame[], confusion: Confusion): Wrong[] =>
      near.map((each) => [callText(source, each), confusion]);
    const wrong = [
      ...textsOf(callees, "laterCall"),
      ...textsOf([frame], "sameCall"),
      ...textsOf([...callers.slice(-1), ...others], "callElsewhere"),
    ];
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
    const wrong: Wrong[] = [
      [{ call: callText(source, caller), line: "top" }, "loop"],
      [elsewhere && at(caller, elsewhere), "otherLine"],
      [{ end: true }, "endsAll"],
      [outer && at(outer, caller), "skipsCaller"],
    ];
    return { step: frame.lastStep, until: frame.lastStep + 1n, right: at(caller, frame), wrong };
  },
};

const anyStep = ({ lastStep }: Trace, random: Random): bigint =>
  BigInt(random(Math.min(Number(lastStep), 2 ** 30) + 1));

/** In the order of the run. There may be none. Result files depend on which are chosen. */
export function questionsOn(
  trace: Trace,
  source: Source,
  random: Random,
  drawStep = () => anyStep(trace, random),
): Question[] {
  const drawn = Array.from({ length: DRAWS }, () => trace.momentAt(drawStep()).frames);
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
      const fit = [draft.right, ...wrong.map(([answer]) => answer)].filter(
        (it): it is Answer =>
          it !== undefined && (typeof it !== "string" || it.length <= LONGEST_ANSWER),
      );
      const keys = fit.map((it) => JSON.stringify(it));
      const options = fit
        .filter((_, at) => keys.indexOf(keys[at] ?? "") === at)
        .slice(0, MOST_OPTIONS);
      // Where two give the same answer, the first is the nearer.
      const confusions = new Map(wrong.toReversed());
      if (options.length > 1 && options[0] === draft.right)
        asked.push({ ...rest, kind, call, confusions, options: shuffled(options, random) });
    }
    questions.push(...asked);
  }
  return questions.sort((a, b) => Number(a.step - b.step));
}
