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
  /** A call in the tree, if it can be put more shortly than by its arguments. */
  label?(frame: F): Word[] | undefined;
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

export function callText(source: Source, frame: Frame): string {
  const values = source.parameters(frame).map(({ value }) => value);
  return `${frame.name}(${values.join(", ")})`;
}

export function callHtml<F extends Frame>(source: Source<F>, frame: F): Html {
  const argument = ({ value, color }: Parameter, index: number): Html =>
    html`${index ? ", " : ""}<span class=${color ?? ""}>${value}</span>`;
  return html`<code>${frame.name}(${source.parameters(frame).map(argument)})</code>`;
}
