// Which function to call, and how, for a program that only defines functions.

import type { Job } from "../run";

export interface TopFunction {
  name: string;
  line: number;
  /** The parameters that have no default. */
  required: string[];
  /** Every name in its body. */
  mentions: Set<string>;
}

export interface Entry {
  name: string;
  line: number;
  values: (string | number)[];
  /** As Python and JavaScript write it. */
  call: string;
  takesDisks: boolean;
  guessedPegs: boolean;
}

const COUNT = /^(n|num.*|.*dis[ck]s?|count|height|size)$/i;
const SPARE = /via|aux|spare|te?mp|mid|help|other|using|through|buf|sub|inter|assist|extra|^by/i;
const START = /from|src|source|start|origin|begin|init/i;
const GOAL = /^to(?!wer)|dst|dest|target|goal|end|final/i;

function choose(functions: TopFunction[]): TopFunction | undefined {
  const unused = functions.filter(
    ({ name }) => !functions.some((other) => other.name !== name && other.mentions.has(name)),
  );
  const likely = unused.filter(({ name }) => /hanoi|tower|solve|main/i.test(name));
  const only = [unused, likely].find(({ length }) => length === 1)?.[0];
  return functions.find(({ name }) => name === "solution") ?? only;
}

/** The places of the start and the goal among three parameters, if their names tell. */
function endsAmong(names: string[]): [start: number, goal: number] | undefined {
  const spare = names.findIndex((name) => SPARE.test(name));
  const placeOf = (role: RegExp): number =>
    names.findIndex((name, place) => place !== spare && role.test(name));
  const start = Math.max(placeOf(START), 0);
  const goal = spare > 0 && spare !== start ? 3 - start - spare : placeOf(GOAL);
  return goal >= 0 && goal !== start ? [start, goal] : undefined;
}

function pegsFor(names: string[], to: 1 | 2): (string | number)[] | undefined {
  if (names.length === 0) return [];
  // With no name for the spare, a program works it out as 6 - from - to.
  if (names.length === 2) return [1, to + 1];
  if (names.length !== 3) return undefined;
  const [start, goal] = endsAmong(names) ?? [0, 2];
  return names.map((_, place) => "ABC".charAt(place === start ? 0 : place === goal ? to : 3 - to));
}

function callOf({ name, line }: TopFunction, values: Entry["values"]) {
  const call = `${name}(${values.map((value) => JSON.stringify(value)).join(", ")})`;
  return { name, line, values, call };
}

export function entryOf(functions: TopFunction[], { disks, to }: Job): Entry | undefined {
  const chosen = choose(functions);
  if (!chosen || disks === undefined) return undefined;
  const { required } = chosen;
  const named = required.findIndex((parameter) => COUNT.test(parameter));
  const place = Math.max(named, 0);
  const pegs = required.filter((_, index) => index !== place);
  const values = pegsFor(pegs, to === 1 ? 1 : 2);
  if (!values) return undefined;
  const takesDisks = required.length > 0;
  if (takesDisks) values.splice(place, 0, disks);
  const guessedPegs = pegs.length === 3 && !endsAmong(pegs);
  return { ...callOf(chosen, values), takesDisks, guessedPegs };
}

/** For a program that is no Hanoi solution, and whose language has no top level to call it from. */
export function entryWith(functions: TopFunction[], input: string): Entry | undefined {
  const chosen = choose(functions);
  const words = input.match(/\S+/g) ?? [];
  if (chosen?.required.length !== words.length) return undefined;
  return { ...callOf(chosen, words), takesDisks: false, guessedPegs: false };
}
