import { en } from "./en";
import { ko } from "./ko";

/** English sets the shape, so a string that another locale lacks fails the type check. */
export type Strings = typeof en;

/** By language tag. */
export const LOCALES: Record<string, Strings> = { en, ko };

/** Any other value, such as `auto`, takes the first of the browser's languages that we speak. */
export function stringsFor(lang: string): Strings {
  const wanted = [lang, ...(globalThis.navigator?.languages ?? [])];
  const codes = wanted.map((tag) => tag.trim().toLowerCase().split(/[-_]/)[0] ?? "");
  return LOCALES[codes.find((code) => Object.hasOwn(LOCALES, code)) ?? ""] ?? en;
}

/** The locale that the header offers. Taking each in turn leads round the table. */
export function localeAfter(strings: Strings): Strings {
  const all = Object.values(LOCALES);
  return all[all.indexOf(strings) + 1] ?? en;
}
