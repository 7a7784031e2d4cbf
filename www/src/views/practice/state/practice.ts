import type { Animated } from "../../../kit/clock";
import type { Take } from "../../../kit/files";
import type { Texts } from "../../../kit/settings";
import type { Loose } from "../../../kit/storage";
import type { Model } from "../../../tower/model";
import type { Changed, Shared, ViewState } from "../../view";
import { type Activity, attemptOf } from "./activity";
import { Assigning } from "./assigning";
import { EXERCISES, Exercises, type QuizSettings } from "./exercises";
import { Game } from "./game";
import { Homework } from "./homework";
import { Marking } from "./marking/marking";
import { OwnQuiz } from "./own-quiz";
import { Quiz } from "./quiz";

export const ACTIVITIES = [...EXERCISES, "homework"] as const;

export interface PracticeSettings extends QuizSettings {
  activity: (typeof ACTIVITIES)[number];
  tasks: string;
  homework: string;
}

/** The Practice view: three activities to do freely, or as a homework sets them. */
export class Practice implements ViewState<PracticeSettings> {
  homework: Homework | undefined;
  readonly exercises: Exercises;
  readonly assigning: Assigning;
  readonly marking: Marking;

  constructor(readonly model: Model<PracticeSettings>) {
    this.exercises = new Exercises(model);
    this.assigning = new Assigning(model);
    this.marking = new Marking(model);
    this.follow(() => true);
  }

  get activity(): Activity | undefined {
    if (this.homework) return this.homework.activity;
    const kind = this.model.settings.activity;
    return kind === "homework" ? undefined : this.exercises.of(kind);
  }

  /** The attributes that give a student the homework that is being set, in the teacher's notation. */
  get assigned(): Texts {
    const { code, order, names } = this.model.texts;
    return { ...this.assigning.settings, code, order, names };
  }

  get take(): Take | undefined {
    return this.homework || this.activity ? undefined : (files) => this.marking.add(files);
  }

  get board(): Animated | undefined {
    return (this.homework || this.activity ? this.activity : this.marking.opened?.coding)?.board;
  }

  seen(): void {
    if (this.homework) this.homework.trace();
    else if (!this.activity) {
      this.assigning.tryPrograms();
      this.marking.runPrograms();
    }
  }

  cancel(): void {
    this.homework?.cancel();
    this.assigning.trying.cancel();
    this.marking.cancel();
  }

  follow(changed: Changed<PracticeSettings>): void {
    const { tasks, homework: title } = this.model.settings;
    this.exercises.follow(changed);
    if (!changed("tasks", "homework")) return;
    this.homework?.cancel();
    this.homework = tasks ? new Homework(this.model, { title, tasks }) : undefined;
  }

  /** It shows the next move or the answer, and then goes on. Set work gives nothing away. */
  click(direction: number): boolean {
    const { activity, homework } = this;
    if (activity instanceof Game) {
      if (!homework)
        this.answer(activity, () => (direction > 0 ? activity.advance() : activity.undo()));
      return true;
    }
    if (activity instanceof OwnQuiz) {
      const { prediction } = activity.run ?? {};
      if (direction > 0 && prediction?.chosen !== undefined) prediction.next();
      return true;
    }
    if (!(activity instanceof Quiz)) return false;
    if (direction < 0) activity.goTo(Math.max(0, activity.index - 1));
    else if (activity.isAnswered) activity.goTo(activity.index + 1);
    else if (!homework) activity.pass();
    return true;
  }

  /** Makes a change to an activity, and keeps its answer if that is then another. */
  answer(activity: Activity, change: () => void): void {
    const before = JSON.stringify(attemptOf(activity));
    change();
    if (JSON.stringify(attemptOf(activity)) === before) return;
    if (this.homework) this.homework.update();
    else this.exercises.keep(activity);
    this.model.set({ work: "" });
  }

  refresh(): boolean {
    return this.homework?.update() ?? false;
  }

  share(texts: Texts): Shared {
    const { homework, activity } = this;
    // `activity` would lead a student to the teacher's screen.
    if (homework) return { opens: "homework", texts: { ...texts, activity: undefined } };
    if (!activity) return { opens: "assignment", texts: this.assigned };
    if (activity instanceof Quiz) return { opens: "quiz" };
    const { answer } = activity;
    return {
      opens: activity instanceof Game ? "game" : "blanks",
      work: answer ? { answer } : undefined,
    };
  }

  showWork(work: Loose | undefined): boolean {
    return this.exercises.showWork(work);
  }
}
