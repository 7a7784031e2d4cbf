import type { Animated } from "../../kit/clock";
import { Store } from "../../kit/storage";
import type { Model } from "../../tower/model";
import type { Direction } from "../../trace/player";
import type { Changed, Shared, ViewState } from "../view";
import { Lesson, settle } from "./lesson";
import { Progress } from "./progress";
import { type Place, STEP_NAMES, type StepName, stepAt } from "./steps";

export interface LearnSettings {
  lesson: Place;
}

export class Learn implements ViewState<LearnSettings> {
  lesson: Lesson;
  /** Next and Back find a step as it was left. After a link or the contents, every step is fresh. */
  #visited = new Map<StepName, Lesson>();
  /** A figure reads and stores nothing of the reader's. */
  readonly #unstored = new Progress(new Store());
  #stored: Progress | undefined;
  #isSeen = false;

  constructor(private readonly model: Model<LearnSettings>) {
    this.lesson = this.#fresh();
  }

  get progress(): Progress {
    if (this.model.settings.figure) return this.#unstored;
    this.#stored ??= new Progress(this.model.store);
    return this.#stored;
  }

  get board(): Animated | undefined {
    return this.lesson.turn.beat.board;
  }

  /** The step that a turn leads to. A figure has only its own. */
  stepAfter(direction: Direction): StepName | undefined {
    const { name } = this.lesson;
    if (this.lesson.has(direction)) return name;
    return this.model.settings.figure
      ? undefined
      : STEP_NAMES[STEP_NAMES.indexOf(name) + direction];
  }

  turn(direction: Direction): void {
    const [left, name] = [this.lesson, this.stepAfter(direction)];
    // A task that is done counts, even if its picture is still moving.
    settle(left.turn.beat);
    this.#review();
    if (name === left.name) left.at += direction;
    else if (name) {
      const visited = this.#visited.set(left.name, left);
      this.open(name);
      this.#visited = visited;
      this.lesson = visited.get(name) ?? this.lesson;
      this.lesson.at = direction > 0 ? 0 : this.lesson.beats.length - 1;
    }
  }

  open(lesson: StepName): void {
    if (lesson === this.lesson.name) this.#start();
    else this.model.set({ lesson });
    this.progress.note({ last: lesson });
  }

  /** A link opens the step that it names, and only offers this. */
  arrive(): void {
    const { last } = this.progress;
    if (last && !this.#isSeen && !this.model.isChosen("lesson")) this.open(last);
  }

  clearProgress(): void {
    this.progress.clear();
    this.#start();
  }

  click(direction: Direction): boolean {
    this.#review();
    if (!this.lesson.turn.click(direction)) this.turn(direction);
    return true;
  }

  seen(): void {
    const { code } = this.progress;
    if (code && !this.model.isChosen("code")) this.model.set({ code });
    this.#isSeen = true;
    this.#review();
  }

  share(): Shared {
    return { opens: "lesson" };
  }

  follow(changed: Changed<LearnSettings>): void {
    const { view, code } = this.model.settings;
    // Whoever leaves a step to do its task elsewhere comes back to it, even after a reload.
    if (changed("view") && this.lesson.turn.isTouched)
      this.progress.note({ last: this.lesson.name });
    if (changed("lesson")) this.#start();
    if (changed("code") && view === "learn" && this.model.isChosen("code"))
      this.progress.note({ code });
  }

  refresh(): boolean {
    return this.#stored?.refresh() ?? false;
  }

  /** What a presenter has shown is not what the student has done. */
  #review(): void {
    const { name, at, turn } = this.lesson;
    if (turn.isMet || !turn.beat.isDone()) return;
    turn.isMet = true;
    if (turn.shown === 0) this.progress.did(name, at);
  }

  #start(): void {
    this.#visited = new Map();
    this.lesson = this.#fresh();
  }

  #fresh(): Lesson {
    const name = stepAt(this.model.settings.lesson);
    return new Lesson(name, this.progress.nextIn(name), this.model, () =>
      this.progress.isDone(name),
    );
  }
}
