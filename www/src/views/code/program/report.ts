// A run of any program in words, and as the data that `trace` gives a script.

import { LIMITS, lacksInput, limitsOf } from "../../../languages/run";
import type { Strings } from "../../../locales";
import { crashed, type Explanation, isOurs, notesOn } from "../../../tower/run/report";
import type { Recording } from "../../../trace/recording";
import { callText, cut, type Source } from "../../../trace/source";
import type { ProgramRun } from "./run";
import type { Cause, Runaway } from "./runaway";

interface TracedCall {
  name: string;
  args: string[];
  result: string | null;
  calls: TracedCall[];
}

export interface Traced {
  ending: "finished" | "error" | "timeout" | "unsupported";
  output: string;
  line: number | null;
  message: string;
  calls: TracedCall[];
}

const CALLS_SHOWN = 4;

/** The calls of a runaway recursion, as "f(5) → f(3) → … → f(-2093)". */
export function chainOf({ calls }: Runaway, source: Source): string {
  const texts = [...calls.slice(0, CALLS_SHOWN), ...calls.slice(-1)].map((frame) =>
    callText(source, frame),
  );
  return [...texts.slice(0, -1), "…", texts.at(-1)].join(" → ");
}

export const causeText = (cause: Cause, { program: { runaways } }: Strings): string =>
  "test" in cause ? runaways[cause.kind](cause.name, cause.line, cause.test) : runaways[cause.kind];

function tooDeep({ runaway, inspection, run }: ProgramRun, strings: Strings): Explanation {
  const words = strings.program;
  const { cause } = runaway ?? {};
  const isEndless = cause !== undefined && cause.kind !== "nearing";
  const { trace } = inspection.player;
  const reached = run.traceCut ? LIMITS.depth : trace.momentAt(trace.lastStep).frames.length;
  const depth = run.mostDepth ?? reached;
  const says = [strings.code.limits.depth(strings.grouped(depth))];
  if (runaway) says.unshift(words.keepsCalling(runaway.line, chainOf(runaway, inspection.source)));
  return {
    tone: isEndless ? "bad" : "doubtful",
    title: isEndless ? strings.code.endings.depth : words.tooDeep,
    says,
    cause: cause ? causeText(cause, strings) : words.eitherWay,
  };
}

function lostText(
  { lost, inspection: { source } }: ProgramRun,
  { program: words }: Strings,
): string | undefined {
  if (!lost) return undefined;
  const { kind, caller, callee } = lost;
  return kind === "dropped"
    ? words.drops(callText(source, caller), cut(callee.result ?? "", 30), callee.site)
    : words.givesNothing(callText(source, callee), callee.site);
}

function ended(made: ProgramRun, strings: Strings): Explanation {
  const { run, task, inspection, slip } = made;
  const lost = lostText(made, strings);
  const { ending } = run;
  const { grouped, program: words, code } = strings;
  if (ending.kind === "finished") {
    const depth = run.traceCut ? "" : grouped(inspection.plain.greatestDepth);
    const title = run.calls > 0 ? words.finishedWith(grouped(run.calls), depth) : words.finished;
    return {
      tone: run.remarks?.length ? "doubtful" : "good",
      title,
      says: run.calls > 0 || run.output ? [] : [words.nothingDone],
      cause: lost,
    };
  }
  if (ending.kind === "depth") return tooDeep(made, strings);
  const at = ending.line ? `${strings.check.line(ending.line)}: ` : "";
  if ("message" in ending) {
    const told = crashed(slip, ending, strings);
    // Many a read gives nothing at the end of the input, and the error comes later.
    const wasUnfed = run.readAt !== undefined && task.input.trim() === "";
    const cause = lacksInput(ending)
      ? words.needsInput
      : (told.cause ?? lost ?? (wasUnfed ? words.needsInput : undefined));
    return { ...told, says: [at + told.says.join(" ")], cause };
  }
  const { seconds, output, megabytes } = limitsOf(task);
  const limit = grouped({ time: seconds, output, memory: megabytes }[ending.kind]);
  return {
    tone: "doubtful",
    title: code.endings[ending.kind],
    says: [at + code.limits[ending.kind](limit)],
  };
}

export function programExplanation(made: ProgramRun, strings: Strings): Explanation {
  const told = ended(made, strings);
  const { calls, lastStep } = made.inspection.plain;
  const words = strings.program;
  // An endless loop fills the trace too, and is told of in its own words.
  const cut =
    made.run.traceCut && (lastStep > 0 ? words.untraced(strings.grouped(calls)) : words.notTraced);
  return { ...told, says: [...told.says, ...notesOn(made.run, strings), ...(cut ? [cut] : [])] };
}

function callsOf(recording: Recording): TracedCall[] {
  const main: TracedCall[] = [];
  const callees = [main];
  for (let number = 1; number <= recording.calls; number++) {
    const { name, arguments: given, result = null, caller } = recording.wasm.call(number);
    const calls: TracedCall[] = [];
    callees.push(calls);
    callees[caller]?.push({ name, args: given.map(([, value]) => value), result, calls });
  }
  return main;
}

export function tracedOf(made: ProgramRun, strings: Strings): Traced {
  const { run, slip, runaway, inspection } = made;
  const { ending, output } = run;
  const { title, says, cause = "" } = programExplanation(made, strings);
  const failure =
    isOurs(slip) || slip?.kind === "missing"
      ? "unsupported"
      : ending.kind === "time"
        ? "timeout"
        : "error";
  return {
    ending: ending.kind === "finished" ? "finished" : failure,
    output,
    line: runaway?.line ?? ("line" in ending ? ending.line : undefined) ?? null,
    message: [`${title}.`, ...says, cause].join(" ").trim(),
    calls: callsOf(inspection.plain),
  };
}
