// Counts against disks on a logarithmic axis, beside 2^n.

import { range } from "../../kit/numbers";
import { dot, type Ink, label, line, type Scene, type Shape, type Spot } from "../../kit/scene";
import type { Strings } from "../../locales";

interface Curve {
  name: string;
  /** Any colour, or the name of one in the palette. */
  color: string;
  points: [disks: number, count: number][];
}

/** More points than this are a line with no dots. */
const MOST_DOTS = 16;

/** `most` is the largest number of disks. */
export function countsScene(
  curves: Curve[],
  most: number,
  { grouped, scientific, timing }: Strings,
): Scene {
  return ({ width, height, em }, palette) => {
    const ends = [0, most].map((disks): [number, number] => [disks, 2 ** disks]);
    const doubling = { name: "2ⁿ", color: "muted", points: ends };
    const all = [doubling, ...curves];
    const [left, right, top, bottom] = [3.4 * em, width - 5.6 * em, 0.8 * em, height - 2.7 * em];
    const counts = all.flatMap(({ points }) => points.map(([, count]) => count));
    const powers = Math.ceil(Math.log10(Math.max(...counts)));
    const x = (disks: number): number => left + ((right - left) * disks) / most;
    const y = (count: number): number => bottom - ((bottom - top) * Math.log10(count)) / powers;
    const at = ([disks, count]: [number, number]): Spot => [x(disks), y(count)];
    const [small, muted] = [0.85 * em, palette.muted];

    const shapes: Shape[] = [
      label(timing.sizeAxis, [x(most / 2), bottom + 2.1 * em], small, muted),
    ];
    for (const power of range(0, powers).filter((power) => powers < 8 || power % 5 === 0)) {
      const count = 10 ** power;
      const text = power < 5 ? grouped(count) : scientific(count);
      shapes.push(line(at([0, count]), at([most, count]), palette.line, 1));
      shapes.push(label(text, [left - 0.5 * em, y(count)], small, muted, { align: "end" }));
    }
    for (const disks of range(0, most).filter((disks) => most <= MOST_DOTS || disks % 16 === 0))
      shapes.push(label(String(disks), [x(disks), bottom + em], small, muted));

    const lastOf = ({ points }: Curve): number => points.at(-1)?.[1] ?? 0;
    const nameStyle = { align: "start", bold: true, maxWidth: 5 * em } as const;
    let lowestName = -Infinity;
    for (const curve of all.toSorted((a, b) => lastOf(b) - lastOf(a))) {
      const color = palette[curve.color as Ink] ?? curve.color;
      const points = curve.points.filter(([, count]) => count > 0);
      const dashed = curve === doubling;
      for (const [index, point] of points.entries()) {
        shapes.push(line(at(points[index - 1] ?? point), at(point), color, 2, dashed));
        if (most <= MOST_DOTS && !dashed) shapes.push(dot(at(point), 0.22 * em, color));
      }
      const last = points.at(-1);
      if (!last) continue;
      lowestName = Math.max(y(last[1]), lowestName + 1.05 * em);
      shapes.push(label(curve.name, [x(last[0]) + 0.6 * em, lowestName], small, color, nameStyle));
    }
    return shapes;
  };
}
