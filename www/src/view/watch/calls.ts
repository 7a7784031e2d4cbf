// Calls as the code on screen writes them, for every panel that names one.

import { html } from "lit/html.js";
import { listedSource, recordedSource, type Source } from "../../model/listing/source";
import type { Frame, Parameter, Timeline } from "../../model/timeline";
import type { Context, Html } from "../context";

export function namesOn({ model }: Context, { names, puzzle }: Timeline): readonly string[] {
  return names ?? model.names.slice(0, puzzle.pegs ?? 3);
}

/** Every row of every panel asks, so each timeline's is kept until something changes. */
const sources = new WeakMap<Timeline, { revision: number; source: Source }>();

export function sourceOf(context: Context, timeline: Timeline): Source {
  const { model, strings, revision } = context;
  const known = sources.get(timeline);
  if (known?.revision === revision) return known.source;
  const { code } = timeline;
  const style = { ...model.settings, names: namesOn(context, timeline) };
  const source =
    typeof code === "string" ? recordedSource(code) : listedSource(code, style, strings.listing);
  sources.set(timeline, { revision, source });
  return source;
}

export function callText(source: Source, frame: Frame): string {
  return `${frame.name}(${source
    .parameters(frame)
    .map(({ value }) => value)
    .join(", ")})`;
}

export function callHtml(source: Source, frame: Frame): Html {
  const argument = ({ value, role }: Parameter, index: number): Html =>
    html`${index ? ", " : ""}<span class=${role ?? ""}>${value}</span>`;
  return html`<code>${frame.name}(${source.parameters(frame).map(argument)})</code>`;
}
