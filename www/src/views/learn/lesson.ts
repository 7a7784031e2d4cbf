import type { Model } from "../../tower/model";
import type { Direction } from "../../trace/player";
import type { Beat, MakeBeat } from "./beat";
import { STEPS, type StepName } from "./steps";

/** Longer than any motion that a beat starts by itself. */
const SETTLING_SECONDS = 60;

/** A beat, and what has been done in it. */
class Turn {
  beat: Beat;
  isMet = false;
  /** How many parts of the task a presenter has shown. */
  shown = 0;

  constructor(private readonly make: () => Beat) {
    this.beat = make();
  }

  /** False if it is time to leave. Going back is starting afresh, and showing one part fewer. */
  click(direction: Direction): boolean {
    if (direction > 0) {
      const isShown = !this.isMet && this.beat.show();
      this.shown += Number(isShown);
      return isShown;
    }
    if (this.shown === 0) return false;
    this.beat = this.make();
    this.isMet = false;
    this.shown -= 1;
    for (let part = 0; part < this.shown; part++) {
      this.beat.show();
      this.beat.board?.tick(SETTLING_SECONDS);
    }
    return true;
  }
}

/** One step of the lesson, and the beat that it is at. */
export class Lesson {
  readonly beats: MakeBeat[];
  at = 0;
  readonly #turns: Turn[] = [];

  constructor(
    readonly name: StepName,
    private readonly model: Model,
  ) {
    this.beats = STEPS[name];
  }

  get turn(): Turn {
    const make = this.beats[this.at] as MakeBeat;
    const turn = this.#turns[this.at] ?? new Turn(() => make(this.model));
    this.#turns[this.at] = turn;
    return turn;
  }

  has(direction: Direction): boolean {
    return this.at + direction in this.beats;
  }
}
