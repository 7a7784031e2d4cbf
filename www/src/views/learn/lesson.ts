import type { Context, Model } from "../../tower/model";
import type { Direction } from "../../trace/player";
import type { Beat, MakeBeat, Screen } from "./beat";
import { STEPS, type StepName } from "./steps";

/** Brings to its end any motion that a beat has started, which is a few short parts at most. */
export function settle({ board }: Beat): void {
  for (let part = 0; part < 10 && board?.moving; part++) board.tick(60);
}

/** A beat, and what has been done in it. */
class Turn {
  beat: Beat;
  isMet = false;
  /** How many parts of the task a presenter has shown. */
  shown = 0;
  /** Whether any of its own controls has been used. */
  isTouched = false;

  constructor(private readonly make: () => Beat) {
    this.beat = make();
  }

  screen(outer: Context): Screen {
    const act: Context["act"] = (change) =>
      outer.act((event) => {
        this.isTouched = true;
        change(event);
      });
    return this.beat.screen({ ...outer, act }, this.isMet);
  }

  /** False if it is time to leave. Going back is starting afresh, and showing one part fewer. */
  click(direction: Direction): boolean {
    if (direction > 0) return !this.isMet && this.#forward();
    if (this.shown === 0 && !this.isTouched) return false;
    this.beat = this.make();
    this.isMet = this.isTouched = false;
    this.shown = Math.max(0, this.shown - 1);
    for (let part = 0; part < this.shown; part++) {
      this.beat.show();
      settle(this.beat);
    }
    return true;
  }

  /** A run that is under way is finished, and not left before its conclusion. */
  #forward(): boolean {
    const { beat } = this;
    if (beat.show()) {
      this.shown += 1;
      return true;
    }
    const isBusy = beat.board?.moving || beat.isMeasuring?.();
    settle(beat);
    return Boolean(isBusy);
  }
}

/** One step of the lesson, and the beat that it is at. */
export class Lesson {
  readonly beats: MakeBeat[];
  readonly #turns: Turn[] = [];

  constructor(
    readonly name: StepName,
    public at: number,
    private readonly model: Model,
    private readonly isTicked: () => boolean,
  ) {
    this.beats = STEPS[name];
  }

  get turn(): Turn {
    const make = this.beats[this.at] as MakeBeat;
    const turn = this.#turns[this.at] ?? new Turn(() => make(this.model, this.isTicked));
    this.#turns[this.at] = turn;
    return turn;
  }

  has(direction: Direction): boolean {
    return this.at + direction in this.beats;
  }
}
