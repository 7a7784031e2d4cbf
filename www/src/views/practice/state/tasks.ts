// The tasks of a homework: what each student is asked, and what their answers earn.

import { type Puzzle, sizeOf } from "#bindings";
import { plain, type Reader } from "../../../kit/readers";
import { Hand } from "../../../tower/hand/hand";
import { THREE } from "../../../tower/listing/functions";
import { PEG_LETTERS } from "../../../tower/pegs";
import { positionOf } from "../../../tower/puzzle";
import { unpack } from "../../../wasm/moves";
import type { Step } from "./blanks";
import { BASES, Blanks, type Choices, failingSize, isFilled, SIZES, STEPS } from "./blanks";
import { Quiz } from "./quiz";
import { type Random, randomPlaces, seededBy, shuffled } from "./random";

export const TASK_KINDS = ["play", "predict", "complete"] as const;
export const POINTS = 6;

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

export function activitiesFor({ title, tasks }: Assignment, student: string): Activity[] {
  const seed = (index: number): string => [title, tasks, identity(student), index].join("\n");
  return tasksOf(tasks).map((task, index) => begin(task, seededBy(seed(index))));
}

export function answerOf(activity: Activity): unknown {
  if (activity instanceof Quiz) return activity.chosen.map(({ answer }) => answer);
  if (activity instanceof Blanks) return activity.choices;
  const routes = activity.moves.map(unpack).map(({ from, to }) => [from, to]);
  return routes.map((pegs) => pegs.map((peg) => PEG_LETTERS[peg]).join("")).join(" ");
}

function isChoices(value: unknown): value is Choices {
  const { base, order, first, second } = Object(value) as Record<string, unknown>;
  const among = (item: unknown, options: readonly unknown[]): boolean =>
    item === "" || options.includes(item);
  const isCall = (call: unknown): boolean =>
    Array.isArray(call) &&
    call.length === 4 &&
    call.every((item, at) => among(item, at ? THREE : SIZES));
  const isOrder =
    Array.isArray(order) && order.length === 3 && STEPS.every((step) => order.includes(step));
  return among(base, BASES) && isOrder && isCall(first) && isCall(second);
}

/** Enters a saved answer. False if it cannot be an answer to this task. */
export function restore(activity: Activity, answer: unknown): boolean {
  if (activity instanceof Blanks) {
    if (isChoices(answer)) activity.change(answer);
    return isChoices(answer);
  }
  if (activity instanceof Quiz)
    return Array.isArray(answer) && answer.every((each) => activity.restore(each));
  const legal = ([from = "", to = ""]: string): boolean =>
    !activity.play(PEG_LETTERS.indexOf(from), PEG_LETTERS.indexOf(to));
  return (
    typeof answer === "string" &&
    (answer.match(/\S+/g) ?? []).every((move) => /^[ABC]{2}$/.test(move) && legal(move))
  );
}

export function pointsFor(activity: Activity): number {
  if (activity instanceof Quiz) return activity.score;
  if (activity instanceof Blanks)
    return isFilled(activity.choices) && !failingSize(activity.choices, activity.puzzle)
      ? POINTS
      : 0;
  const isShortest = BigInt(activity.moves.length) === sizeOf(activity.puzzle).length;
  return activity.solved ? POINTS / (isShortest ? 1 : 2) : 0;
}

export function isDone(activity: Activity): boolean {
  return activity instanceof Quiz
    ? activity.chosen.length === activity.questions.length
    : pointsFor(activity) > 0;
}
