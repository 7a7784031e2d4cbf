// The tasks of a homework, and what each student is asked in them.

import type { Puzzle } from "#bindings";
import { type Random, seededBy, shuffled } from "../../../kit/random";
import { plain, type Reader } from "../../../kit/readers";
import { Hand } from "../../../tower/hand/hand";
import { PEG_LETTERS } from "../../../tower/pegs";
import { positionOf } from "../../../tower/puzzle";
import { Blanks, type Step } from "./blanks";
import { randomPlaces } from "./places";
import { Quiz } from "./quiz";

export const TASK_KINDS = ["play", "predict", "complete"] as const;

export interface Assignment {
  title: string;
  /** Such as `play-4,predict-3`. */
  tasks: string;
}

export interface Task {
  kind: (typeof TASK_KINDS)[number];
  disks: number;
}

export type Activity = Hand | Quiz | Blanks;

export const [FEWEST_TASK_DISKS, MOST_TASK_DISKS, MOST_TASKS] = [3, 6, 9];

/** Activities and their sizes, such as `play-4,predict-3`. */
export const taskList: Reader<string> = (text) => {
  const words = plain(text).match(/[^\s,]+/g) ?? [];
  const fit = words.every((word) => /^(play|predict|complete)-[3-6]$/.test(word));
  return fit && words.length <= MOST_TASKS
    ? { value: words.join() }
    : { expected: { kind: "tasks" } };
};

export function tasksOf(text: string): Task[] {
  const words = text ? text.split(",").map((word) => word.split("-")) : [];
  return words.map(([kind, disks]) => ({ kind: kind as Task["kind"], disks: Number(disks) }));
}

export const writeTasks = (tasks: Task[]): string =>
  tasks.map(({ kind, disks }) => `${kind}-${disks}`).join();

/** Spaces and capitals do not make another student. */
export const identity = (student: string): string => student.replaceAll(" ", "").toLowerCase();

export function newBlanks(puzzle: Puzzle, random: Random): Blanks {
  const order: Step[] = random(2) ? ["move", "first", "second"] : ["first", "second", "move"];
  return new Blanks(puzzle, { base: "", order, first: ["", "", "", ""], second: ["", "", "", ""] });
}

/** Result files depend on the order in which numbers are drawn here. */
function begin({ kind, disks }: Task, random: Random): Activity {
  const [from = 0, to = 2] = shuffled([0, 1, 2], random);
  const tower = { disks, from, to };
  if (kind === "predict") return new Quiz(tower, random);
  if (kind === "complete") return newBlanks(tower, random);
  // The largest disk is never in place, so that nobody is given a short way.
  const places = PEG_LETTERS[from] + randomPlaces(disks - 1, random);
  return new Hand({ ...tower, start: positionOf(places) });
}

/** One task, as this student gets it. */
export function activityFor(
  { title, tasks }: Assignment,
  student: string,
  index: number,
): Activity {
  const seed = [title, tasks, identity(student), index].join("\n");
  return begin(tasksOf(tasks)[index] as Task, seededBy(seed));
}

export const activitiesFor = (assignment: Assignment, student: string): Activity[] =>
  tasksOf(assignment.tasks).map((_, index) => activityFor(assignment, student, index));
