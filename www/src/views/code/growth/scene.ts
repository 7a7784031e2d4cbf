// An amount against its size, on logarithmic axes, beside n, n log n, n² and 2ⁿ.

import { range } from "../../../kit/numbers";
import { dot, label, line, type Scene, type Shape, type Spot } from "../../../kit/scene";

/** Each as its logarithm, since 2ⁿ is soon too large for a number. */
const REFERENCES: Record<string, (n: number) => number> = {
  "2ⁿ": (n) => n * Math.LN2,
  "n²": (n) => 2 * Math.log(n),
  "n log n": (n) => Math.log(n * Math.log(n)),
  n: Math.log,
};
const TICKS = [1, 2, 5, 10, 15, 20, 25, 30, 50, 100, 200, 500, 1000, 2000, 5000];
const SEGMENTS = 48;
/** The references start from the first point of at least this size, where log n is of some use. */
const SMALLEST_ANCHOR = 4;

/** `write` names an amount on the axis. */
export function growthScene(
  points: [number, number][],
  write: (amount: number) => string,
  grouped: (n: number) => string,
): Scene {
  return ({ width, height, em }, palette) => {
    const [first, last] = [points[0], points.at(-1)];
    if (!first || !last || first === last) return [];
    const [anchorN, anchor] = points.find(([n]) => n >= SMALLEST_ANCHOR && n < last[0]) ?? first;
    const amounts = points.map(([, amount]) => Math.log(amount));
    // There is room for n at least, so that a slower growth shows as slower.
    const [low, high] = [
      Math.min(...amounts),
      Math.max(...amounts, Math.log((anchor * last[0]) / anchorN)) + 0.5,
    ];
    const [left, right, top, bottom] = [4 * em, width - 3.8 * em, 1.5 * em, height - 1.7 * em];
    const x = (n: number): number =>
      left + ((right - left) * Math.log(n / first[0])) / Math.log(last[0] / first[0]);
    const y = (log: number): number => bottom - ((bottom - top) * (log - low)) / (high - low);
    const note = (text: string, at: Spot, align?: "start" | "end"): Shape =>
      label(text, at, 0.85 * em, palette.muted, { align });

    const shapes: Shape[] = [note("n =", [left - 1.2 * em, bottom + em], "end")];
    const powers = range(Math.ceil(low / Math.LN10 - 1e-9), Math.floor(high / Math.LN10));
    for (const power of powers.filter((_, at) => at % Math.ceil(powers.length / 6) === 0)) {
      const level = y(power * Math.LN10);
      shapes.push(
        line([left, level], [right, level], palette.line, 1),
        note(write(10 ** power), [left - 0.5 * em, level], "end"),
      );
    }
    let free = -Infinity;
    for (const n of TICKS.filter((n) => n >= first[0] && n <= last[0])) {
      if (x(n) < free) continue;
      shapes.push(note(grouped(n), [x(n), bottom + em]));
      free = x(n) + (n < 100 ? 1.8 : 3.2) * em;
    }

    // Their names go along the top from the left, and then down the right side.
    let [freeX, freeY] = [-Infinity, -Infinity];
    const references = anchorN > 1 ? Object.entries(REFERENCES) : [];
    for (const [place, [name, logOf]] of references.entries()) {
      let at: Spot = [x(anchorN), y(Math.log(anchor))];
      const path = [at];
      for (const part of range(1, SEGMENTS)) {
        const n = anchorN * (last[0] / anchorN) ** (part / SEGMENTS);
        const next: Spot = [x(n), y(Math.log(anchor) + logOf(n) - logOf(anchorN))];
        at =
          next[1] < top
            ? [at[0] + ((next[0] - at[0]) * (at[1] - top)) / (at[1] - next[1]), top]
            : next;
        path.push(at);
        if (at !== next) break;
      }
      shapes.push(
        ...path.slice(1).map((to, index) => line(path[index] ?? to, to, palette.peg, 1.25)),
      );
      if (at[1] === top) {
        const half = 0.25 * em * name.length;
        const middle = Math.max(at[0], freeX + half);
        freeX = middle + half + 0.5 * em;
        shapes.push(note(name, [middle, top - 0.75 * em]));
      } else {
        const lowest = bottom - (references.length - 1 - place) * em;
        freeY = Math.max(Math.min(at[1], lowest), freeY + em, top + 0.3 * em);
        shapes.push(note(name, [right + 0.5 * em, freeY], "start"));
      }
    }
    const spots = points.map(([n, amount]): Spot => [x(n), y(Math.log(amount))]);
    for (const [index, spot] of spots.entries())
      shapes.push(
        line(spots[index - 1] ?? spot, spot, palette.accent, 2),
        dot(spot, 0.19 * em, palette.accent),
      );
    return shapes;
  };
}
