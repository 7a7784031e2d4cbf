// Which statements print no moves, such as those put in for debugging. It goes by where a statement
// stands and which values it prints, and never by whether the moves would be legal. In doubt, a
// statement stays, and the checker says what it makes of the lines.

import type { Run } from "../../languages/run";
import { type Call, callsOf, type Place } from "./calls";
import { type Speaker, speakersOf } from "./speakers";

export type Aside = Pick<Place, "statement" | "line">;

/** Fewer could name or miss a peg by chance. */
const FEWEST_TURNS = 3;

/** A recursion moves between two calls, or else has a third call do it in the base case. */
function moversAmong(speakers: Speaker[]): Speaker[] {
  const able = speakers.filter(({ isTooPlain }) => !isTooPlain);
  const hasThirdCall = ({ turns }: Speaker): boolean =>
    turns.some(
      ({ call }) =>
        (call.site?.call.children ?? []).filter(({ name }) => name === call.name).length > 2,
    );
  const base = able.filter(({ position }) => position === "base");
  const between = able.filter(({ position }) => position === "between");
  return between.length > 0 || base.some(hasThirdCall) ? [...between, ...base] : [];
}

/** It tells of a call's start or end. A misplaced move looks the same, but has no mover beside it. */
function announces(speaker: Speaker, movers: Speaker[]): boolean {
  if (speaker.inEveryCall) return true;
  if (movers.some(({ form }) => form === speaker.form)) return false;
  if (speaker.isTooPlain || speaker.pegs.length > 2) return true;
  return speaker.inEveryStep && movers.some(({ pegs }) => pegs.length <= 2);
}

/** It speaks only where there are no disks to move, and not in the words of a move. */
function reportsEmptyCall(speaker: Speaker, movers: Speaker[]): boolean {
  const steps = movers.filter(({ position }) => position === "between");
  const isZero = (at: number): boolean =>
    speaker.turns.every(({ call }) => call.values[at] === "0");
  const isEmpty = speaker.turns[0]?.call.values.some((_, at) => isZero(at));
  if (!isEmpty || steps.length === 0 || steps.some(({ form }) => form === speaker.form))
    return false;
  const words = speaker.form.match(/\p{L}+/gu) ?? [];
  const isShared = (word: string): boolean => steps.some(({ form }) => form.includes(word));
  return speaker.pegs.length !== 2 || (words.length > 0 && !words.some(isShared));
}

/** Whether the first of its two pegs is always printed first, or last. */
function orderOf({ pegs, turns }: Speaker): string {
  const orders = turns.map(({ call, text }) => {
    const [first = 0, second = 0] = pegs.map((at) => text.lastIndexOf(call.values[at] ?? ""));
    return first < second;
  });
  return `${pegs} ${[...new Set(orders)]}`;
}

/** It always speaks right beside `mover`, and dumps every peg, names none, or says the same again. */
function accompanies(speaker: Speaker, mover: Speaker, all: Speaker[]): boolean {
  if (mover.form === speaker.form || !(mover.gathers || mover.pegs.length === 2)) return false;
  const gaps = new Map<Call, number[]>();
  for (const { call, after } of mover.turns) gaps.set(call, [...(gaps.get(call) ?? []), after]);
  if (!speaker.turns.every(({ call, after }) => gaps.get(call)?.includes(after))) return false;
  if (speaker.isTooPlain || speaker.pegs.length > 2) return true;
  if (mover.gathers || orderOf(speaker) !== orderOf(mover)) return false;
  // Either would give the same moves. The form that more statements use stays, or else the shorter.
  const uses = ({ form }: Speaker): number => all.filter((other) => other.form === form).length;
  return (uses(mover) - uses(speaker) || speaker.form.length - mover.form.length) > 0;
}

function isAside(speaker: Speaker, all: Speaker[]): boolean {
  if (!speaker.isWhole || speaker.turns.length < FEWEST_TURNS) return false;
  const movers = moversAmong(
    all.filter((other) => other !== speaker && other.root === speaker.root),
  );
  if (movers.length === 0) return false;
  if (speaker.position === "around" && announces(speaker, movers)) return true;
  if (speaker.position === "base" && reportsEmptyCall(speaker, movers)) return true;
  return movers.some((mover) => accompanies(speaker, mover, all));
}

/** From a traced run of three disks or more, if the program takes a size. */
export function asidesOf(run: Run): Aside[] {
  const calls = callsOf(run);
  const speakers = speakersOf(calls);
  const idle = speakers.filter((speaker) => isAside(speaker, speakers));
  // A statement can be set aside only if no move is printed while it runs.
  const needed = new Set(
    [
      ...speakers.flatMap((each) => (idle.includes(each) || each.gathers ? [] : each.path)),
      ...calls.recursive.flatMap(({ site }) => site ?? []),
    ].map(({ statement }) => statement),
  );
  const places = idle.flatMap(
    ({ path }) => path.find(({ statement }) => !needed.has(statement)) ?? [],
  );
  return places.map(({ statement, line }) => ({ statement, line }));
}

/** The output with spaces in place of its asides, so that every line and character keeps its place. */
export function withoutAsides({ output, asides }: Run): string {
  const parts = [...asides, output.length].map((end, at) => {
    const part = output.slice(asides[at - 1] ?? 0, end);
    return at % 2 ? part.replace(/[^\n]+/g, (line) => " ".repeat(line.length)) : part;
  });
  return parts.join("");
}
