// The places in a program or its input that could be its size, and the same program at another size.

import { range } from "../../../kit/numbers";
import { seededWith, shuffled } from "../../../kit/random";
import type { Recording } from "../../../trace/recording";
import type { ProgramRun, Task } from "../program/run";

/** A number, a list of numbers or a word, where it stands. */
interface Literal {
  where: "source" | "input";
  index: number;
  text: string;
  kind: "number" | "list" | "word";
}

export interface Size extends Literal {
  /** A line of the program, or 0 for its input. */
  line: number;
  at(n: number): Task;
}

/** The recursion is looked for among the first so many calls, and its size in so many steps before it. */
const [FIRST_CALLS, STEPS_BEFORE] = [200, 400];
const MOST_SIZES = 6;
/** A list's numbers start here, so that one that is looked for is not found by luck. */
const FIRST_ITEM = 10_001;

const LIST = /(?<=[[{])\s*-?\d+(\s*,\s*-?\d+){2,}\s*(?=[\]}])/g;
const WORD = /[\p{L}\d]{2,}/gu;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";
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

const numbersIn = (text: string): number[] => text.match(/-?\d+/g)?.map(Number) ?? [];

/** A list stays sorted or unsorted, and a palindrome stays one. */
function resized({ kind, text }: Literal, n: number): string {
  if (kind === "number") return String(n);
  const isPalindrome = text === [...text].reverse().join("");
  if (kind === "word")
    return range(0, n - 1)
      .map((at) => LETTERS[isPalindrome ? 0 : at % LETTERS.length])
      .join("");
  const items = range(FIRST_ITEM, FIRST_ITEM + n - 1);
  const isSorted = numbersIn(text).every((number, at, all) => number >= (all[at - 1] ?? -Infinity));
  return (isSorted ? items : shuffled(items, seededWith(n))).join(text.includes(",") ? ", " : " ");
}

/** `searched` has spaces in place of what cannot be a size. */
function literalsIn(where: Literal["where"], searched: string, lists: RegExp): Literal[] {
  const rest = searched.replace(lists, (found) => found.replace(/./g, " "));
  const all = (kind: Literal["kind"], text: string, pattern: RegExp): Literal[] =>
    [...text.matchAll(pattern)].map(({ 0: text, index }) => ({ where, index, text, kind }));
  return [...all("list", searched, lists), ...all("number", rest, NUMBER)];
}

function rewritten(task: Task, changes: [Literal, string][]): Task {
  const made = { ...task };
  for (const [{ where, index, text }, by] of changes.toSorted(([a], [b]) => b.index - a.index))
    made[where] = made[where].slice(0, index) + by + made[where].slice(index + text.length);
  return made;
}

/** The likeliest first. `code` is the source without its strings and comments. */
export function sizesOf({ task, run, inspection: { plain } }: ProgramRun, code: string): Size[] {
  const { outer, inner } = firstRecursion(plain) ?? {};
  const start = Number(outer?.firstStep ?? Math.min(plain.lastStep, STEPS_BEFORE));
  const steps = range(Math.max(0, start - STEPS_BEFORE), start - 1).map((step) =>
    plain.wasm.step(step),
  );
  // A number inside the recursive function is part of its method.
  const before = new Set(
    steps
      .filter(({ call }) => call === 0 || plain.frame(call).name !== outer?.name)
      .map(({ line }) => line),
  );
  const lineOf = ({ where, index }: Literal): number =>
    where === "input" ? 0 : code.slice(0, index).split("\n").length;
  // A list may go on over the lines after its statement's first.
  const reached = code
    .split("\n")
    .map((text, at) =>
      before.has(at + 1) || /^[\s\d,\]}-]*;?$/.test(text) ? text : " ".repeat(text.length),
    );
  const input = run.readAt === undefined ? "" : task.input;
  const given = outer?.facts.arguments.map(([, value]) => value.replace(/^(\d+)n$/, "$1")) ?? [];
  const wordsIn = (where: Literal["where"], text: string): Literal[] =>
    [...text.matchAll(WORD)]
      .map(({ 0: text, index }): Literal => ({ where, index, text, kind: "word" }))
      .filter(({ text }) => given.includes(`'${text}'`) || given.includes(`"${text}"`));
  const literals = [
    ...literalsIn("input", input, LISTED_LINE),
    ...literalsIn("source", reached.join("\n"), LIST),
    ...wordsIn("input", input),
    ...wordsIn("source", task.source).filter(
      (word) => before.has(lineOf(word)) && code[word.index] === " ",
    ),
  ];

  /** A length that is written out beside its list, or the place of its last item, keeps up with it. */
  function followers({ kind, text }: Literal, n: number): [Literal, string][] {
    const length = kind === "list" ? numbersIn(text).length : text.length;
    return literals.flatMap((other): [Literal, string][] => {
      const less = length - Number(other.text);
      const isLength = less === 0 && (other.where === "input" || given.includes(other.text));
      const follows =
        kind !== "number" &&
        other.kind === "number" &&
        (isLength || (less === 1 && given.includes(other.text)));
      return follows ? [[other, String(n - less)]] : [];
    });
  }

  const changing = given.filter(
    (_, at) => outer?.facts.arguments[at]?.[1] !== inner?.facts.arguments[at]?.[1],
  );
  const rank = ({ kind, text, where }: Literal): number =>
    kind !== "number" ? 0 : changing.includes(text) ? 1 : where === "input" ? 2 : 3;
  return literals
    .filter(({ kind, text, where }) => kind !== "number" || where === "input" || Number(text) > 1)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_SIZES)
    .map((literal) => ({
      ...literal,
      line: lineOf(literal),
      at: (n) => rewritten(task, [[literal, resized(literal, n)], ...followers(literal, n)]),
    }));
}
