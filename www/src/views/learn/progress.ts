// What the student has done in the lesson, kept in the browser.

import { type Format, type Kept, listIn, type Store, textIn } from "../../kit/storage";
import { LANGUAGE_NAMES, type LanguageName } from "../../languages";
import { STEP_NAMES, STEPS, type StepName } from "./steps";

/** Names stay text, so that those of a later release are not lost. */
interface Stored {
  done: string[];
  /** The step that the student last turned to, and the language that they had there. */
  last: string;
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

export class Progress {
  readonly #kept: Kept<Stored>;
  /** Of each step. Only whole steps are stored, so that a step's beats are free to change. */
  readonly #beats = new Map<StepName, Set<number>>();

  constructor(store: Store) {
    this.#kept = store.ofBrowser("lesson", FORMAT);
  }

  get isKept(): boolean {
    return this.#kept.isKept;
  }

  get last(): { lesson: StepName; code: LanguageName | undefined } | undefined {
    const { last, code } = this.#kept.value;
    const lesson = STEP_NAMES.find((name) => name === last);
    return lesson && { lesson, code: LANGUAGE_NAMES.find((name) => name === code) };
  }

  isDone(step: StepName): boolean {
    return this.#kept.value.done.includes(step);
  }

  did(step: StepName, beat: number): void {
    const beats = (this.#beats.get(step) ?? new Set<number>()).add(beat);
    this.#beats.set(step, beats);
    if (beats.size === STEPS[step].length)
      this.#kept.change((old) => ({ ...old, done: [...new Set([...old.done, step])] }));
  }

  reached(last: StepName, code: LanguageName): void {
    this.#kept.change((old) => ({ ...old, last, code }));
  }

  forget(): void {
    this.#beats.clear();
    this.#kept.change(() => FORMAT.read({}));
  }

  /** Returns whether another tab had changed it. */
  refresh(): boolean {
    const { value } = this.#kept;
    this.#kept.refresh();
    return this.#kept.value !== value;
  }
}
