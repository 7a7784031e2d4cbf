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

/** In ems, roughly, so that a scene needs no font to be laid out. Hangul and its kin are square. */
export function textWidth(text: string): number {
  let width = 0;
  for (const char of text)
    width += char === " " ? 0.3 : char >= "\u1100" ? 1 : /[A-Z]/.test(char) ? 0.72 : 0.62;
  return width;
}

export const DASH = [5, 4];
export const OUTLINE = 1.5;

export function paint(pen: CanvasRenderingContext2D, shapes: Shape[], font: string): void {
  pen.textBaseline = "middle";
  let lastFont = "";
  for (const shape of shapes) {
    pen.globalAlpha = shape.kind === "box" ? (shape.opacity ?? 1) : 1;
    if (shape.kind === "label") {
      // Setting a font parses it, even when it is the same.
      const wanted = `${shape.bold ? 700 : 500} ${shape.size}px`;
      if (wanted !== lastFont) pen.font = `${wanted} ${font}`;
      lastFont = wanted;
      pen.textAlign = shape.align ?? "center";
      pen.fillStyle = shape.fill;
      pen.fillText(shape.text, shape.x, shape.y, shape.maxWidth);
      continue;
    }
    if (shape.kind === "box" && shape.fill && shape.radius === 0) {
      // Several times quicker than a path, where there is no graphics card.
      pen.fillStyle = shape.fill;
      pen.fillRect(shape.x, shape.y, shape.width, shape.height);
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
