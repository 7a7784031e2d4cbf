// Problems and remarks in words. They ship with the compiler, and go to the page in every locale at once.

import type { Problem, Remarked } from "#build/hanoi-vm-wasm.js";
import { COMPILER_LOCALES, type CompilerStrings } from "../../locales/compiler";
import { shortened } from "../../locales/quote";
import type { Crash, Said } from "../run";

/** Room for an import line, or for the message of an exception. */
const LONGEST_WORD = 80;

const quoted = (word: string): string => shortened(word.replace(/\s+/g, " "), LONGEST_WORD) || word;

function said(line: number, sentence: (strings: CompilerStrings) => string): Said {
  // Each is written to follow "Line 4:".
  const say = (strings: CompilerStrings): string =>
    sentence(strings).replace(/^./, (first) => (line ? first : first.toUpperCase()));
  const translations = Object.entries(COMPILER_LOCALES).map(([tag, each]) => [tag, say(each)]);
  return {
    line: line || undefined,
    message: say(COMPILER_LOCALES.en),
    translations: Object.fromEntries(translations),
  };
}

function sentenceOf({ cause, words }: Problem, strings: CompilerStrings): string {
  const [a = "", b = "", c = ""] = words.map(quoted);
  if (cause.kind === "mistake") return strings.mistake[cause.which](a, b, c);
  if (cause.kind === "fault") return strings.fault[cause.which](a, b, c);
  return strings.unsupported[cause.which](a, b, c);
}

export function crashOf(kind: Crash["kind"], problem: Problem, isHanoi: boolean): Crash {
  const { cause, line } = problem;
  const lacksInput = cause.which === "endOfInput";
  return {
    kind,
    ...said(line, (it) => (lacksInput && isHanoi ? it.onlyDisks : sentenceOf(problem, it))),
    ...(lacksInput && { why: "endOfInput" }),
    ...(cause.kind === "unsupported" && { why: "unsupported" }),
  };
}

/** The first of each kind, from which the others mostly follow. */
export const remarksOf = (all: Remarked[]): Said[] =>
  all
    .filter((each) => all.find(({ which }) => which === each.which) === each)
    .map(({ which, line, word }) => said(line, (it) => it.remark[which](quoted(word), "", "")));
