import type { Animated } from "../../kit/clock";
import { Store } from "../../kit/storage";
import type { Model } from "../../tower/model";
import type { Direction } from "../../trace/player";
import type { Changed, Shared, ViewState } from "../view";
import { Lesson } from "./lesson";
import { Progress } from "./progress";
import { type Place, STEP_NAMES, type StepName, stepAt } from "./steps";

export interface LearnSettings {
  lesson: Place;
}

export class Learn implements ViewState<LearnSettings> {
  lesson: Lesson;
  /** Next and Back find a step as it was left. A link or the contents start it afresh. */
  readonly #visited = new Map<StepName, Lesson>();
  /** A figure reads and stores nothing of the reader's. */
  readonly #unstored = new Progress(new Store());
  #stored: Progress | undefined;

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

  /** A figure has only its own step. */
  mayTurn(direction: Direction): boolean {
    return this.lesson.has(direction) || this.#beside(direction) !== undefined;
  }

  turn(direction: Direction): void {
    const [left, name] = [this.lesson, this.#beside(direction)];
    if (left.has(direction)) left.at += direction;
    else if (name) {
      this.open(name);
      this.#visited.set(left.name, left);
      this.lesson = this.#visited.get(name) ?? this.lesson;
      this.lesson.at = direction > 0 ? 0 : this.lesson.beats.length - 1;
    }
  }

  open(lesson: StepName): void {
    if (lesson === this.lesson.name) this.lesson = this.#fresh();
    else this.model.set({ lesson });
    this.progress.reached(lesson, this.model.settings.code);
  }

  resume(): void {
    const { lesson, code } = this.progress.last ?? {};
    if (code && !this.model.isChosen("code")) this.model.set({ code });
    if (lesson) this.open(lesson);
  }

  forget(): void {
    this.progress.forget();
    this.#visited.clear();
    this.lesson = this.#fresh();
  }

  click(direction: Direction): boolean {
    this.seen();
    if (!this.lesson.turn.click(direction)) this.turn(direction);
    return true;
  }

  /** What a presenter has shown is not what the student has done. */
  seen(): void {
    const { name, at, turn } = this.lesson;
    if (turn.isMet || !turn.beat.isDone()) return;
    turn.isMet = true;
    if (turn.shown === 0) this.progress.did(name, at);
  }

  share(): Shared {
    return { opens: "lesson" };
  }

  follow(changed: Changed<LearnSettings>): void {
    // A task may be done by leaving for another view.
    if (changed("view")) this.seen();
    if (changed("lesson")) this.lesson = this.#fresh();
    const { view, code } = this.model.settings;
    const { last } = this.progress;
    if (changed("code") && view === "learn" && last) this.progress.reached(last.lesson, code);
  }

  refresh(): boolean {
    return this.#stored?.refresh() ?? false;
  }

  #beside(direction: Direction): StepName | undefined {
    const name = STEP_NAMES[STEP_NAMES.indexOf(this.lesson.name) + direction];
    return this.model.settings.figure ? undefined : name;
  }

  #fresh(): Lesson {
    return new Lesson(stepAt(this.model.settings.lesson), this.model);
  }
}
