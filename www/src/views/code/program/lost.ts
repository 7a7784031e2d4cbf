// A forgotten `return`, as the values of a run show it.

import { range } from "../../../kit/numbers";
import type { Ending } from "../../../languages/run";
import type { RecordedFrame, Recording } from "../../../trace/recording";

/** The caller drops the value of its call, or uses a value where that call gave none. */
export interface Lost {
  kind: "dropped" | "missing";
  caller: RecordedFrame;
  callee: RecordedFrame;
}

const MOST_CALLS = 1000;

export function lostValue(recording: Recording, ending: Ending): Lost | undefined {
  const lastStep = BigInt(recording.lastStep);
  const frames = range(1, Math.min(recording.calls, MOST_CALLS)).map((number) =>
    recording.frame(number),
  );
  const ended = frames.filter((frame) => frame.lastStep <= lastStep && !frame.facts.error);
  for (const callee of ended.toSorted((a, b) => Number(a.lastStep - b.lastStep))) {
    const caller = frames[callee.facts.caller - 1];
    if (!caller || caller.name !== callee.name || caller.facts.error) continue;
    const endsAtOnce = caller.lastStep === callee.lastStep + 2n && caller.lastStep <= lastStep;
    if (callee.result !== undefined && caller.result === undefined && endsAtOnce)
      return { kind: "dropped", caller, callee };
    const failsOnIt =
      "message" in ending &&
      /None|undefined/.test(ending.message) &&
      callee.lastStep + 1n === lastStep;
    if (callee.result === undefined && (failsOnIt || /NaN|undefined/.test(caller.result ?? "")))
      return { kind: "missing", caller, callee };
  }
  return undefined;
}
