// What each student is asked in a homework's tasks.

import { type Random, seededBy, shuffled } from "../../../kit/random";
import type { Model } from "../../../tower/model";
import { PEG_LETTERS } from "../../../tower/pegs";
import { positionOf } from "../../../tower/puzzle";
import type { Activity } from "./activity";
import { newBlanks } from "./blanks";
import { Coding } from "./coding/coding";
import { drawMistake } from "./coding/starter";
import { drawVariant } from "./coding/variant";
import { Game } from "./game";
import { OwnQuiz } from "./own-quiz";
import { randomPlaces } from "./places";
import { Quiz } from "./quiz";
import { type Assignment, type Task, tasksOf } from "./tasks";

/** Spaces and capitals do not make another student. */
export const identity = (id: string): string => id.replaceAll(" ", "").toLowerCase();

/** Result files depend on the order in which numbers are drawn here. */
function begin(task: Task, random: Random, model: Model): Activity {
  if (task.kind === "own") return new OwnQuiz(task.program, random(2 ** 31));
  const { kind, disks } = task;
  if (kind === "write") return new Coding({ disks, variant: drawVariant(random, true) }, model);
  if (kind === "fix")
    return new Coding(
      { disks, variant: drawVariant(random, false), mistake: drawMistake(random) },
      model,
    );
  const [from = 0, to = 2] = shuffled([0, 1, 2], random);
  const tower = { disks, from, to };
  if (kind === "predict") return new Quiz(tower, random);
  if (kind === "complete") return newBlanks(tower, random);
  // The largest disk is never in place, so that nobody is given a short way.
  const places = PEG_LETTERS[from] + randomPlaces(disks - 1, random);
  return new Game({ ...tower, start: positionOf(places) });
}

/** For each task, what makes it afresh as this student gets it. */
export function drawTasks(
  { title, tasks }: Assignment,
  id: string,
  model: Model,
): (() => Activity)[] {
  return tasksOf(tasks).map(
    (task, index) => () =>
      begin(task, seededBy([title, tasks, identity(id), index].join("\n")), model),
  );
}
