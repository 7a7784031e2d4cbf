// The places in a program or its input that could be its size, and the same program at another size.

import { range } from "../../../kit/numbers";
import { seededWith, shuffled } from "../../../kit/random";
import type { Recording } from "../../../trace/recording";
import type { ProgramRun, Task } from "../program/run";

export interface Size {
  /** A line of the program, or 0 for its input. */
  line: number;
  isList: boolean;
  /** As it stands. */
  text: string;
  at(n: number): Task;
}

/** The recursion is looked for among the first so many calls, and its size in so many steps before it. */
const [FIRST_CALLS, STEPS_BEFORE] = [200, 400];
const MOST_SIZES = 6;
/** A list's numbers start here, so that one that is looked for is not found by luck. */
const FIRST_ITEM = 10_001;

const LIST = /(?<=\[)\s*-?\d+(\s*,\s*-?\d+){2,}\s*(?=\])/g;
const LISTED_LINE = /^-?\d+([ ,\t]+-?\d+){2,}/gm;
const NUMBER = /(?<![\p{L}\w.$-])\d+(?![\w.])/gu;

/** The first call that makes another of its own function, and that other. */
function firstRecursion(recording: Recording) {
  for (const number of range(1, Math.min(recording.calls, FIRST_CALLS))) {
    const inner = recording.frame(number);
    for (let at = inner.facts.caller; at > 0; at = recording.frame(at).facts.caller)
      if (recording.frame(at).name === inner.name) return { outer: recording.frame(at), inner };
  }
  return undefined;
}

/** In order if the original was, and otherwise shuffled. */
function listLike(original: string, n: number): string {
  const numbers = original.match(/-?\d+/g)?.map(Number) ?? [];
  const items = range(FIRST_ITEM, FIRST_ITEM + n - 1);
  const isSorted = numbers.every((number, at) => number >= (numbers[at - 1] ?? -Infinity));
  return (isSorted ? items : shuffled(items, seededWith(n))).join(
    original.includes(",") ? ", " : " ",
  );
}

/** `searched` is the text with spaces in place of what cannot be a size. */
function sizesIn(
  text: string,
  searched: string,
  lists: RegExp,
  task: (text: string) => Task,
): (Size & { index: number })[] {
  const rest = searched.replace(lists, (found) => found.replace(/./g, " "));
  return [...searched.matchAll(lists), ...rest.matchAll(NUMBER)].map(({ 0: found, index }) => {
    const isList = !/^\d+$/.test(found);
    const count = found.match(/-?\d+/g)?.length;
    const at = (n: number): Task => {
      // A judge gives a list's length on the line before it.
      const before = text
        .slice(0, index)
        .replace(new RegExp(`(?<=^|\\n)${count}(?=( \\d+)? *\\n$)`), isList ? String(n) : "$&");
      return task(before + (isList ? listLike(found, n) : n) + text.slice(index + found.length));
    };
    return { index, line: 0, isList, text: found.trim(), at };
  });
}

/** The likeliest first. `code` is the source without its strings and comments. */
export function sizesOf({ task, run, inspection: { plain } }: ProgramRun, code: string): Size[] {
  const { outer, inner } = firstRecursion(plain) ?? {};
  const start = Number(outer?.firstStep ?? Math.min(plain.lastStep, STEPS_BEFORE));
  const before = new Set(
    range(Math.max(0, start - STEPS_BEFORE), start - 1).map((step) => plain.wasm.step(step).line),
  );
  const lines = code.split("\n");
  // A list may go on over the lines after its statement's first.
  const reached = lines.map((text, at) =>
    before.has(at + 1) || /^[\s\d,\]-]*;?$/.test(text) ? text : " ".repeat(text.length),
  );
  const inSource = sizesIn(task.source, reached.join("\n"), LIST, (source) => ({
    ...task,
    source,
  }));
  for (const size of inSource) size.line = code.slice(0, size.index).split("\n").length;
  const inInput =
    run.readAt === undefined
      ? []
      : sizesIn(task.input, task.input, LISTED_LINE, (input) => ({ ...task, input }));

  const changing = outer?.facts.arguments
    .filter(([, value], at) => value !== inner?.facts.arguments[at]?.[1])
    .map(([, value]) => value.replace(/n$/, ""));
  const rank = ({ isList, text, line }: Size): number =>
    isList ? 0 : changing?.includes(text) ? 1 : line === 0 ? 2 : 3;
  const all = [...inInput, ...inSource.filter(({ text, isList }) => isList || Number(text) > 1)];
  return all.sort((a, b) => rank(a) - rank(b)).slice(0, MOST_SIZES);
}
