// What the student has done in the lesson, kept in the browser.

import { type Format, type Kept, listIn, type Store, textIn } from "../../kit/storage";
import { LANGUAGE_NAMES, type LanguageName } from "../../languages";
import { STEP_NAMES, STEPS, type StepName } from "./steps";

/** Names stay text, so that those of a later release are not lost. */
interface Stored {
  /** Whole steps, as "friend", which stay done if their tasks change. Tasks, from 1, as "friend 2". */
  done: string[];
  /** The step that the student last turned to, or worked in. */
  last: string;
  /** The language that they chose. */
  code: string;
}

const FORMAT: Format<Stored> = {
  version: 1,
  read: ({ done, last, code }) => ({
    done: listIn(done).map(textIn),
    last: textIn(last),
    code: textIn(code),
  }),
};

const taskName = (step: StepName, beat: number): string => `${step} ${beat + 1}`;

export class Progress {
  readonly #kept: Kept<Stored>;
  /** What was cleared, until anything new is done. */
  #cleared: Stored | undefined;

  constructor(store: Store) {
    this.#kept = store.ofBrowser("lesson", FORMAT);
  }

  get isKept(): boolean {
    return this.#kept.isKept;
  }

  get last(): StepName | undefined {
    return STEP_NAMES.find((name) => name === this.#kept.value.last);
  }

  get code(): LanguageName | undefined {
    return LANGUAGE_NAMES.find((name) => name === this.#kept.value.code);
  }

  get mayRestore(): boolean {
    return this.#cleared !== undefined;
  }

  /** The whole step, or that beat of it. */
  isDone(step: StepName, beat?: number): boolean {
    const { done } = this.#kept.value;
    return done.includes(step) || (beat !== undefined && done.includes(taskName(step, beat)));
  }

  /** The first beat that is still to do, or else the first. */
  nextIn(step: StepName): number {
    return Math.max(
      0,
      STEPS[step].findIndex((_, beat) => !this.isDone(step, beat)),
    );
  }

  did(step: StepName, beat: number): void {
    this.#cleared = undefined;
    this.#kept.change((old) => {
      const done = new Set([...old.done, taskName(step, beat)]);
      if (STEPS[step].every((_, each) => done.has(taskName(step, each)))) done.add(step);
      return { ...old, done: [...done], last: step };
    });
  }

  /** For a step that is done in another view, perhaps by someone who is elsewhere in the lesson. */
  tick(step: StepName): void {
    this.#cleared = undefined;
    this.#kept.change((old) => ({ ...old, done: [...new Set([...old.done, step])] }));
  }

  note(choices: { last: StepName } | { code: LanguageName }): void {
    this.#kept.change((old) => ({ ...old, ...choices }));
  }

  clear(): void {
    this.#kept.change((old) => {
      this.#cleared = old;
      return FORMAT.read({});
    });
  }

  restore(): void {
    this.#kept.change((now) => this.#cleared ?? now);
    this.#cleared = undefined;
  }

  /** Returns whether another tab had changed it. */
  refresh(): boolean {
    const { value } = this.#kept;
    this.#kept.refresh();
    return this.#kept.value !== value;
  }
}
