// What a row of the table of languages holds.

import type { Strings } from "../locales";
import type { Ending } from "./run";
import type { Judged, Syntax } from "./syntax";

export const STARTER_NAMES = ["judge", "list", "mistake", "empty"] as const;

export const GALLERY_NAMES = [
  "factorial",
  "fibonacci",
  "gcd",
  "power",
  "search",
  "sort",
  "permutations",
  "queens",
] as const;

/** An error whose own message does not say what to do. */
export interface Slip {
  kind:
    | "python2"
    | "global"
    | "nonlocal"
    | "int"
    | "text"
    | "missing"
    | "unsupported"
    | "spread"
    | "refused";
  line: number;
  /** The variable, the missing name, or what to write instead. */
  text: string;
  /** The program without the slip, where only running that can confirm it. */
  mended?: string;
}

export interface Examples {
  starters: Record<(typeof STARTER_NAMES)[number], string>;
  /** Other recursions than Hanoi. Each takes the same input in every language. */
  gallery: Record<(typeof GALLERY_NAMES)[number], { source: string; input: string }>;
}

/** A language that runs here. Its folder also has a `grammar.ts`. */
export interface Runner {
  /** The folder of the `part.ts` that starts its engine. */
  part: string;
  /** What the editor opens on. */
  first: string;
  /** If they are not here, its part has them. */
  examples?: Examples;
  judged: Judged;
  /** Text that any program in it has. */
  needs?: RegExp;
  /** The source of a regular expression. */
  comment: string;
  /** What may be behind an error, the likeliest first. `code` is the source without its strings. */
  slipsBehind(ending: Ending, source: string, code: string): Slip[];
}

export interface Language {
  syntax(strings: Strings): Syntax;
  /** Text that shows a program to be in this language. */
  shows?: RegExp;
  /** Text that other languages have too, and that counts if none of them is shown. */
  suggests?: RegExp;
  runner?: Runner;
}
