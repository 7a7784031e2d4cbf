import type { Series } from "../../wasm/worker/protocol";
import { type Measured, measure, type Stopwatch, warmUp } from "./measure";
import { openStopwatch } from "./stopwatch";

/** Single measurements that are set side by side, in the timing view and in the lesson. */
export type Comparison = "classroom" | "doubling" | "printing";
export type Task = "sweep" | Comparison;

export interface Compared extends Measured {
  series: Series;
}

/** The measurements of one element. One task runs at a time, so that none disturbs another. */
export class Lab {
  readonly compared = new Map<Comparison, Compared[]>();
  running: { task: Task; progress: number; series?: Series } | undefined;
  failure: { task: Task; error: unknown } | undefined;
  #abort = new AbortController();

  constructor(private readonly changed: () => void) {}

  compare(task: Comparison, runs: [Series, number][]): void {
    const results: Compared[] = [];
    this.compared.set(task, results);
    this.run(task, async (stopwatch, report) => {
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

  async run(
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
      this.failure = { task, error };
    }
    this.cancel();
    this.changed();
  }
}
