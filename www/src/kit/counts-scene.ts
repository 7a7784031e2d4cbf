// Counts against disks on a logarithmic axis, beside 2^n.

import type { Strings } from "../locales";
import { range } from "./numbers";
import type { Palette, Shape } from "./scene";
import { axisLabels, dot, line, type Spot } from "./shapes";
import type { Size } from "./sized";

interface Curve {
  name: string;
  color: string;
  points: [disks: number, count: number][];
}

export interface Counts {
  curves: Curve[];
  /** The largest number of disks. */
  most: number;
  strings: Strings;
}

/** More points than this are a line with no dots. */
const MOST_DOTS = 16;

export function countsScene(
  { curves, most, strings }: Counts,
  { width, height, em }: Size,
  palette: Palette,
): Shape[] {
  const doubling: Curve = {
    name: "2ⁿ",
    color: palette.muted,
    points: [
      [0, 1],
      [most, 2 ** most],
    ],
  };
  const all = [doubling, ...curves];
  const [left, right, top, bottom] = [3.4 * em, width - 5.6 * em, 0.8 * em, height - 2.7 * em];
  const powers = Math.ceil(
    Math.log10(Math.max(...all.flatMap(({ points }) => points.map(([, count]) => count)))),
  );
  const x = (disks: number): number => left + ((right - left) * disks) / most;
  const y = (count: number): number => bottom - ((bottom - top) * Math.log10(count)) / powers;
  const at = ([disks, count]: [number, number]): Spot => [x(disks), y(count)];
  const label = axisLabels(em, palette);

  const shapes: Shape[] = [
    label(strings.timing.sizeAxis, { x: (left + right) / 2, y: bottom + 2.1 * em }),
  ];
  for (const power of range(0, powers).filter((power) => powers < 8 || power % 5 === 0)) {
    const count = 10 ** power;
    const text = power < 5 ? strings.grouped(count) : strings.scientific(count);
    shapes.push(
      line(at([0, count]), at([most, count]), palette.line, 1),
      label(text, { x: left - 0.5 * em, y: y(count), align: "end" }),
    );
  }
  for (const disks of range(0, most).filter((disks) => most <= MOST_DOTS || disks % 16 === 0)) {
    shapes.push(label(String(disks), { x: x(disks), y: bottom + em }));
  }
  let lowestName = -Infinity;
  for (const curve of all.toSorted(
    (a, b) => (b.points.at(-1)?.[1] ?? 0) - (a.points.at(-1)?.[1] ?? 0),
  )) {
    const { name, color } = curve;
    const points = curve.points.filter(([, count]) => count > 0);
    const dashed = curve === doubling;
    points.forEach((point, index) => {
      shapes.push({ ...line(at(points[index - 1] ?? point), at(point), color, 2), dashed });
      if (most <= MOST_DOTS && !dashed) shapes.push(dot(at(point), 0.22 * em, color));
    });
    const last = points.at(-1);
    if (!last) continue;
    lowestName = Math.max(y(last[1]), lowestName + 1.05 * em);
    shapes.push({
      ...label(name, { x: x(last[0]) + 0.6 * em, y: lowestName, align: "start" }),
      fill: color,
      bold: true,
      maxWidth: 5 * em,
    });
  }
  return shapes;
}
