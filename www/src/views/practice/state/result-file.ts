// A student's work, as it is handed in. It holds answers, and no marks.

import { type Reader, shortText, tidy } from "../../../kit/readers";
import { parsed, textIn } from "../../../kit/storage";
import { type Assignment, taskList } from "./tasks";

const FORMAT = "hanoi-homework";
/** It covers how questions are drawn from an ID, too. Version 1 has no name, and no programs. */
export const VERSION = 2;

/** As long as SCORM allows. */
const LONGEST_ID = 255;

export interface Student {
  /** Their ID. In version 1 it was a name or an ID. */
  student: string;
  name: string;
}

export interface Work extends Assignment, Student {
  answers: unknown[];
  /** ISO 8601. */
  saved: string;
}

export type Unusable = "foreign" | "damaged" | "newer";

export const studentText = (value: unknown): string =>
  [...tidy(textIn(value))].slice(0, LONGEST_ID).join("").trim();

export function fileOf({ title, tasks, student, name, saved, answers }: Work): object {
  return { format: FORMAT, version: VERSION, title, tasks, student, name, saved, answers };
}

/** What mail, a word processor or a web form would change in a program, or `resultsIn` would trip on. */
const FRAGILE = /(?<= ) |[^\S ]|[“”‘’<>&\]]/g;

export function textOf(work: Work): string {
  const escaped = (char: string): string =>
    `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const json = JSON.stringify(fileOf(work));
  return `${json.replace(/"(?:\\.|[^"\\])*"/g, (text) => text.replace(FRAGILE, escaped))}\n`;
}

/** The results in a text, which mail may have wrapped, and a word processor or a spreadsheet quoted. */
export function resultsIn(given: string): string[] {
  const intact = given.replaceAll("\u00a0", " ");
  const whole = given.replace(/\s+/g, " ");
  const one = [intact, whole].find((text) => parsed(text).format === FORMAT);
  if (one) return [one];
  const starts = whole.split(/(?=\{ ?["“]+format["”]+ ?:)/);
  return starts
    .filter((text) => text.startsWith("{") && text.includes(FORMAT))
    .map((text) => {
      const straight = /^\{ ?“/.test(text) ? text.replace(/[“”]/g, '"') : text;
      const single = /^\{ ?""/.test(straight) ? straight.replaceAll('""', '"') : straight;
      // The answers come last, and hold no other such ending.
      return /^.*"answers" ?:.*?\] ?\}(?! ?[,\]] ?["[{}\]])/.exec(single)?.[0] ?? single;
    });
}

export function valid(value: unknown, read: Reader<string>): string | undefined {
  const reading = typeof value === "string" ? read(value) : undefined;
  return reading && "value" in reading ? reading.value : undefined;
}

/** Whether its answers fit its questions is for its tasks to say. */
export function readWork(text: string): Work | Unusable {
  let file: Record<string, unknown>;
  try {
    file = Object(JSON.parse(text.trim()));
  } catch {
    return text.includes(FORMAT) || `{"format":"${FORMAT}`.startsWith(text.trim())
      ? "damaged"
      : "foreign";
  }
  const { format, version, answers } = file;
  if (format !== FORMAT) return "foreign";
  if (version !== 1 && version !== VERSION) return Number(version) > VERSION ? "newer" : "damaged";
  const [title, saved] = [file.title, file.saved].map((each) => valid(each, shortText));
  const [student, name] = [studentText(file.student), studentText(file.name)];
  const tasks = valid(file.tasks, taskList);
  return title === undefined || !tasks || !student || !saved || !Array.isArray(answers)
    ? "damaged"
    : { title, tasks, student, name, saved, answers };
}
