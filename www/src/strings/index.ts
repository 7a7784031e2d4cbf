import { en } from "./en";
import { ko } from "./ko";

/** English sets the shape, so a string that Korean lacks fails the type check. */
export type Strings = Omit<typeof en, "lang"> & { lang: "en" | "ko" };

/** Any other value, such as `auto`, takes the first of the browser's languages that we speak. */
export function stringsFor(lang: string): Strings {
  const spoken = [lang, ...(globalThis.navigator?.languages ?? [])].map(
    (tag) => tag.trim().toLowerCase().split(/[-_]/)[0],
  );
  return spoken.find((code) => code === "en" || code === "ko") === "ko" ? ko : en;
}
