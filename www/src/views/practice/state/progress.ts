// One student's work on a homework, which several tabs and devices may be doing at once.

import { type Kept, type Loose, listIn, textIn } from "../../../kit/storage";
import { type Activity, attemptOf, isQuiz, POINTS } from "./activity";
import { fileOf, type Student, type Work } from "./result-file";
import type { Assignment } from "./tasks";

interface Best {
  answer: unknown;
  points: number;
}

interface TaskProgress {
  afresh(): Activity;
  /** The attempt on screen. */
  activity: Activity;
  /** That attempt as JSON, when it was last compared with what is stored. */
  seen: string;
  best: Best;
  /** What a platform knows it to have earned. The answer may have been too long for it to keep. */
  credited: number;
}

/** What is stored of one task. */
interface Stored {
  best: Best;
  attempt: unknown;
}

const json = (answer: unknown): string => JSON.stringify(answer);
const resultOf = ({ answer, points }: Activity): Best => ({ answer, points });

function storedTask({ answers, attempts = answers, points }: Loose, index: number): Stored {
  const earned = Number(listIn(points)[index]);
  const best = {
    answer: listIn(answers)[index],
    points: earned > 0 ? Math.min(earned, POINTS) : 0,
  };
  return { best, attempt: listIn(attempts)[index] };
}

function restored({ afresh }: TaskProgress, answer: unknown, best: Best): Activity | undefined {
  const activity = afresh();
  if (!activity.restore(answer)) return undefined;
  if (json(activity.answer) === json(best.answer)) activity.believe?.(best.points);
  return activity;
}

/** In a quiz the first answer stands, wherever it was given. */
const goesOnFrom = (mine: Activity, theirs: unknown): boolean =>
  json(mine.answer).startsWith(json(theirs).slice(0, -1));

function takeBest(task: TaskProgress, best: Best): void {
  if (isQuiz(task.activity) || json(best) === json(task.best)) return;
  const other = restored(task, best.answer, best);
  if (other && other.points >= Math.max(1, task.best.points)) task.best = resultOf(other);
}

function mergeTask(task: TaskProgress, stored: Stored): void {
  const { activity, seen, best } = task;
  const attempt = stored.attempt ?? attemptOf(activity);
  const mine = json(attemptOf(activity));
  // Outside a quiz, the latest attempt goes on.
  const yields = isQuiz(activity)
    ? !goesOnFrom(activity, attempt)
    : mine === seen && json(attempt) !== mine;
  if (yields) task.activity = restored(task, attempt, stored.best) ?? activity;
  task.seen = json(attemptOf(task.activity));
  const now = resultOf(task.activity);
  // Of two as good as each other, the later is the one that the student means.
  if (isQuiz(activity) || now.points >= best.points) task.best = now;
  if (json(stored.best) !== json(best)) takeBest(task, stored.best);
}

/** It is stored as a result file of the best answers, with their `points` and the `attempts` under way. */
export class Progress {
  readonly tasks: TaskProgress[];

  constructor(
    private readonly assignment: Assignment,
    readonly who: Student,
    makers: (() => Activity)[],
    private readonly kept: Kept<Loose>,
  ) {
    this.tasks = makers.map((afresh) => {
      const activity = afresh();
      return {
        afresh,
        activity,
        seen: json(attemptOf(activity)),
        best: resultOf(activity),
        credited: 0,
      };
    });
  }

  get isKept(): boolean {
    return this.kept.isKept;
  }

  get points(): number[] {
    return this.tasks.map(({ best, credited }) => Math.max(best.points, credited));
  }

  /** The tasks whose best answer was given in another browser, and is only there. */
  get elsewhere(): number[] {
    return this.tasks.flatMap(({ best, credited }, index) => (credited > best.points ? index : []));
  }

  get answers(): unknown[] {
    return this.tasks.map(({ best }) => best.answer);
  }

  get attempts(): unknown[] {
    return this.tasks.map(({ activity }) => attemptOf(activity));
  }

  /** When the work last changed. */
  get saved(): string {
    return textIn(this.kept.value.saved);
  }

  get work(): Work {
    return {
      ...this.assignment,
      ...this.who,
      answers: this.answers,
      saved: new Date().toISOString(),
    };
  }

  /** Joins this tab's work with what is stored. Returns whether another tab's has come in. */
  merge(): boolean {
    const before = this.kept.value;
    this.kept.refresh();
    const stored = this.kept.value;
    for (const [index, task] of this.tasks.entries()) mergeTask(task, storedTask(stored, index));
    const { answers, attempts } = this;
    const points = this.tasks.map(({ best }) => best.points);
    if (
      json([answers, attempts, points]) !== json([stored.answers, stored.attempts, stored.points])
    )
      this.kept.change(({ name }) => ({
        ...fileOf(this.work),
        name: name || this.who.name,
        points,
        attempts,
      }));
    return stored !== before;
  }

  /** Takes in what a platform has kept, which may be older than this browser's, or leave answers out. */
  resume(work: Loose): void {
    const isNewer = textIn(work.saved) > this.saved;
    for (const [index, task] of this.tasks.entries()) {
      const { best, attempt } = storedTask(work, index);
      const [mine, theirs] = [task.activity, restored(task, attempt, best)];
      const yields = isQuiz(mine) ? !goesOnFrom(mine, attempt ?? []) : isNewer || !mine.isBegun;
      if (theirs?.isBegun && yields) task.activity = theirs;
      takeBest(task, best);
      task.credited = best.points;
    }
  }
}
