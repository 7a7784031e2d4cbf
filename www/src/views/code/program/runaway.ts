// Why a recursion went too deep, as far as its arguments and its tests tell.

import type { Frame, Trace } from "../../../trace/trace";

export type Cause =
  /** Nothing is tested before the call, or the same arguments come round again. */
  | { kind: "untested" | "same" }
  /** What an argument does about the number that a line compares it with. */
  | { kind: "away" | "past" | "nearing"; name: string; line: number; test: string };

export interface Runaway {
  /** The open calls of the function that recurs, outermost first. */
  calls: Frame[];
  /** Of the call that it keeps making. */
  line: number;
  cause: Cause | undefined;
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

function causeOf(calls: Frame[], lines: string[], entry: number, line: number): Cause | undefined {
  if (!TESTS.test(lines.slice(entry - 1, line).join("\n"))) return { kind: "untested" };
  const tail = calls.slice(-TAIL).map(valuesOf);
  const [first, last] = [calls[0], tail.at(-1) ?? []];
  // Two objects may be written alike, and a global may be counting.
  const isPlain = last.length > 0 && !/[…(]/.test(last.join());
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
      const kind =
        (limit - now) * way >= 0 ? "nearing" : (limit - start) * way >= 0 ? "past" : "away";
      return { kind, name, line: entry + at, test };
    });
  });
  // A test that cannot be followed may be the one that would end it.
  return (
    causes.find((cause) => cause?.kind === "nearing") ??
    (causes.includes(undefined) ? undefined : causes[0])
  );
}

/** Of a trace that ends at the limit on depth. `lines` are without their strings and comments. */
export function runawayOf(trace: Trace, lines: string[]): Runaway | undefined {
  const { frames } = trace.momentAt(trace.lastStep);
  // The innermost call may be a helper's.
  const { name } = frames.at(-Math.min(frames.length, TAIL)) ?? {};
  const calls = frames.filter((frame) => frame.name === name);
  const last = calls.at(-2);
  const callee = last && frames[frames.indexOf(last) + 1];
  if (!callee) return undefined;
  const entry = trace.momentAt(last.firstStep).site;
  const cause = causeOf(calls, lines, entry, callee.site);
  // Another function of the cycle may hold the base case.
  const isAlone = frames.slice(-TAIL, -2).every((frame) => frame.name === name);
  return { calls, line: callee.site, cause: isAlone || cause?.kind === "same" ? cause : undefined };
}
