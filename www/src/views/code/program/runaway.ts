// Why a recursion went too deep, as far as its arguments and its tests tell.

import type { Frame, Trace } from "../../../trace/trace";

export type Cause =
  /** Nothing is tested before the call, or the same arguments come round again. */
  | { kind: "untested" | "same" }
  /** What an argument does about the number that a line compares it with. */
  | { kind: "away" | "past" | "fraction" | "nearing"; name: string; line: number; test: string };

export interface Runaway {
  /** The open calls of the function that recurs, outermost first. */
  calls: Frame[];
  /** Of the call that it keeps making. */
  line: number;
  cause: Cause | undefined;
}

interface Program {
  /** Without their strings and comments. */
  lines: string[];
  /** The variables outside the recursion at a step, as one text, if they are known. */
  outerAt?(step: bigint): string;
}

/** So many of the innermost calls are looked at for a pattern. */
const TAIL = 24;
/** A base case may stand this many lines after the call. */
const LINES_AFTER = 6;
const TESTS = /\b(if|elif|while|for|and|or|switch|try)\b|\?|&&|\|\|/;
/** What stands after `if`, with or without brackets, or before `?`. */
const CONDITION =
  /\b(?:el)?if\b\s*(?:\(([^()]*)\)(?!\s*[-+*/%<>=!]|\s*(?:and|or)\b)|(.*?)(?::|\belse\b|$))|(?:return|=>)([^?]*)\?/g;
const COMPARISON = /^\(?\s*(-?[\p{L}\w$.]+)\s*(?:[=!]==?|<=?|>=?)\s*(-?[\p{L}\w$.]+)\s*\)?$/u;

/** The tests on a line, one by one. An empty one stands for a test that is not written out. */
function testsOn(text: string): string[] {
  const conditions = [...text.matchAll(CONDITION)].map(
    (found) => found[1] ?? found[2] ?? found[3] ?? "",
  );
  const tests = conditions.flatMap((condition) => condition.split(/\b(?:and|or)\b|&&|\|\|/));
  return [
    ...tests.map((test) => test.trim()),
    ...(TESTS.test(text.replace(CONDITION, "")) ? [""] : []),
  ];
}

const valuesOf = ({ parameters = [] }: Frame): string[] => parameters.map(({ value }) => value);

/** A bigint too. Not a number if it is none. */
const numberIn = (text = ""): number =>
  /^-?\d/.test(text) ? Number(text.replace(/n$|_/g, "")) : Number.NaN;

/** What an argument that moves one way does about its limit. */
function courseOf(start: number, values: number[], limit: number, test: string) {
  const [first = 0, second = 0] = values;
  const now = values.at(-1) ?? 0;
  const way = Math.sign(now - first);
  if ((limit - now) * way < 0) return (limit - start) * way >= 0 ? "past" : "away";
  const isExact = !/[<>]/.test(test);
  if (isExact && Number.isInteger(start) && !Number.isInteger(now)) return "fraction";
  // Only even steps are sure to get there.
  const step = second - first;
  const isEven = now === first + step * (values.length - 1);
  return isEven && !(isExact && (limit - now) % step) ? "nearing" : undefined;
}

function causeOf(
  calls: Frame[],
  { lines, outerAt }: Program,
  entry: number,
  line: number,
): Cause | undefined {
  if (!TESTS.test(lines.slice(entry - 1, line).join("\n"))) return { kind: "untested" };
  const tail = calls.slice(-TAIL).map(valuesOf);
  const [first, last] = [calls[0], tail.at(-1) ?? []];
  // Two objects may be written alike, and an outer variable may be counting.
  const outer = [-TAIL, -1].map((at) => outerAt?.(calls.at(at)?.firstStep ?? 0n));
  const isPlain = last.length > 0 && !/[…(]/.test(last.join()) && outer[0] === outer[1];
  if (isPlain && tail.slice(0, -1).some((values) => values.join() === last.join()))
    return { kind: "same" };

  const names = first?.parameters?.map(({ name }) => name) ?? [];
  const column = (name: string): string[] =>
    tail.map((values) => values[names.indexOf(name)] ?? "");
  const changes = (name: string): boolean => new Set(column(name)).size > 1;
  const constant = (text: string): number =>
    numberIn(names.includes(text) && !changes(text) ? column(text)[0] : text);
  const causes = lines.slice(entry - 1, line + LINES_AFTER).flatMap((text, at) => {
    if (at > 0 && at + entry > line && !/^\s+/.test(text)) return [];
    return testsOn(text).map((test): Cause | undefined => {
      const [, left = "", right = ""] = COMPARISON.exec(test) ?? [];
      const [name, limit] = changes(left) ? [left, constant(right)] : [right, constant(left)];
      const values = column(name).map(numberIn);
      const [start, now] = [
        numberIn(first && valuesOf(first)[names.indexOf(name)]),
        values.at(-1) ?? 0,
      ];
      const way = Math.sign(now - (values[0] ?? 0));
      const isSteady = values.every(
        (value, at) => at === 0 || Math.sign(value - (values[at - 1] ?? 0)) === way,
      );
      if (!way || !isSteady || Number.isNaN(limit)) return undefined;
      const kind = courseOf(start, values, limit, test);
      return kind && { kind, name, line: entry + at, test };
    });
  });
  // A test that cannot be followed may be the one that would end it.
  return (
    causes.find((cause) => cause?.kind === "nearing") ??
    (causes.includes(undefined) ? undefined : causes[0])
  );
}

/** Of a trace that ends at the limit on depth. */
export function runawayOf(trace: Trace, program: Program): Runaway | undefined {
  const { frames } = trace.momentAt(trace.lastStep);
  // The innermost call may be a helper's.
  const { name } = frames.at(-Math.min(frames.length, TAIL)) ?? {};
  const calls = frames.filter((frame) => frame.name === name);
  const last = calls.at(-2);
  const callee = last && frames[frames.indexOf(last) + 1];
  if (!callee) return undefined;
  const entry = trace.momentAt(last.firstStep).site;
  const cause = causeOf(calls, program, entry, callee.site);
  // Another function of the cycle may hold the base case.
  const isAlone = frames.slice(-TAIL, -2).every((frame) => frame.name === name);
  return { calls, line: callee.site, cause: isAlone || cause?.kind === "same" ? cause : undefined };
}
