import type { Strings } from "../locales";
import { cpp } from "./cpp";
import { java } from "./java";
import { javascript } from "./javascript";
import type { Language } from "./language";
import { pseudocode } from "./pseudocode";
import { python } from "./python";
import { rust } from "./rust";
import type { Syntax } from "./syntax";

/** By the value of the `code` attribute, in the order of the menu. */
export const LANGUAGES = { pseudocode, python, cpp, java, javascript, rust };

type Table = typeof LANGUAGES;
export type LanguageName = keyof Table;
export type Runnable = {
  [Name in LanguageName]: Table[Name] extends { runner: object } ? Name : never;
}[LanguageName];

export const LANGUAGE_NAMES = Object.keys(LANGUAGES) as LanguageName[];

export const isRunnable = (name: LanguageName): name is Runnable => "runner" in LANGUAGES[name];

const ROWS: Record<LanguageName, Language> = LANGUAGES;

export const syntaxOf = (name: LanguageName, strings: Strings): Syntax =>
  ROWS[name].syntax(strings);

export const RUNNABLE = LANGUAGE_NAMES.filter(isRunnable);

/** The language that a source is plainly in, if it is plain. */
export function languageOf(source: string): LanguageName | undefined {
  const by = (sign: "shows" | "suggests") =>
    LANGUAGE_NAMES.find((name) => ROWS[name][sign]?.test(source));
  return by("shows") ?? by("suggests");
}
