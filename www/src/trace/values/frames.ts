// The call stack of a recorded run, with each call's own variables as they are at this step.

import type { Cell, Shown } from "#bindings";
import { panelCard } from "../../kit/controls";
import { type Html, html, nothing, type Ui } from "../../kit/ui";
import type { RecordedFrame } from "../recording";
import { cut } from "../source";
import type { Inspection } from "./inspection";
import { heldBy, lineHtml } from "./telling";

/** Of a deeper stack, the outermost and the innermost so many calls are shown. */
const SHOWN = { usual: [2, 6], figure: [0, 3] } as const;
const [LONGEST_VALUE, LONGEST_CELL] = [160, 24];

function variable({ strings }: Ui, { name, whole, rows }: Shown): Html {
  const marked = ({ text, changed }: Cell, most: number): Html =>
    changed
      ? html`<mark title=${strings.program.changed}>${cut(text, most)}</mark>`
      : html`<span>${cut(text, most)}</span>`;
  if (rows.length === 0)
    return html`<div><dt>${name}</dt><dd>${marked(whole, LONGEST_VALUE)}</dd></div>`;
  // A grid's rows keep their columns, and a single row wraps.
  const kind = rows.length > 1 ? "grid" : "";
  const row = (cells: Cell[]): Html =>
    html`<div>${cells.map((cell) => marked(cell, LONGEST_CELL))}</div>`;
  const isText = /^['"]/.test(whole.text);
  return html`<div><dt>${name}</dt><dd><div class="cells ${kind} ${isText ? "text" : ""}" role="img" aria-label=${cut(whole.text, LONGEST_VALUE)}>${rows.map(row)}</div></dd></div>`;
}

function frameItem(
  ui: Ui,
  inspection: Inspection,
  frame: RecordedFrame | undefined,
  callee: RecordedFrame | undefined,
): unknown {
  const { player } = inspection;
  const { variables, line } = heldBy(inspection, frame?.number ?? 0);
  const words = ui.strings.stack;
  const waiting =
    callee && frame && line?.some(({ kind }) => kind) ? lineHtml(line, callee.number) : nothing;
  const at = callee?.site ?? player.seen.moment.site;
  return html`<li class=${callee ? "" : "active"} aria-current=${callee ? nothing : "step"}>
    <button type="button" @click=${ui.act(() => player.seek(frame?.firstStep ?? 0n))}>
      <code>${frame?.name ?? ui.strings.program.main}</code><span>${at ? (callee ? words.waits : words.atLine)(at) : ""}</span>
    </button>
    ${variables.length > 0 ? html`<dl>${variables.map((each) => variable(ui, each))}</dl>` : nothing}${waiting}
  </li>`;
}

export function framesPanel(ui: Ui, inspection: Inspection): Html {
  const { strings } = ui;
  const { moment, step, trace } = inspection.player.seen;
  const { frames } = moment;
  const item = (at: number): unknown => frameItem(ui, inspection, frames[at - 1], frames[at]);
  const places = [...Array(frames.length + 1).keys()];
  const [outermost, innermost] = SHOWN[ui.figure ? "figure" : "usual"];
  const hidden = frames.length - outermost - innermost;
  const items =
    hidden > 0
      ? [
          ...places.slice(0, outermost + 1).map(item),
          html`<li class="more">⋮ ${strings.program.more(strings.grouped(hidden))}</li>`,
          ...places.slice(-innermost).map(item),
        ]
      : places.map(item);
  const depth = html`<span class="depth">${strings.stack.depth(frames.length, trace.greatestDepth)}</span>`;
  return panelCard(
    ui,
    "stack",
    depth,
    html`<hanoi-follower class="held scrolls" .target=${step}><ol>${items}</ol></hanoi-follower>`,
  );
}
