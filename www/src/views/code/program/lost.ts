// A forgotten `return`, as the values of a run show it.

import { range } from "../../../kit/numbers";
import type { Ending } from "../../../languages/run";
import type { Strings } from "../../../locales";
import type { Recording } from "../../../trace/recording";
import { callText, cut, type Source } from "../../../trace/source";

const MOST_CALLS = 1000;

export function lostValue(
  recording: Recording,
  source: Source,
  ending: Ending,
  { program: words }: Strings,
): string | undefined {
  const lastStep = BigInt(recording.lastStep);
  const frames = range(1, Math.min(recording.calls, MOST_CALLS)).map((number) =>
    recording.frame(number),
  );
  const ended = frames.filter((frame) => frame.lastStep <= lastStep && !frame.facts.error);
  for (const callee of ended.toSorted((a, b) => Number(a.lastStep - b.lastStep))) {
    const caller = frames[callee.facts.caller - 1];
    if (!caller || caller.name !== callee.name || caller.facts.error) continue;
    const [inner, outer] = [callText(source, callee), callText(source, caller)];
    // It ends as soon as it has been given a value, and hands up none.
    const endsAtOnce = caller.lastStep === callee.lastStep + 2n && caller.lastStep <= lastStep;
    if (callee.result !== undefined && caller.result === undefined && endsAtOnce)
      return words.drops(outer, cut(callee.result, 30), callee.site);
    const failsOnIt =
      "message" in ending &&
      /None|undefined/.test(ending.message) &&
      callee.lastStep + 1n === lastStep;
    if (callee.result === undefined && (failsOnIt || /NaN|undefined/.test(caller.result ?? "")))
      return words.givesNothing(inner, callee.site);
  }
  return undefined;
}
