// One student's work on a homework, which several tabs may be doing at once.

import { type Kept, type Loose, listIn } from "../../../kit/storage";
import { answerOf, pointsFor, restore } from "./answers";
import { Quiz } from "./quiz";
import { fileOf } from "./result-file";
import { type Activity, type Assignment, activitiesFor, activityFor } from "./tasks";

interface Best {
  answer: unknown;
  points: number;
}

interface TaskProgress {
  /** The attempt on screen. */
  activity: Activity;
  /** Its answer as JSON, when that was last compared with what is stored. */
  seen: string;
  best: Best;
}

const json = (answer: unknown): string => JSON.stringify(answer);
const resultOf = (activity: Activity): Best => ({
  answer: answerOf(activity),
  points: pointsFor(activity),
});

/** It is stored as a result file of the best answers, with the `attempts` that are under way. */
export class Progress {
  readonly tasks: TaskProgress[];

  constructor(
    private readonly assignment: Assignment,
    readonly student: string,
    private readonly kept: Kept<Loose>,
  ) {
    this.tasks = activitiesFor(assignment, student).map((activity) => ({
      activity,
      seen: json(answerOf(activity)),
      best: resultOf(activity),
    }));
  }

  get isKept(): boolean {
    return this.kept.isKept;
  }

  get answers(): unknown[] {
    return this.tasks.map(({ best }) => best.answer);
  }

  get file(): object {
    const { assignment, student, answers } = this;
    return fileOf({ ...assignment, student, answers, saved: new Date().toISOString() });
  }

  /** Joins this tab's work with what is stored. Returns whether another tab's has come in. */
  merge(): boolean {
    const before = this.kept.value;
    this.kept.refresh();
    const stored = this.kept.value;
    const [answers, attempts] = [listIn(stored.answers), listIn(stored.attempts ?? stored.answers)];
    for (const [index, task] of this.tasks.entries())
      this.#mergeTask(task, index, answers[index], attempts[index]);
    const latest = this.tasks.map(({ activity }) => answerOf(activity));
    if (json([this.answers, latest]) !== json([answers, attempts]))
      this.kept.change(() => ({ ...this.file, attempts: latest }));
    return stored !== before;
  }

  #mergeTask(task: TaskProgress, index: number, storedBest: unknown, attempt: unknown): void {
    const { activity, seen, best } = task;
    const [mine, theirs] = [json(answerOf(activity)), json(attempt ?? answerOf(activity))];
    const isQuiz = activity instanceof Quiz;
    // In a quiz the first answer stands, whichever tab gave it. Elsewhere the latest attempt goes on.
    const yields = isQuiz
      ? !mine.startsWith(theirs.slice(0, -1))
      : mine === seen && theirs !== mine;
    if (yields) task.activity = this.#restored(index, attempt) ?? activity;
    task.seen = json(answerOf(task.activity));
    if (task.seen !== seen) {
      const now = resultOf(task.activity);
      if (isQuiz || now.points >= best.points) task.best = now;
    }
    if (isQuiz || storedBest === undefined || json(storedBest) === json(task.best.answer)) return;
    if (json(storedBest) === json(best.answer)) return;
    const other = this.#restored(index, storedBest);
    if (other && pointsFor(other) >= Math.max(1, task.best.points)) task.best = resultOf(other);
  }

  #restored(index: number, answer: unknown): Activity | undefined {
    const activity = activityFor(this.assignment, this.student, index);
    return restore(activity, answer) ? activity : undefined;
  }
}
