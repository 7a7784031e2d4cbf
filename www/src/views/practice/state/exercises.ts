import type { Puzzle } from "#bindings";
import { clamp } from "../../../kit/numbers";
import { chance, seededBy } from "../../../kit/random";
import { type Kept, type Loose, listIn } from "../../../kit/storage";
import type { Model } from "../../../tower/model";
import { classic, puzzleOf } from "../../../tower/puzzle";
import { PUZZLE_SETTINGS } from "../../../tower/settings";
import type { Changed } from "../../view";
import type { Activity } from "./activity";
import { Blanks, newBlanks } from "./blanks";
import { Game } from "./game";
import type { QuestionKind } from "./questions";
import { Quiz } from "./quiz";
import { FEWEST_TASK_DISKS, MOST_DISKS } from "./tasks";

export const EXERCISES = ["play", "predict", "complete"] as const;

const MOST_ANSWERS = 20;

export interface QuizSettings {
  question: QuestionKind | "any";
}

/** The answer to the blanks or to one puzzle, under its name. */
type Answers = { answers: unknown[][] };

/** Following a link starts afresh, where a reload or Back does not. A frame cannot tell them apart. */
function isNewVisit(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "navigate" && parent === window;
}

const nameOf = (activity: Activity): string =>
  activity instanceof Game ? JSON.stringify({ ...activity.puzzle, base: undefined }) : "blanks";

/** The three activities, done freely. A game waits for its puzzle to be chosen again. */
export class Exercises {
  // Each is made when it is first shown, since most changes of puzzle are for another view.
  #game: Game | undefined;
  #quiz: Quiz | undefined;
  #blanks: Blanks | undefined;
  readonly #kept: Kept<Answers>;

  constructor(private readonly model: Model<QuizSettings>) {
    const read = ({ answers }: Loose): Answers => ({ answers: listIn(answers).map(listIn) });
    this.#kept = model.store.ofTab("exercises", { version: 1, read });
    if (isNewVisit()) this.#kept.change(() => ({ answers: [] }));
  }

  of(kind: (typeof EXERCISES)[number]): Activity {
    const { settings } = this.model;
    switch (kind) {
      case "play":
        this.#game ??= this.#resumed(new Game(puzzleOf(settings)));
        return this.#game;
      case "predict":
        this.#quiz ??= this.#drawQuiz();
        return this.#quiz;
      case "complete":
        this.#blanks ??= this.#resumed(newBlanks(this.#tower, chance));
        return this.#blanks;
    }
  }

  follow(changed: Changed<QuizSettings>): void {
    if (changed(...PUZZLE_SETTINGS)) this.#game = undefined;
    if (changed("disks", "base", "question", "figure")) this.newQuiz();
    if (changed("disks")) this.#blanks &&= new Blanks(this.#tower, this.#blanks.choices);
  }

  newQuiz(): void {
    this.#quiz = undefined;
  }

  keep(activity: Activity): void {
    if (activity instanceof Quiz) return;
    const name = nameOf(activity);
    this.#kept.change(({ answers }) => {
      const others = answers.filter(([other]) => other !== name);
      return { answers: [[name, activity.answer], ...others].slice(0, MOST_ANSWERS) };
    });
  }

  /** Shows a link's moves or blanks, or with none the reader's own. False if they do not fit. */
  showWork(work: Loose | undefined): boolean {
    this.#game = this.#blanks = undefined;
    if (!work) return true;
    const isGame = typeof work.answer === "string";
    const given = isGame ? new Game(puzzleOf(this.model.settings)) : newBlanks(this.#tower, chance);
    if (!given.restore(work.answer)) return false;
    if (given instanceof Game) this.#game = given;
    else this.#blanks = given;
    return true;
  }

  /** A figure asks every reader the same, so that the text around it can speak of its answer. */
  #drawQuiz(): Quiz {
    const { base, question, figure } = this.model.settings;
    const puzzle = { ...this.#tower, base };
    const only = question === "any" ? undefined : question;
    return figure
      ? new Quiz(puzzle, seededBy("figure"), only ?? "move")
      : new Quiz(puzzle, chance, only);
  }

  #resumed<Kind extends Game | Blanks>(activity: Kind): Kind {
    activity.restore(this.#kept.value.answers.find(([name]) => name === nameOf(activity))?.[1]);
    return activity;
  }

  /** Small enough to follow line by line. */
  get #tower(): Puzzle {
    return classic(clamp(this.model.settings.disks, FEWEST_TASK_DISKS, MOST_DISKS.predict));
  }
}
