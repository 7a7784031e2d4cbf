import type { Strings } from ".";
import { en } from "./en/more";
import { ko } from "./ko/more";

/** With the strings of every view but Watch, which are loaded with those views. */
export type FullStrings = Strings & typeof en;

export const fullStrings = (basic: Strings): FullStrings => ({
  ...basic,
  ...(basic.lang === "ko" ? ko : en),
});
