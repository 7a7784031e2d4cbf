// Shapes that several pictures use.

import type { Box, Label, Line, Palette } from "./scene";

export type Spot = [x: number, y: number];

export const line = ([x, y]: Spot, [toX, toY]: Spot, stroke: string, width: number): Line => ({
  kind: "line",
  x,
  y,
  toX,
  toY,
  stroke,
  width,
});

export function dot([x, y]: Spot, radius: number, fill: string): Box {
  const size = 2 * radius;
  return { kind: "box", x: x - radius, y: y - radius, width: size, height: size, radius, fill };
}

/** Makes the small, quiet labels of an axis. */
export function axisLabels(em: number, { muted: fill }: Palette) {
  return (text: string, at: Pick<Label, "x" | "y" | "align">): Label => ({
    kind: "label",
    text,
    size: 0.85 * em,
    fill,
    ...at,
  });
}
