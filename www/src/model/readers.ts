// Each reader turns what was typed, in a field, an attribute or a link, into a value or a refusal.

import { maxDisks, readPeg, readWholeNumber } from "#bindings";

/** What would have been accepted. The strings put it into words. */
export type Expected =
  | { kind: "whole"; min: bigint; max: bigint }
  | { kind: "oneOf" | "someOf"; options: readonly string[] }
  | { kind: "moveRange"; max: bigint }
  | { kind: "placesFor"; disks: number }
  | {
      kind:
        | "speed"
        | "names"
        | "places"
        | "samePlaces"
        | "threePegs"
        | "classicOnly"
        | "tasks"
        | "shortText";
    };

export type Reading<T> = { value: T } | { expected: Expected };
export type Reader<T> = (text: string) => Reading<T>;

export const PEG_LETTERS = ["A", "B", "C", "D", "E", "F"];
const LONGEST_PEG_NAME = 12;

/** Moves a second. The last is the whole 64-disk solution in ten seconds. */
export const SPEEDS = [
  0.25, 0.5, 1, 2, 4, 8, 16, 60, 250, 1e3, 1e4, 1e6, 1e9, 1e12, 1e15, 1e17, 1.85e18,
];
const [SLOWEST, FASTEST] = [0.1, 1e30];

const plain = (text: string): string => text.normalize("NFKC").trim().toLowerCase();

export function wholeBetween(min: bigint, max: bigint): Reader<bigint> {
  return (text) => {
    const value = readWholeNumber(text);
    const fits = value !== undefined && value >= min && value <= max;
    return fits ? { value } : { expected: { kind: "whole", min, max } };
  };
}

export function smallWhole<T extends number = number>(min: number, max: number): Reader<T> {
  return (text) => {
    const reading = wholeBetween(BigInt(min), BigInt(max))(text);
    return "value" in reading ? { value: Number(reading.value) as T } : reading;
  };
}

export function oneOf<T extends string>(options: readonly T[]): Reader<T> {
  return (text) => {
    const value = options.find((option) => option === plain(text));
    return value ? { value } : { expected: { kind: "oneOf", options } };
  };
}

export function someOf<T extends string>(options: readonly T[]): Reader<readonly T[]> {
  return (text) => {
    const words = plain(text).match(/[^\s,]+/g) ?? ([] as string[]);
    const value = options.filter((option) => words.includes(option));
    const whole = value.length > 0 && value.length === new Set(words).size;
    return whole ? { value } : { expected: { kind: "someOf", options } };
  };
}

export const peg: Reader<number> = (text) => {
  const value = readPeg(text);
  return value === undefined ? { expected: { kind: "oneOf", options: PEG_LETTERS } } : { value };
};

/** A position: the peg of each disk, from the largest to the smallest. */
export const places: Reader<string> = (text) => {
  const pegs = [...plain(text).replace(/[\s,]/g, "")].map((each) => readPeg(each) ?? 3);
  const fits = pegs.length <= maxDisks({}) && pegs.every((each) => each < 3);
  return fits
    ? { value: pegs.map((each) => PEG_LETTERS[each]).join("") }
    : { expected: { kind: "places" } };
};

/** As in HTML, a bare attribute is on. */
export const flag: Reader<boolean> = (text) => {
  if (/^(|true|1|yes|on|autoplay)$/.test(plain(text))) return { value: true };
  if (/^(false|0|no|off)$/.test(plain(text))) return { value: false };
  return { expected: { kind: "oneOf", options: ["true", "false"] } };
};

export const speed: Reader<number> = (text) => {
  const decimal = /^\d*\.?\d+(e\+?\d+)?$/.test(plain(text));
  const value = Number(decimal ? plain(text) : readWholeNumber(text));
  return value >= SLOWEST && value <= FASTEST ? { value } : { expected: { kind: "speed" } };
};

export const pegNames: Reader<readonly string[]> = (text) => {
  const separator = /[,，、]/.test(text) ? /[,，、]/ : /\s+/;
  const names = text.normalize("NFC").trim().split(separator);
  const value = names.map((name) => name.trim().replace(/\s+/g, " "));
  const fit = value.every(
    (name) => /^[^\p{Cc}\p{Cs}]+$/u.test(name) && [...name].length <= LONGEST_PEG_NAME,
  );
  const whole =
    fit &&
    value.length >= 3 &&
    value.length <= PEG_LETTERS.length &&
    new Set(value).size === value.length;
  return whole ? { value } : { expected: { kind: "names" } };
};

export interface MoveRange {
  first: bigint;
  last: bigint;
}

export function moveRange(max: bigint): Reader<MoveRange> {
  return (text) => {
    const ends = plain(text) === "" ? [1n, max] : plain(text).split(/[-–~]/).map(readWholeNumber);
    const [first = 0n, last = 0n] = ends;
    const fits = ends.length === 2 && first >= 1n && first <= last && last <= max;
    return fits ? { value: { first, last } } : { expected: { kind: "moveRange", max } };
  };
}

const LONGEST_TEXT = 60;

/** A title or a name, however it was typed. */
export const shortText: Reader<string> = (text) => {
  const value = text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  return [...value].length <= LONGEST_TEXT ? { value } : { expected: { kind: "shortText" } };
};

export const [FEWEST_TASK_DISKS, MOST_TASK_DISKS, MOST_TASKS] = [3, 6, 9];

/** Activities and their sizes, such as `play-4,predict-3`. */
export const tasks: Reader<string> = (text) => {
  const words = plain(text).match(/[^\s,]+/g) ?? [];
  const fit = words.every((word) => /^(play|predict|complete)-[3-6]$/.test(word));
  return fit && words.length <= MOST_TASKS
    ? { value: words.join() }
    : { expected: { kind: "tasks" } };
};
