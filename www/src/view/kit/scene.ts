// A picture as a list of shapes, so that one drawing serves the canvas and every exported figure.

import type { Size } from "./sized";

export interface Box {
  kind: "box";
  x: number;
  y: number;
  width: number;
  height: number;
  radius: number;
  fill?: string;
  stroke?: string;
  dashed?: boolean;
  opacity?: number;
}

export interface Label {
  kind: "label";
  x: number;
  /** The middle of the text. */
  y: number;
  text: string;
  size: number;
  fill: string;
  bold?: boolean;
  align?: "start" | "end";
  maxWidth?: number;
}

export interface Line {
  kind: "line";
  x: number;
  y: number;
  toX: number;
  toY: number;
  stroke: string;
  width: number;
  dashed?: boolean;
}

export type Shape = Box | Label | Line;

const TOKENS = [
  "font",
  "surface",
  "ink",
  "muted",
  "line",
  "peg",
  "accent",
  "tint",
  "from",
  "to",
  "via",
  "bad",
] as const;

/** The style sheet's variables of the same names. */
export type Palette = Record<(typeof TOKENS)[number], string>;

export type Scene = (size: Size, palette: Palette) => Shape[];

export function paletteOf(element: Element): Palette {
  const style = getComputedStyle(element);
  const entries = TOKENS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return Object.fromEntries(entries) as Palette;
}

export const DASH = [5, 4];
export const OUTLINE = 1.5;

export function paint(pen: CanvasRenderingContext2D, shapes: Shape[], font: string): void {
  pen.textBaseline = "middle";
  for (const shape of shapes) {
    pen.globalAlpha = shape.kind === "box" ? (shape.opacity ?? 1) : 1;
    if (shape.kind === "label") {
      pen.font = `${shape.bold ? 700 : 500} ${shape.size}px ${font}`;
      pen.textAlign = shape.align ?? "center";
      pen.fillStyle = shape.fill;
      pen.fillText(shape.text, shape.x, shape.y, shape.maxWidth);
      continue;
    }
    pen.beginPath();
    if (shape.kind === "line") {
      pen.moveTo(shape.x, shape.y);
      pen.lineTo(shape.toX, shape.toY);
    } else {
      pen.roundRect(shape.x, shape.y, shape.width, shape.height, shape.radius);
      if (shape.fill) {
        pen.fillStyle = shape.fill;
        pen.fill();
      }
    }
    if (shape.stroke) {
      pen.setLineDash(shape.dashed ? DASH : []);
      pen.lineWidth = shape.kind === "line" ? shape.width : OUTLINE;
      pen.strokeStyle = shape.stroke;
      pen.stroke();
    }
  }
}
