import type { Strings } from "../locales";
import { c } from "./c";
import { cpp } from "./cpp";
import { java } from "./java";
import { javascript } from "./javascript";
import type { Language } from "./language";
import { pseudocode } from "./pseudocode";
import { python } from "./python";
import { rust } from "./rust";
import type { Syntax } from "./syntax";

/** By the value of the `code` attribute, in the order of the menu. */
export const LANGUAGES = { pseudocode, python, c, cpp, java, javascript, rust };

type Table = typeof LANGUAGES;
export type LanguageName = keyof Table;
export type Runnable = {
  [Name in LanguageName]: Table[Name] extends { runner: object } ? Name : never;
}[LanguageName];

export const LANGUAGE_NAMES = Object.keys(LANGUAGES) as LanguageName[];

export const isRunnable = (name: LanguageName): name is Runnable => "runner" in LANGUAGES[name];

/** For a `code` that is only for listings. */
export const runnableOr = (name: LanguageName): Runnable => (isRunnable(name) ? name : "python");

const ROWS: Record<LanguageName, Language> = LANGUAGES;

export const syntaxOf = (name: LanguageName, strings: Strings): Syntax =>
  ROWS[name].syntax(strings);

export const RUNNABLE = LANGUAGE_NAMES.filter(isRunnable);

/** Strings and comments, in any of the languages, which may well speak of another. */
const ASIDE = /"(?:\\.|[^"\\\n])*"?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|#(?!\s*include).*/g;

/** The language that a source is plainly in, if it is plain. In doubt, it stays in `present`. */
export function languageOf(source: string, present?: LanguageName): LanguageName | undefined {
  const code = source.replace(ASIDE, "");
  const by = (sign: "shows" | "suggests") =>
    [present, ...LANGUAGE_NAMES].find((name) => name && ROWS[name][sign]?.test(code));
  return by("shows") ?? by("suggests");
}

/** The same, where the source is to be run. */
export function runnableOf(source: string, present: Runnable): Runnable {
  const found = languageOf(source, present);
  return found && isRunnable(found) ? found : present;
}

/** Whether a source could be in a language at all. */
export function mayBeIn(name: Runnable, source: string): boolean {
  const needs = ROWS[name].runner?.needs;
  return !needs || (needs.test(source) && languageOf(source, name) !== "python");
}
