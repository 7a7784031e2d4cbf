import type { Take } from "../../kit/files";
import { Maker } from "../../kit/making";
import { type Kept, type Loose, listIn, textIn } from "../../kit/storage";
import type { Model } from "../../tower/model";
import { type Measured, sweep } from "../../tower/timing/measure";
import { SERIES, type Series } from "../../wasm/worker/protocol";
import type { Shared, ViewState } from "../view";
import { OwnTimes } from "./own-times";

/** Seconds for each series. */
export const BUDGETS = [3, 10, 30];

export const AXES = ["log", "linear"] as const;

export interface TimingSettings {
  axis: (typeof AXES)[number];
}

/** The Timing view: what is to be measured, what has been, and a student's own times. */
export class Timing implements ViewState {
  chosen: readonly Series[] = SERIES;
  budget = 3;
  references = true;
  /** The two that are compared. */
  sizes = [5, 8];
  readonly points = new Map<Series, Measured[]>();
  /** The methods that the latest measurement set out on, and those that it finished. */
  planned: readonly Series[] = [];
  finished: Series[] = [];
  readonly own = new OwnTimes(() => {
    this.#kept.change(() => this.#work);
    this.model.set({ work: "" });
    this.maker.forget();
  });
  readonly maker = new Maker();
  readonly #kept: Kept<Loose>;

  constructor(readonly model: Model<TimingSettings>) {
    const read = ({ times, choices }: Loose): Loose => ({ times, choices });
    this.#kept = model.store.ofTab("timing", { version: 1, read });
    this.showWork(undefined);
  }

  readonly take: Take = async ([file]) => file && this.own.open(file);

  share(): Shared {
    return this.own.text.trim() ? { opens: "times", work: this.#work } : { opens: "timing" };
  }

  showWork(work: Loose | undefined): boolean {
    const { times, choices } = work ?? this.#kept.value;
    if (work && typeof times !== "string") return false;
    try {
      this.own.restore(textIn(times), listIn(choices).map(Object));
    } catch {
      this.own.restore(textIn(times), []);
    }
    return true;
  }

  get #work(): Loose {
    return { times: this.own.text, choices: this.own.choices };
  }

  toggle(series: Series): void {
    this.chosen = SERIES.filter((each) => this.chosen.includes(each) !== (each === series));
  }

  choose(choices: Partial<Pick<Timing, "budget" | "references" | "sizes">>): void {
    Object.assign(this, choices);
  }

  sweep(): void {
    const { chosen } = this;
    const budget = this.budget * 1000;
    this.points.clear();
    this.planned = chosen;
    this.finished = [];
    this.maker.forget();
    this.model.lab.run("sweep", async (stopwatch, report) => {
      for (const [index, series] of chosen.entries()) {
        const points: Measured[] = [];
        this.points.set(series, points);
        let spent = 0;
        report(index / chosen.length, series);
        for await (const point of sweep(stopwatch, series, budget)) {
          points.push(point);
          spent += point.spent;
          report((index + Math.min(1, spent / budget)) / chosen.length, series);
        }
        this.finished.push(series);
      }
    });
  }
}
