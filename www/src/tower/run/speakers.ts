// The statements of a recursion that print or gather, each with all that is known about it.

import type { Call, Calls, Place, Print } from "./calls";

/** One time that a statement printed. */
export interface Turn {
  call: Call;
  /** How many recursive calls that call had made, and how many it made in all. */
  after: number;
  of: number;
  text: string;
}

export interface Speaker {
  /** The statement in the recursive function, and then those of the helpers that it called. */
  path: Place[];
  /** The outermost recursive call around its first turn. */
  root: Call;
  turns: Turn[];
  /** Its place among the recursive calls: between two, in calls that make none, or at either end. */
  position: "between" | "base" | "around";
  gathers: boolean;
  /** It only ever printed whole lines. */
  isWhole: boolean;
  /** The places of the peg parameters whose values it always printed. */
  pegs: number[];
  /** Its text, with a mark in place of each number and peg. */
  form: string;
  /** Fewer than two words of it vary, which is too few to name two pegs. */
  isTooPlain: boolean;
  /** Whether it spoke in every call of its function that recursed, and in every call at all. */
  inEveryStep: boolean;
  inEveryCall: boolean;
}

const MOST_PEGS = 6;

const wordsOf = (text: string): string[] => text.match(/\p{L}+|\d+/gu) ?? [];

/** A peg takes a few values, and neither falls at every call as a size does nor rises as a depth. */
function pegParameters(calls: Call[]): number[] {
  const inner = calls.filter(({ name, site }) => site?.call.name === name);
  return [...(calls[0]?.values.keys() ?? [])].filter((at) => {
    const { size } = new Set(calls.map(({ values }) => values[at]));
    const changes = inner.map(
      ({ values, site }) => Number(values[at]) - Number(site?.call.values[at]),
    );
    const isSteady = changes.every((by) => by < 0) || changes.every((by) => by > 0);
    return size > 1 && size <= MOST_PEGS && !(isSteady && inner.length > 0);
  });
}

function formOf({ call, text }: Turn, pegs: number[]): string {
  const names = pegs.map((at) => call.values[at] ?? "").filter(Boolean);
  // A peg called "a" or "M" must not be found inside a word.
  const isPeg = (word: string): boolean => names.includes(word);
  const marked = text
    .trim()
    .replace(/[A-Za-z]+|\d+/g, (word) => (isPeg(word) || /\d/.test(word) ? "#" : word));
  const others = names.filter((name) => !/^[A-Za-z]+$/.test(name));
  return others.reduce((form, name) => form.replaceAll(name, "#"), marked);
}

function fewVary(turns: Turn[]): boolean {
  const lines = turns.map(({ text }) => wordsOf(text));
  const constant = new Set(lines[0]?.filter((word) => lines.every((line) => line.includes(word))));
  return lines.every((line) => line.filter((word) => !constant.has(word)).length < 2);
}

function positionOf(turns: Turn[]): Speaker["position"] {
  if (turns.some(({ after, of }) => after > 0 && after < of)) return "between";
  return turns.every(({ of }) => of === 0) ? "base" : "around";
}

export function speakersOf({ recursive, prints }: Calls): Speaker[] {
  const isRecursive = new Set(recursive);
  const steps = (calls: Call[]): number => calls.filter((call) => isRecursive.has(call)).length;

  const groups = new Map<string, { path: Place[]; turns: Turn[]; prints: Print[] }>();
  for (const print of prints) {
    const path: Place[] = [];
    let place: Place | undefined = print;
    for (; place && !isRecursive.has(place.call); place = place.call.site) path.unshift(place);
    // Where a call was cut short, it is not known what it would have gone on to do.
    if (!place?.call.returned) continue;
    path.unshift(place);
    const key = `${path.map(({ statement }) => statement)} ${print.text === undefined}`;
    const group = groups.get(key) ?? { path, turns: [], prints: [] };
    groups.set(key, group);
    const { call, made } = place;
    const after = steps(call.children.slice(0, made));
    group.turns.push({ call, after, of: steps(call.children), text: print.text ?? "" });
    group.prints.push(print);
  }

  return [...groups.values()].flatMap(({ path, turns, prints }): Speaker | [] => {
    const [first] = turns;
    if (!first) return [];
    const own = recursive.filter(({ name, returned }) => returned && name === first.call.name);
    const silent = new Set(own);
    for (const { call } of turns) silent.delete(call);
    const allPegs = pegParameters(own);
    const pegs = allPegs.filter((at) =>
      turns.every(({ call, text }) => call.values[at] && text.includes(call.values[at])),
    );
    let root = first.call;
    for (let at = root.site; at; at = at.call.site) if (isRecursive.has(at.call)) root = at.call;
    const gathers = prints[0]?.text === undefined;
    return {
      path,
      root,
      turns,
      position: positionOf(turns),
      gathers,
      isWhole: prints.every(({ isWhole }) => isWhole),
      pegs,
      form: formOf(first, allPegs),
      isTooPlain: !gathers && pegs.length < 2 && fewVary(turns),
      inEveryStep: [...silent].every(({ children }) => steps(children) === 0),
      inEveryCall: silent.size === 0,
    };
  });
}
