import type { Puzzle } from "#bindings";
import type { Animated } from "../../../kit/clock";
import { Maker } from "../../../kit/making";
import { clamp } from "../../../kit/numbers";
import { Hand } from "../../../tower/hand/hand";
import type { Model } from "../../../tower/model";
import { classic, puzzleOf } from "../../../tower/puzzle";
import { PUZZLE_SETTINGS } from "../../../tower/settings";
import type { Changed, ViewState } from "../../view";
import { Blanks } from "./blanks";
import { Homework } from "./homework";
import { Marking } from "./marking";
import { Quiz } from "./quiz";
import { chance } from "./random";
import { type Activity, FEWEST_TASK_DISKS, MOST_TASK_DISKS, newBlanks } from "./tasks";

export const ACTIVITIES = ["play", "predict", "complete", "homework"] as const;

export interface PracticeSettings {
  activity: (typeof ACTIVITIES)[number];
  tasks: string;
  homework: string;
}

/** The Practice view: three activities to do freely, or as a homework sets them. */
export class Practice implements ViewState<PracticeSettings> {
  homework: Homework | undefined;
  readonly marking = new Marking();
  /** Of the page for students. */
  readonly maker = new Maker();
  // Each is made when it is first shown, since most changes of puzzle are for another view.
  #hand: Hand | undefined;
  #quiz: Quiz | undefined;
  #blanks: Blanks | undefined;

  constructor(readonly model: Model<PracticeSettings>) {
    this.follow(() => true);
  }

  get activity(): Activity | undefined {
    if (this.homework) return this.homework.activity;
    const { settings } = this.model;
    switch (settings.activity) {
      case "play":
        this.#hand ??= new Hand(puzzleOf(settings));
        return this.#hand;
      case "predict":
        this.#quiz ??= new Quiz({ ...this.#tower, base: settings.base }, chance);
        return this.#quiz;
      case "complete":
        this.#blanks ??= newBlanks(this.#tower, chance);
        return this.#blanks;
      default:
        return undefined;
    }
  }

  get board(): Animated | undefined {
    const { activity } = this;
    if (activity instanceof Hand) return activity;
    return activity instanceof Quiz ? activity.player : activity?.result?.player;
  }

  follow(changed: Changed<PracticeSettings>): void {
    const { tasks, homework: title } = this.model.settings;
    if (changed(...PUZZLE_SETTINGS)) this.#hand = undefined;
    if (changed("disks", "base")) this.newQuiz();
    if (changed("disks")) this.#blanks &&= new Blanks(this.#tower, this.#blanks.choices);
    if (changed("tasks", "homework"))
      this.homework = tasks ? new Homework(this.model, { title, tasks }) : undefined;
  }

  /** In a quiz it goes on to the next question, or shows the last answer again. */
  click(direction: number): boolean {
    const { activity } = this;
    if (!(activity instanceof Quiz)) return false;
    if (activity.chosen.length <= activity.index) return true;
    if (direction > 0) activity.goTo(activity.index + 1);
    else activity.demonstrate();
    return true;
  }

  newQuiz(): void {
    this.#quiz = undefined;
  }

  /** Small enough to follow line by line. */
  get #tower(): Puzzle {
    return classic(clamp(this.model.settings.disks, FEWEST_TASK_DISKS, MOST_TASK_DISKS));
  }
}
