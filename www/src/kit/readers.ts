// Each reader turns what was typed, in a field, an attribute or a link, into a value or a refusal.

import { readWholeNumber } from "#bindings";
import type { Expected } from "../locales/expected";

export type Reading<T> = { value: T } | { expected: Expected };
export type Reader<T> = (text: string) => Reading<T>;

const [SLOWEST, FASTEST] = [0.1, 1e30];

export const plain = (text: string): string => text.normalize("NFKC").trim().toLowerCase();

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

/** As in HTML, a bare attribute is on. */
export const flag: Reader<boolean> = (text) => {
  if (/^(|true|1|yes|on|autoplay|figure)$/.test(plain(text))) return { value: true };
  if (/^(false|0|no|off)$/.test(plain(text))) return { value: false };
  return { expected: { kind: "oneOf", options: ["true", "false"] } };
};

export const speed: Reader<number> = (text) => {
  const decimal = /^\d*\.?\d+(e\+?\d+)?$/.test(plain(text));
  const value = Number(decimal ? plain(text) : readWholeNumber(text));
  return value >= SLOWEST && value <= FASTEST ? { value } : { expected: { kind: "speed" } };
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

/** One move, which may be 0, or a range of them. */
export function someMoves(max: bigint): Reader<MoveRange> {
  return (text) => {
    if (/\d\s*[-–~]/.test(plain(text))) return moveRange(max)(text);
    const reading = wholeBetween(0n, max)(text);
    return "value" in reading ? { value: { first: reading.value, last: reading.value } } : reading;
  };
}

const LONGEST_TEXT = 60;

/** A title or a name, however it was typed. */
export const tidy = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

export const shortText: Reader<string> = (text) => {
  const value = tidy(text);
  return [...value].length <= LONGEST_TEXT ? { value } : { expected: { kind: "shortText" } };
};

export const anyText: Reader<string> = (value) => ({ value });
