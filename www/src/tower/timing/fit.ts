import { sum } from "../../kit/numbers";
import type { Point } from "./measure";

/** Small towers are mostly overhead, so only the largest sizes are fitted. */
const FITTED_SIZES = 8;
const FEWEST_FITTED = 3;

export interface Fit {
  /** g in the least-squares fit of log(time) to log(a·gⁿ). Nothing in it assumes 2. */
  growth: number;
  /** c in the fit of c·2ⁿ, in seconds. It is also the time of one move in a large tower. */
  perMove: number;
}

const mean = (values: number[]): number => sum(values) / values.length;

/** `points` are in order of size, one for each. */
export function fit(points: Point[]): Fit | undefined {
  const largest = points.slice(-FITTED_SIZES);
  if (largest.length < FEWEST_FITTED) return undefined;
  const x = mean(largest.map(({ disks }) => disks));
  const y = mean(largest.map(({ median }) => Math.log2(median)));
  const covariance = sum(largest.map(({ disks, median }) => (disks - x) * (Math.log2(median) - y)));
  const variance = sum(largest.map(({ disks }) => (disks - x) ** 2));
  return { growth: 2 ** (covariance / variance), perMove: 2 ** (y - x) };
}

/** Each time over that of one disk fewer, where that was measured too. */
export function neighbourRatio(points: Point[], { disks, median }: Point): number | undefined {
  const before = points.find((point) => point.disks === disks - 1);
  return before && median / before.median;
}
