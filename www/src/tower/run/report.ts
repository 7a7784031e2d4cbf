// A run of a student's program in words.

import type { Cause } from "#bindings";
import type { Slip } from "../../languages/language";
import {
  type Crash,
  JUDGED_DISKS,
  LIMITS,
  type Limit,
  limitsOf,
  type Run,
  type Said,
} from "../../languages/run";
import type { Strings } from "../../locales";
import * as checked from "../checking/report";
import { type Report, reportOf, type Tone } from "../checking/report";
import type { Settings } from "../model";
import { gameOf, namesOf } from "../puzzle";
import type { Advice } from "./advice";
import { type Attempt, hasNoMoves } from "./attempt";
import { callsOf } from "./calls";
import { caveatOf } from "./caveat";

type Advised = Attempt & Advice;

export interface Explanation {
  tone: Tone;
  title: string;
  says: string[];
  cause?: string | undefined;
}

const JUDGE_FORMAT = /^[\d\s]+$/;

const sentences = (...parts: unknown[]): string[] => parts.filter(Boolean).map(String);

/** One of several solutions may be right although the program needs mending. */
export const repairsOf = ({ verdict, repairs }: Advised): Advice["repairs"] =>
  checked.passes(verdict) ? [] : repairs;

/** It printed no moves. */
function silence({ run, task, isSized }: Advised, { code: words }: Strings): string {
  if (isSized && task.disks > JUDGED_DISKS) return words.noTotal;
  if (run.output !== "" || (isSized && task.disks <= 1)) return words.noMoves;
  if (run.calls === 0) return words.nothingCalled;
  // A remark, as on a buffer that was never flushed, is worth more than a guess.
  return run.remarks?.length ? words.noMoves : `${words.noMoves} ${words.unreached}`;
}

/** Where the page itself started the recursion, the mistake is not in that call. */
function causeWithNoMain({ run, checked: [{ cause }] }: Advised, strings: Strings) {
  const texts: Partial<Record<Cause["mistake"], string>> = strings.code.withNoMain;
  const text = run.called && cause && texts[cause.mistake];
  if (!text) return undefined;
  // It may have called a function that starts it, such as `solution`.
  const starter = callsOf(run).recursive[0]?.site?.call;
  return starter?.site ? undefined : strings.check.likely(text);
}

function finished(made: Advised, settings: Settings, strings: Strings): Explanation {
  const [findings] = made.checked;
  const { verdict, to, names, endedOn } = findings;
  const words = strings.code;
  const head = { tone: checked.toneOf(findings), title: checked.headline(findings, strings) };
  if (hasNoMoves(findings)) return { ...head, says: [silence(made, strings)] };
  const { says, cause } = checked.explanation(findings, settings, strings, false);
  // A program that ends on the last peg is not to blame for a goal that it could not know of.
  if (verdict === "wrong-peg" && endedOn === settings.pegs - 1 && settings.to !== undefined)
    return { ...head, says, cause: words.otherGoal(namesOf(settings)[to] ?? "", names[to] ?? "") };
  const others = checked.alternativesOf(findings, strings).map(({ text }) => text);
  const game = gameOf(settings);
  const rules =
    game !== "classic" && verdict !== "optimal" && words.otherRules(strings.games[game]);
  const repairs = repairsOf(made);
  // The checker speaks of a first and a second call, which would mislead where there are three.
  const hasTwoCalls = repairs.every(({ among }) => among === 2);
  // Other mistakes print what wrong arguments do, so those are blamed only if mending them works.
  const isUnproved = findings.cause?.mistake === "arguments" && repairs.length === 0;
  const likely = causeWithNoMain(made, strings) ?? cause;
  const advice = repairs.map(({ line, call }) => words.repair(line, call));
  return {
    ...head,
    says: sentences(...says, ...others, rules),
    cause: sentences(hasTwoCalls && !isUnproved && likely, ...advice).join(" "),
  };
}

export function stoppedAt(
  kind: Limit,
  run: Run,
  { seconds, output, megabytes }: typeof LIMITS,
  strings: Strings,
): string {
  const depth = run.mostDepth ?? LIMITS.depth;
  const limit = { depth, time: seconds, output, memory: megabytes }[kind];
  return strings.code.limits[kind](strings.grouped(limit));
}

