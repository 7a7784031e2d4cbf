import type { Animated } from "../clock";
import { Hand } from "../hand";
import { clamp } from "../numbers";
import type { Changed, Owner, Screen } from "../owner";
import { puzzleOf } from "../puzzle";
import { FEWEST_TASK_DISKS, MOST_TASK_DISKS } from "../readers";
import { classic, type Puzzle } from "../timeline";
import type { Blanks } from "./blanks";
import { Homework } from "./homework";
import { Marking } from "./marking";
import { Quiz } from "./quiz";
import { chance } from "./random";
import { type Activity, newBlanks } from "./tasks";

/** The Practice view: three activities to do freely, or as a homework sets them. */
export class Practice implements Screen {
  hand!: Hand;
  quiz!: Quiz;
  blanks!: Blanks;
  homework: Homework | undefined;
  readonly marking = new Marking();

  constructor(private readonly owner: Owner) {
    this.follow(() => true);
  }

  get activity(): Activity | undefined {
    const { hand: play, quiz: predict, blanks: complete, homework } = this;
    return homework
      ? homework.activity
      : { play, predict, complete, homework }[this.owner.settings.activity];
  }

  get board(): Animated | undefined {
    const { activity } = this;
    if (activity instanceof Hand) return activity;
    return activity instanceof Quiz ? activity.player : activity?.result?.player;
  }

  follow(changed: Changed): void {
    const { owner } = this;
    const { tasks, homework: title } = owner.settings;
    if (changed("disks", "pegs", "rule", "from", "to", "start", "goal"))
      this.hand = new Hand(puzzleOf(owner.settings));
    if (changed("disks", "base")) this.newQuiz();
    if (changed("disks")) {
      const choices = this.blanks?.choices;
      this.blanks = newBlanks(this.#tower, chance);
      this.blanks.change(choices ?? {});
    }
    if (changed("tasks", "homework"))
      this.homework = tasks ? new Homework(owner, { title, tasks }) : undefined;
  }

  newQuiz(): void {
    this.quiz = new Quiz({ ...this.#tower, base: this.owner.settings.base }, chance);
  }

  /** Small enough to follow line by line. */
  get #tower(): Puzzle {
    return classic(clamp(this.owner.settings.disks, FEWEST_TASK_DISKS, MOST_TASK_DISKS));
  }
}
