// A problem in words. They ship with the compiler, and go to the page in every locale at once.

import type { Problem } from "#build/hanoi-vm-wasm.js";
import { COMPILER_LOCALES, type CompilerStrings } from "../../locales/compiler";
import { shortened } from "../../locales/quote";
import type { Crash } from "../run";

/** Room for an import line, or for the message of an exception. */
const LONGEST_WORD = 80;

function sentenceOf({ cause, words }: Problem, strings: CompilerStrings): string {
  const given = words.map((word) => shortened(word.replace(/\s+/g, " "), LONGEST_WORD) || word);
  const [a = "", b = "", c = ""] = given;
  if (cause.kind === "mistake") return strings.mistake[cause.which](a, b, c);
  if (cause.kind === "fault") return strings.fault[cause.which](a, b, c);
  return strings.unsupported[cause.which](a, b, c);
}

export function crashOf(kind: Crash["kind"], problem: Problem, isHanoi: boolean): Crash {
  const { cause, line } = problem;
  const lacksInput = cause.which === "endOfInput";
  const say = (strings: CompilerStrings): string => {
    const text = lacksInput && isHanoi ? strings.onlyDisks : sentenceOf(problem, strings);
    // Each is written to follow "Line 4:".
    return line ? text : text.charAt(0).toUpperCase() + text.slice(1);
  };
  const translations = Object.entries(COMPILER_LOCALES).map(([tag, each]) => [tag, say(each)]);
  return {
    kind,
    line: line || undefined,
    message: say(COMPILER_LOCALES.en),
    translations: Object.fromEntries(translations),
    ...(lacksInput && { why: "endOfInput" }),
    ...(cause.kind === "unsupported" && { why: "unsupported" }),
  };
}