function limited(made: Advised, kind: Limit, strings: Strings): Explanation {
  const { task, run, isSized, overrun } = made;
  const words = strings.code;
  const stopped = stoppedAt(kind, run, limitsOf(task), strings);
  if (overrun === "ourLimit")
    return {
      tone: "doubtful",
      title: words.ourLimit,
      says: [stopped, isSized ? words.endsWhenSmall : words.underWay],
      cause: isSized && task.disks > JUDGED_DISKS ? words.totalAlone : undefined,
    };
  const tooDeep = isSized && task.disks === 0 ? words.stopsAtOne : words.noBaseCase;
  const tooLong = made.isOvergrown ? words.overgrown : words.endlessLoop;
  const causes = { depth: tooDeep, time: tooLong, output: tooLong, memory: "" };
  const cause = overrun === "tooManyMoves" ? words.wantsFormula : causes[kind];
  return {
    tone: "bad",
    title: words.endings[kind],
    says: [stopped],
    cause: cause && strings.check.likely(cause),
  };
}

/** The program may well be right, and it is this page that cannot run it. */
export const isOurs = (slip: Slip | undefined): boolean =>
  slip?.kind === "unsupported" || slip?.kind === "spread" || slip?.kind === "refused";

const textOf = ({ message, translations }: Said, { lang }: Strings): string =>
  (translations?.[lang] ?? message).replace(/[^.?!]$/, "$&.");

export function crashed(slip: Slip | undefined, crash: Crash, strings: Strings): Explanation {
  const words = strings.code;
  return {
    tone: isOurs(slip) ? "doubtful" : "bad",
    title: isOurs(slip) ? words.unsupported : words.endings[crash.kind],
    says: [textOf(crash, strings)],
    cause: slip && words.slips[slip.kind](slip.text, slip.line),
  };
}

/** What is worth saying of any run, however it ended. */
export const notesOn = ({ called, remarks = [] }: Run, strings: Strings): string[] =>
  sentences(
    ...remarks.map((it) =>
      sentences(it.line && strings.check.line(it.line), textOf(it, strings)).join(": "),
    ),
    called && strings.code.called(called),
  );

function ended(made: Advised, settings: Settings, strings: Strings): Explanation {
  const { ending } = made.run;
  if (ending.kind === "finished") return finished(made, settings, strings);
  const told =
    "message" in ending ? crashed(made.slip, ending, strings) : limited(made, ending.kind, strings);
  if (!ending.line || made.overrun) return told;
  return { ...told, says: [`${strings.check.line(ending.line)}: ${told.says.join(" ")}`] };
}

export function runExplanation(made: Advised, settings: Settings, strings: Strings): Explanation {
  const { run, answer, leftOut, isSized, verdict } = made;
  const [{ size, disks, solutions }] = made.checked;
  const words = strings.code;
  const told = ended(made, settings, strings);
  // A base case of `n <= 1` that moves nothing gives a right answer for one disk fewer.
  const mayBeOther = size === "inferred" && solutions.length === 1;
  const notes = sentences(
    ...notesOn(run, strings),
    leftOut.length > 0 && words.leftOut(leftOut),
    leftOut.length > 0 && isSized && JUDGE_FORMAT.test(answer) && words.judgeRefuses,
    !isSized && checked.passes(verdict) && (mayBeOther ? words.wasSize(disks) : words.ownSize),
  );
  const caveat = caveatOf(made);
  const warning = caveat && { tone: "doubtful" as const, cause: words.caveats[caveat] };
  return { ...told, ...warning, says: [...told.says, ...notes] };
}

export function runReport(made: Advised, settings: Settings, strings: Strings): Report {
  const [findings] = made.checked;
  const { solution, solutions } = findings;
  const { says, cause } = runExplanation(made, settings, strings);
  const isOneOf = made.run.ending.kind === "finished" && solutions.length > 1;
  const which = isOneOf && strings.check.whichOf(solution + 1, solutions.length);
  const message = sentences(which, ...says, cause).join(" ");
  return { ...reportOf(findings, settings, strings), verdict: made.verdict, message };
}
