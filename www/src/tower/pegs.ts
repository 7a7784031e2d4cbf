// Pegs as people write them.

import { maxDisks, readPeg } from "#bindings";
import { plain, type Reader } from "../kit/readers";

export const PEG_LETTERS = ["A", "B", "C", "D", "E", "F"];
const LONGEST_PEG_NAME = 12;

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
