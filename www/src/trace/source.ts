// The code behind a trace, and its calls as that code writes them.

import type { Ink } from "../kit/scene";
import { type Html, html } from "../kit/ui";
import type { Frame, Moment, Parameter } from "./trace";

export interface Word {
  text: string;
  color?: Ink;
}

/** Lines count from 1, and 0 is none. */
export interface Source<F extends Frame = Frame> {
  lines: string[];
  /** Of the names in the code that have one. */
  colors: Record<string, Ink>;
  running(moment: Moment<F>): number;
  /** The line of a statement. No frame means the main program. */
  lineOf(frame: F | undefined, site: number): number;
  parameters(frame: F): Parameter[];
  /**
   * A call in the tree, if it can be put better than by its arguments: the ways of writing it, from
   * the longest to the shortest. One with no words is drawn as a dot.
   */
  labels?(frame: F): Word[][] | undefined;
}

/** In a recorded run, a site is a line. */
export function recordedSource(text: string): Source {
  return {
    lines: text.split(/\r\n?|\n/),
    colors: {},
    running: ({ site }) => site,
    lineOf: (_, site) => site,
    parameters: (frame) => frame.parameters ?? [],
  };
}

/** At most so many letters, the last of them "…" if any are left out. */
export function cut(text: string, most: number): string {
  if (text.length <= most) return text;
  const letters = [...text.slice(0, 2 * most + 1)];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

export function callText(source: Source, frame: Frame): string {
  const values = source.parameters(frame).map(({ value }) => value);
  return `${frame.name}(${values.join(", ")})`;
}

export function callHtml<F extends Frame>(
  source: Source<F>,
  frame: F,
  write: (value: string) => unknown = String,
): Html {
  const argument = ({ value, color }: Parameter, index: number): Html =>
    html`${index ? ", " : ""}<span class=${color ?? ""}>${write(value)}</span>`;
  return html`<code>${frame.name}(${source.parameters(frame).map(argument)})</code>`;
}

/** Each name's first letter, and those at which it parts from another: "Tower no. 2" is "T2". */
export function initials(names: readonly string[]): readonly string[] {
  // A number stays in one piece, or "Peg 11" beside "Peg 10" would read "P1".
  const spelled = names.map((name) => name.match(/\d{1,3}|\S\p{M}*/gu) ?? [name]);
  const short = spelled.map((own) => {
    const forks = spelled.map((other) => own.findIndex((letter, at) => letter !== other[at]));
    return own.filter((_, at) => at === 0 || forks.includes(at)).join("");
  });
  return new Set(short).size === names.length ? short : names;
}

/** A name that gives way to its initials in a row narrower than the row's `--whole`. */
export const fitted = (name: string, short = name): unknown =>
  short === name
    ? name
    : html`<span class="fitted"><span aria-hidden="true" data-short=${short}></span><span>${name}</span></span>`;

/** Without the margin and the blank lines that the page around it gave it. */
export function unindented(text: string): string {
  const lines = text
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split(/\r?\n/);
  const margins = lines.filter((line) => line.trim()).map((line) => line.search(/[^ \t]/));
  const margin = Math.min(...margins);
  return lines.map((line) => line.slice(margin)).join("\n");
}
