// The tasks of a homework, as the `tasks` attribute lists them.

import { fromBase64Url, toBase64Url } from "../../../kit/bytes";
import { plain, type Reader } from "../../../kit/readers";
import { parsed } from "../../../kit/storage";
import { RUNNABLE } from "../../../languages";
import type { OwnProgram } from "./own-quiz";

export const FEWEST_TASK_DISKS = 3;
/** What is followed line by line must be small. A program is only run. */
export const MOST_DISKS = { play: 6, predict: 6, complete: 6, fix: 10, write: 10 };
export const MOST_TASKS = 9;

export type Task =
  { kind: keyof typeof MOST_DISKS; disks: number } | { kind: "own"; program: OwnProgram };

const SIZED_KINDS = Object.keys(MOST_DISKS) as (keyof typeof MOST_DISKS)[];
export const TASK_KINDS = [...SIZED_KINDS, "own"] as const;

export interface Assignment {
  title: string;
  /** Such as `play-4,predict-3`. */
  tasks: string;
}

function ownTask(base64: string): Task | undefined {
  try {
    const {
      language: name,
      source,
      input,
    } = parsed(new TextDecoder().decode(fromBase64Url(base64)));
    const language = RUNNABLE.find((each) => each === name);
    const fits = language && typeof source === "string" && typeof input === "string";
    return fits ? { kind: "own", program: { language, source, input } } : undefined;
  } catch {
    return undefined;
  }
}

function readTask(word: string): Task | undefined {
  if (word.startsWith("own-")) return ownTask(word.slice("own-".length));
  const [, name, digits] = /^(\w+)-([1-9]\d?)$/.exec(plain(word)) ?? [];
  const [kind, disks] = [SIZED_KINDS.find((each) => each === name), Number(digits)];
  return kind && disks >= FEWEST_TASK_DISKS && disks <= MOST_DISKS[kind]
    ? { kind, disks }
    : undefined;
}

function writeTask(task: Task): string {
  if (task.kind !== "own") return `${task.kind}-${task.disks}`;
  const { language, source, input } = task.program;
  return `own-${toBase64Url(new TextEncoder().encode(JSON.stringify({ language, source, input })))}`;
}

const wordsIn = (text: string): string[] => text.normalize("NFKC").match(/[^\s,]+/g) ?? [];

export const tasksOf = (text: string): Task[] =>
  wordsIn(text).flatMap((word) => readTask(word) ?? []);

export const writeTasks = (tasks: Task[]): string => tasks.map(writeTask).join();

export const taskList: Reader<string> = (text) => {
  const tasks = tasksOf(text);
  return tasks.length === wordsIn(text).length && tasks.length <= MOST_TASKS
    ? { value: writeTasks(tasks) }
    : { expected: { kind: "tasks" } };
};
