// Rewrites the pegs in a program's recursive calls. Whether that mends it is for a run to show.

import type { Run } from "../../languages/run";
import { type Call, callsOf } from "./calls";

export interface Repair {
  line: number;
  /** The call as it should be, in the student's own words. */
  call: string;
  /** How many recursive calls the function makes. */
  among: number;
}

export interface Mended {
  source: string;
  repairs: Repair[];
  /** How many arguments were changed. */
  changes: number;
}

interface Argument {
  parameter: string | undefined;
  value: string;
  /** Where its value starts in the source. */
  at: number;
}

/** A call in the source, from the start of what is called to just after its bracket. */
interface Written {
  start: number;
  end: number;
  arguments: Argument[];
}

/** For two calls and for three: which of the caller's start, spare and goal each is given as its own. */
const FIRST = [0, 2, 1];
const LAST = [1, 0, 2];
const PATTERNS: Record<number, number[][]> = { 2: [FIRST, LAST], 3: [FIRST, [0, 1, 2], LAST] };
/** With more parameters that are only passed on, there would be too many ways to try. */
const MOST_PASSED = 6;
/** A name and its bracket, with what it is a member of, and the word that defines it. */
const HEAD = /(def\s+|function\W*)?(?:[\p{L}\w$]+(?:\.#?|::|->))*([\p{L}\w$]+)\s*\(/gu;

const lineAt = (source: string, at: number): number => source.slice(0, at).split("\n").length;

/** Comments and strings as spaces, so that what is in them is not taken for code. */
export function codeOnly(source: string, comment: string): string {
  const pattern = new RegExp(`${comment}|("""|''')[^]*?\\1|(["'\`])(?:\\\\.|(?!\\2).)*\\2`, "g");
  return source.replace(pattern, (found) =>
    found.replace(/./g, (letter) => " ".repeat(letter.length)),
  );
}

function writtenAt(code: string, start: number, open: number, { parameters }: Call): Written {
  const found: Argument[] = [];
  let [at, from, depth] = [open, open, 0];
  for (; at < code.length && depth >= 0; at++) {
    const letter = code.charAt(at);
    if ("([{".includes(letter)) depth += 1;
    if (")]}".includes(letter)) depth -= 1;
    if (depth >= 0 && (depth > 0 || letter !== ",")) continue;
    const text = code.slice(from, at);
    const [lead = "", keyword] = /^\s*(?:([\p{L}\w]+)\s*=(?!=)\s*)?/u.exec(text) ?? [];
    const value = text.slice(lead.length).trimEnd();
    found.push({ parameter: keyword ?? parameters[found.length], value, at: from + lead.length });
    from = at + 1;
  }
  return { start, end: at, arguments: found };
}

/** Each of these calls is the next one of its name from the line on which its statement starts. */
function locate(code: string, calls: Call[]): Written[] {
  let after = 0;
  return calls.flatMap((call) => {
    for (const { 0: text, 1: defines, 2: name, index } of code.matchAll(HEAD)) {
      if (name !== call.name || defines || index < after) continue;
      if (lineAt(code, index) < (call.site?.line ?? 0)) continue;
      const written = writtenAt(code, index, index + text.length, call);
      // A method's own head.
      if (/^\s*(const\s*|throws [\w\s,]+)?\{/.test(code.slice(written.end))) continue;
      after = written.end;
      return written;
    }
    return [];
  });
}

/** `pegs` names the parameters that are the start, the spare and the goal. */
function rewritten(source: string, calls: Written[], pegs: string[]): Mended {
  const mended: Mended = { source, repairs: [], changes: 0 };
  // From the end, so that the places of what comes before stay true.
  for (const [order, call] of [...calls.entries()].reverse()) {
    let { end } = call;
    const before = mended.changes;
    for (const { parameter = "", value, at } of call.arguments.toReversed()) {
      const right = pegs[PATTERNS[calls.length]?.[order]?.[pegs.indexOf(parameter)] ?? -1];
      if (!right || right === value) continue;
      mended.source = mended.source.slice(0, at) + right + mended.source.slice(at + value.length);
      mended.changes += 1;
      end += right.length - value.length;
    }
    const text = mended.source.slice(call.start, end).replace(/\s*\n\s*/g, " ");
    if (mended.changes > before)
      mended.repairs.unshift({ line: lineAt(source, call.start), call: text, among: calls.length });
  }
  return mended;
}

/** One for each way to take three parameters as the pegs, the smallest change first. */
export function mendings(source: string, code: string, run: Run): Mended[] {
  const own = (call: Call): Call[] => call.children.filter(({ name }) => name === call.name);
  // A size and three pegs.
  const caller = callsOf(run).recursive.find(
    (call) => call.returned && call.parameters.length > 3 && own(call).length in PATTERNS,
  );
  if (!caller) return [];
  const calls = locate(code, own(caller));
  const { parameters } = caller;
  const isPassed = (name: string): boolean =>
    calls.every((call) =>
      call.arguments.some(
        ({ parameter, value }) => parameter === name && parameters.includes(value),
      ),
    );
  const passed = parameters.filter(isPassed).slice(0, MOST_PASSED);
  if (calls.length !== own(caller).length) return [];
  return passed
    .flatMap((start) => passed.flatMap((spare) => passed.map((goal) => [start, spare, goal])))
    .filter((pegs) => new Set(pegs).size === 3)
    .map((pegs) => rewritten(source, calls, pegs))
    .sort((a, b) => a.changes - b.changes);
}
