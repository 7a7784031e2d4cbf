import type { Model } from "../../tower/model";
import { type Measured, sweep } from "../../tower/timing/measure";
import { SERIES, type Series } from "../../wasm/worker/protocol";
import { OwnTimes } from "./own-times";

/** Seconds for each series. */
export const BUDGETS = [3, 10, 30];

export const AXES = ["log", "linear"] as const;

export interface TimingSettings {
  axis: (typeof AXES)[number];
}

/** The Timing view: what is to be measured, what has been, and a student's own times. */
export class Timing {
  chosen: readonly Series[] = SERIES;
  budget = 3;
  references = true;
  /** The two that are compared. */
  sizes = [5, 8];
  readonly points = new Map<Series, Measured[]>();
  readonly own = new OwnTimes();

  constructor(readonly model: Model<TimingSettings>) {}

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
      }
    });
  }
}
