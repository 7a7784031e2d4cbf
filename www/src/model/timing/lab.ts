import { WorkerBlocked } from "../../worker/open";
import { SERIES, type Series } from "../../worker/protocol";
import { type Measured, measure, type Stopwatch, sweep, warmUp } from "./measure";
import { OwnTimes } from "./own-times";
import { openStopwatch } from "./stopwatch";

/** Seconds for each series. */
export const BUDGETS = [3, 10, 30];

/** Single measurements that are set side by side, in the timing view and in the lesson. */
export type Comparison = "classroom" | "doubling" | "printing";
export type Task = "sweep" | Comparison;

export interface Compared extends Measured {
  series: Series;
}

/** The measurements of one element. One task runs at a time, so that none disturbs another. */
export class Lab {
  chosen: readonly Series[] = SERIES;
  budget = 3;
  references = true;
  sizes: [number, number] = [5, 8];
  readonly points = new Map<Series, Measured[]>();
  readonly compared = new Map<Comparison, Compared[]>();
  running: { task: Task; progress: number; series?: Series } | undefined;
  failure: { task: Task; blocked: boolean; detail: string } | undefined;
  readonly own = new OwnTimes();
  #abort = new AbortController();

  constructor(private readonly changed: () => void) {}

  sweep(): void {
    const { chosen } = this;
    const budget = this.budget * 1000;
    this.points.clear();
    this.#run("sweep", async (stopwatch, report) => {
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

  compare(task: Comparison, runs: [Series, number][]): void {
    const results: Compared[] = [];
    this.compared.set(task, results);
    this.#run(task, async (stopwatch, report) => {
      for (const series of new Set(runs.map(([each]) => each))) await warmUp(stopwatch, series);
      for (const [series, disks] of runs) {
        results.push({ ...(await measure(stopwatch, series, disks)), series });
        report(results.length / runs.length, series);
      }
    });
  }

  /** What was measured so far stays. */
  cancel(): void {
    this.#abort.abort();
    this.running = undefined;
  }

  async #run(
    task: Task,
    work: (
      stopwatch: Stopwatch,
      report: (progress: number, series: Series) => void,
    ) => Promise<void>,
  ): Promise<void> {
    this.cancel();
    this.#abort = new AbortController();
    const { signal } = this.#abort;
    this.running = { task, progress: 0 };
    this.failure = undefined;
    try {
      await work(await openStopwatch(signal), (progress, series) => {
        this.running = { task, progress, series };
        this.changed();
      });
    } catch (error) {
      if (signal.aborted) return;
      this.failure = { task, blocked: error instanceof WorkerBlocked, detail: String(error) };
    }
    this.cancel();
    this.changed();
  }
}
