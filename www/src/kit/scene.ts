// A picture as a list of shapes, so that one drawing serves the canvas and every exported figure.

export interface Size {
  width: number;
  height: number;
  /** The font size in pixels, so that drawings scale with the text around them. */
  em: number;
}

export type Spot = [x: number, y: number];

export interface BoxStyle {
  fill?: string;
  stroke?: string;
  dashed?: boolean;
  opacity?: number;
}

interface LabelStyle {
  bold?: boolean;
  align?: "start" | "end";
  maxWidth?: number;
}

/** From its top left corner. */
export function box([x, y]: Spot, width: number, height: number, radius: number, style: BoxStyle) {
  return { kind: "box" as const, x, y, width, height, radius, ...style };
}

export const dot = ([x, y]: Spot, radius: number, fill: string) =>
  box([x - radius, y - radius], 2 * radius, 2 * radius, radius, { fill });

/** The spot is the middle of the text, or of the end that it is aligned by. */
export function label(text: string, [x, y]: Spot, size: number, fill: string, style?: LabelStyle) {
  return { kind: "label" as const, text, x, y, size, fill, ...style };
}

export function line([x, y]: Spot, to: Spot, stroke: string, width: number, dashed = false) {
  return { kind: "line" as const, x, y, toX: to[0], toY: to[1], stroke, width, dashed };
}

export type Shape = ReturnType<typeof box | typeof label | typeof line>;

const INKS = ["ink", "muted", "accent", "from", "to", "via", "bad"] as const;
const TOKENS = [...INKS, "font", "surface", "line", "peg", "tint", "wash"] as const;

/** A colour for text. A word has the colour of the thing that it names. */
export type Ink = (typeof INKS)[number];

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
