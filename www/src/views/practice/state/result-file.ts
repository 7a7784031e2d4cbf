// A student's work, as it is kept in the browser and handed in. It holds answers, and no marks.

import { type Reader, shortText } from "../../../kit/readers";
import { parsed } from "../../../kit/storage";
import { pointsFor, restore } from "./answers";
import { type Assignment, activitiesFor, taskList } from "./tasks";

const FORMAT = "hanoi-homework";
/** It covers how questions are drawn from a name, too. */
export const VERSION = 1;

export interface Work extends Assignment {
  student: string;
  answers: unknown[];
  /** ISO 8601. */
  saved: string;
}

export type Unusable = "foreign" | "damaged" | "newer";

export function fileOf({ title, tasks, student, saved, answers }: Work): object {
  return { format: FORMAT, version: VERSION, title, tasks, student, saved, answers };
}

/** The results in a text, which mail may have wrapped, and a word processor or a spreadsheet quoted. */
export function resultsIn(given: string): string[] {
  const whole = given.replace(/\s+/g, " ");
  if (parsed(whole).format === FORMAT) return [whole];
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

export function readWork(text: string): (Work & { points: number[] }) | Unusable {
  let file: Record<string, unknown>;
  try {
    file = Object(JSON.parse(text.trim()));
  } catch {
    return text.includes(FORMAT) || `{"format":"${FORMAT}`.startsWith(text.trim())
      ? "damaged"
      : "foreign";
  }
  if (file.format !== FORMAT) return "foreign";
  if (file.version !== VERSION) return Number(file.version) > VERSION ? "newer" : "damaged";
  const [title, student, saved] = [file.title, file.student, file.saved].map((each) =>
    valid(each, shortText),
  );
  const tasks = valid(file.tasks, taskList);
  const { answers } = file;
  if (title === undefined || !tasks || !student || !saved || !Array.isArray(answers))
    return "damaged";
  const activities = activitiesFor({ title, tasks }, student);
  const whole =
    answers.length === activities.length &&
    activities.every((each, at) => restore(each, answers[at]));
  return whole
    ? { title, tasks, student, saved, answers, points: activities.map(pointsFor) }
    : "damaged";
}
