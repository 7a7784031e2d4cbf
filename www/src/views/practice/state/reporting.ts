// Keeping a learning platform told of one homework.

import type { Platform } from "../../../kit/platforms/platform";
import { seededBy } from "../../../kit/random";
import type { Loose } from "../../../kit/storage";
import type { Progress } from "./progress";
import { VERSION } from "./result-file";
import type { Assignment } from "./tasks";

/** Some platforms freeze the page while they save, so typing and single moves are sent together. */
const GATHER_MS = 1500;
const LEAVING = ["visibilitychange", "pagehide"];

export class Reporting {
  /** The tasks whose answers did not fit. */
  leftOut: number[] = [];
  /** The student has said that they are done, with tasks unfinished. */
  isHandedIn = false;
  /** A platform keeps a student's work when the teacher puts another homework in its place. */
  readonly #of: number;
  #opened: Promise<void> | undefined;
  #turn = 0;
  #isUrgent = false;
  #waiting: (() => void) | undefined;
  #timer: number | undefined;

  constructor(
    readonly platform: Platform,
    { title, tasks }: Assignment,
    private readonly changed: () => void,
  ) {
    this.#of = seededBy(`${title}\n${tasks}`)(2 ** 32);
  }

  open(resume: (work: Loose) => void): void {
    this.#opened = this.platform.open((work) => {
      if (work.of !== this.#of || work.results !== VERSION) return;
      this.isHandedIn ||= work.isHandedIn === true;
      resume(work);
    });
  }

  async report(
    progress: Progress,
    score: number,
    isDone: boolean,
    isUrgent: boolean,
  ): Promise<void> {
    const turn = ++this.#turn;
    this.#isUrgent ||= isUrgent;
    const { points, attempts, saved, who, elsewhere } = progress;
    const answers = progress.answers.map((answer, at) => (elsewhere.includes(at) ? null : answer));
    const sizeOf = (at: number): number => JSON.stringify([answers[at], attempts[at]]).length;
    const longestFirst = [...answers.keys()].sort((a, b) => sizeOf(b) - sizeOf(a));
    const without = (count: number): Loose => {
      const kept = (all: unknown[]): unknown[] =>
        all.map((each, at) => (longestFirst.indexOf(at) < count ? null : each));
      const about = { of: this.#of, results: VERSION, isHandedIn: this.isHandedIn };
      return {
        ...about,
        ...who,
        saved,
        points,
        answers: kept(answers),
        attempts: kept(attempts),
      };
    };
    const works = [...answers.keys(), answers.length].map(without);
    await this.#opened;
    if (turn !== this.#turn) return;
    const { taken, send } = await this.platform.prepare({
      score,
      isDone: isDone || this.isHandedIn,
      works,
    });
    if (turn !== this.#turn) return;
    this.#waiting = () => {
      send();
      this.leftOut = longestFirst.slice(0, taken).sort((a, b) => a - b);
    };
    if (this.#isUrgent) return this.#flush();
    this.#timer ??= setTimeout(this.#flush, GATHER_MS);
    // Before the platform hears that the page is going.
    for (const type of LEAVING) addEventListener(type, this.#flush, true);
  }

  readonly #flush = (): void => {
    clearTimeout(this.#timer);
    for (const type of LEAVING) removeEventListener(type, this.#flush, true);
    this.#waiting?.();
    this.#timer = this.#waiting = undefined;
    this.#isUrgent = false;
    this.changed();
  };
}
