// A student's work, as it is kept in the browser and handed in. It holds answers, and no marks.

import { type Reader, shortText } from "../../../kit/readers";
import { answerOf, restore } from "./answers";
import { type Activity, type Assignment, activitiesFor, taskList } from "./tasks";

const FORMAT = "hanoi-homework";
/** It covers how questions are drawn from a name, too. */
const VERSION = 1;

export interface Work extends Assignment {
  student: string;
  activities: Activity[];
  /** ISO 8601. */
  saved: string;
}

export type Unusable = "foreign" | "damaged" | "newer";

export function writeWork({ title, tasks, student, activities }: Omit<Work, "saved">): string {
  const [saved, answers] = [new Date().toISOString(), activities.map(answerOf)];
  return `${JSON.stringify({ format: FORMAT, version: VERSION, title, tasks, student, saved, answers })}\n`;
}

function valid(value: unknown, read: Reader<string>): string | undefined {
  const reading = typeof value === "string" ? read(value) : undefined;
  return reading && "value" in reading ? reading.value : undefined;
}

export function readWork(text: string): Work | Unusable {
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
  return whole ? { title, tasks, student, saved, activities } : "damaged";
}
