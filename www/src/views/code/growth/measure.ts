// Runs a program over a range of sizes, untraced, and keeps its calls and its time.

import { type Growth, growthOf } from "#bindings";
import type { Run } from "../../../languages/run";
import type { Size } from "./sizes";

export interface Point {
  n: number;
  calls: number;
  seconds: number;
}

/** No size is tried that is likely to take longer than the first, or once the runs add up to the second. */
const [LONGEST_RUN, LONGEST_MEASURING] = [0.5, 8];
/** A list this long still fits in a program. */
const LARGEST_SIZE = 8192;
/** Every size up to this is tried, and then each is a quarter larger, unless the calls multiply. */
const EVERY_SIZE = 8;
/** A program need not work for the very smallest sizes. */
const FIRST_NEEDED = 4;
/** Timers tick at up to a millisecond, so a shorter time says little. */
const SHORTEST_TIME = 0.004;
const RETIMINGS = 2;
/** By what factor a count and a time may stray from a growth that is named. */
const NOISE = { calls: 1.25, seconds: 1.5 };

export class Measurement {
  readonly points: Point[] = [];
  isDone = false;
  /** The size at which the program did not finish, and how it ended. */
  failure: { n: number; ending: Run["ending"] } | undefined;

  /** A Hanoi solution has no `size` to choose: it is the number of disks. */
  constructor(
    readonly sizes: Size[],
    readonly size: Size | undefined,
  ) {}

  /** Sizes with their amounts, where those can be trusted. */
  series(of: "calls" | "seconds"): [number, number][] {
    const least = of === "calls" ? 1 : SHORTEST_TIME;
    const first = this.points.findLastIndex((point) => point[of] < least) + 1;
    return this.points.slice(first).map((point) => [point.n, point[of]]);
  }

  growth(of: "calls" | "seconds"): Growth | undefined {
    return growthOf(Float64Array.from(this.series(of).flat()), NOISE[of]);
  }

  async take(runAt: (n: number) => Promise<Run>, changed: () => void): Promise<void> {
    let spent = 0;
    const retime = async (point: Point): Promise<void> => {
      const { seconds } = await runAt(point.n);
      spent += seconds;
      point.seconds = Math.min(point.seconds, seconds);
    };
    for (let n: number | undefined = 1; n && spent < LONGEST_MEASURING; n = this.#after(n)) {
      const { ending, calls, seconds } = await runAt(n);
      spent += seconds;
      if (ending.kind === "finished") {
        const point = { n, calls, seconds };
        this.points.push(point);
        // One busy moment must not end the measuring.
        if (!this.#after(n)) await retime(point);
      } else if (n >= FIRST_NEEDED || ending.kind === "time") {
        this.failure = { n, ending };
        break;
      }
      changed();
    }
    // The interpreter is warm by now, and a busy moment is unlikely to come again at the same size.
    const timed = this.points.filter(({ seconds }) => seconds >= SHORTEST_TIME);
    for (const point of Array.from({ length: RETIMINGS }, () => timed).flat()) {
      if (spent > LONGEST_MEASURING) break;
      await retime(point);
      changed();
    }
    this.isDone = true;
  }

  #after(n: number): number | undefined {
    const [before, last] = this.points.slice(-2);
    if (!before || !last) return n + 1;
    const ratio = (of: "calls" | "seconds"): number =>
      (last[of] / (before[of] || Infinity)) ** (1 / (last.n - before.n));
    const factor = Math.max(
      1,
      ratio("calls"),
      before.seconds >= SHORTEST_TIME ? ratio("seconds") : 1,
    );
    const next = n < EVERY_SIZE || factor > 1.3 ? n + 1 : Math.round(n * 1.25);
    return next <= LARGEST_SIZE && last.seconds * factor ** (next - n) < LONGEST_RUN
      ? next
      : undefined;
  }
}
