// The tree of a recorded run under its narration, with its tools.

import { Scan, ZoomIn, ZoomOut } from "lucide";
import { button, checkbox } from "../../kit/controls";
import { type Html, html, nothing, still, type Ui } from "../../kit/ui";
import { follows } from "../transport";
import type { Inspection } from "./inspection";
import { headline, sentence } from "./telling";
import { valuesTree } from "./tree";
import { ZOOMS } from "./viewpoint";

const ZOOM_STEP = 1.35;

function zoomButtons(ui: Ui, { viewpoint }: Inspection): Html {
  const words = ui.strings.program;
  const look = { text: "", kind: "quiet" };
  const zoom = (by: number) => (): void => viewpoint.zoomBy(by);
  return html`<div class="zoom" title=${words.howToPan}>
    ${button(ui, { ...look, label: words.zoomOut, icon: ZoomOut, off: viewpoint.zoom === ZOOMS[0], press: zoom(1 / ZOOM_STEP) })}
    ${button(ui, { ...look, label: words.zoomIn, icon: ZoomIn, off: viewpoint.zoom === ZOOMS[1], press: zoom(ZOOM_STEP) })}
    ${button(ui, { ...look, label: words.resetTree, icon: Scan, off: !viewpoint.isChanged, press: () => viewpoint.reset() })}
  </div>`;
}

function repeats(ui: Ui, inspection: Inspection): unknown {
  const { grouped, program: words } = ui.strings;
  const { saving, hasRepeats, isFinished } = inspection.plain;
  if (!hasRepeats || inspection.isSecret) return nothing;
  const says = saving && words.memo(grouped(saving.plain), grouped(saving.memoized));
  return html`<p class="muted"><i class="repeat" aria-hidden="true"></i>${words.repeats}</p>
    ${says ? checkbox(ui, says, inspection.isMemoized, () => inspection.toggleMemo()) : html`<p class="muted">${isFinished && !ui.figure ? words.noMemo : ""}</p>`}`;
}

/** `tools` go beside the zoom. A figure has its narration under it instead. */
export function valuesPanel(
  ui: Ui,
  inspection: Inspection,
  tools: () => unknown = () => nothing,
): Html {
  const told = (): Html => html`<div class="narration" part="narration">
    <p class="purpose">${headline(ui, inspection)}</p>
    <p class="action">${inspection.isSecret ? "\u00a0" : sentence(ui, inspection)}</p>
  </div>`;
  const foot = (): Html =>
    html`<footer>${repeats(ui, inspection)}${ui.figure || inspection.isSecret ? nothing : html`<div>${zoomButtons(ui, inspection)}${tools()}</div>`}</footer>`;
  const none = html`<p class="muted no-calls">${ui.strings.program.noCalls}</p>`;
  return html`<div class="card tree valued" part="tree" role="group" aria-label=${ui.strings.panels.tree}>
    ${ui.figure ? nothing : follows(ui, inspection.player, told)}
    ${inspection.recording.calls > 0 ? [valuesTree(ui, inspection), still(ui, 0, foot)] : none}
  </div>`;
}
