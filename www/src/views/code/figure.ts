// An author's own listing as a figure: on the pegs if it is a Hanoi solution, and else beside its tree.

import { steady } from "../../kit/controls";
import { type Html, html, nothing, still } from "../../kit/ui";
import { boardCanvas, boardOf } from "../../tower/board/board";
import { captionAt } from "../../tower/captions";
import type { Context } from "../../tower/model";
import { action, announcer } from "../../tower/narration";
import { tracePanel } from "../../tower/panels";
import type { TowerPlayer } from "../../tower/player";
import type { Panel } from "../../tower/settings";
import { codePanel, plainListing } from "../../trace/code";
import type { Player } from "../../trace/player";
import { recordedSource } from "../../trace/source";
import { follows, quietBar } from "../../trace/transport";
import { framesPanel } from "../../trace/values/frames";
import type { Inspection } from "../../trace/values/inspection";
import { outputPanel } from "../../trace/values/output";
import { valuesPanel } from "../../trace/values/panel";
import { headline, sentence } from "../../trace/values/telling";
import { runVerdict } from "./outcome";
import { spoken } from "./program/view";
import type { Code } from "./state";

const chosen = ({ model }: Context, usual: Panel[]): readonly Panel[] =>
  model.isChosen("panels") ? model.settings.panels : usual;

/** An author's captions take the place of the narration. */
function below(context: Context, player: Player, told: () => unknown): Html {
  const { captions, settings } = context.model;
  const texts = captions.map(({ text }) => text);
  const caption =
    captions.length > 0
      ? html`<div class="caption" part="narration">${steady(captionAt(captions, player.move), texts)}</div>`
      : follows(
          context,
          player,
          () => html`<p class="caption told" part="narration">${told()}</p>`,
        );
  return html`${caption}${settings.controls === "none" ? nothing : quietBar(context, player)}`;
}

function onPegs(context: Context, player: TowerPlayer): Html {
  const pane = (panel: Panel): unknown => {
    if (panel === "board")
      return html`<div class="card stage">${boardCanvas(context, boardOf(context, player))}</div>`;
    return panel === "code" || panel === "stack" || panel === "tree"
      ? tracePanel(context, player, panel)
      : nothing;
  };
  return html`<div class="panes">${chosen(context, ["board", "code"]).map(pane)}</div>
    ${below(context, player, () => action(context, player))}${announcer(context, player)}`;
}

function withValues(context: Context, inspection: Inspection): Html {
  const { player, source } = inspection;
  const panes: Partial<Record<Panel, () => unknown>> = {
    code: () => codePanel(context, player, source, { tools: nothing, note: nothing }),
    stack: () => framesPanel(context, inspection),
    moves: () => outputPanel(context, inspection),
  };
  const pane = (panel: Panel): unknown => {
    if (panel === "tree") return valuesPanel(context, inspection);
    return follows(context, player, panes[panel] ?? (() => nothing));
  };
  const known = chosen(context, []).filter((panel) => panel === "tree" || panel in panes);
  const told = (): Html =>
    html`<span>${headline(context, inspection)}</span><span class="muted">${sentence(context, inspection)}</span>`;
  return html`<div class="panes with-values">${(known.length > 0 ? known : (["code", "tree"] as const)).map(pane)}</div>
    ${below(context, player, told)}${spoken(context, inspection)}`;
}

export function figure(context: Context<Code>): Html {
  const { result, program, source, isFailed } = context.state;
  const failure = html`<div class="outcome" role="status">${isFailed ? still(context, 0, () => runVerdict(context)) : nothing}</div>`;
  if (result && result.player.trace.greatestDepth + Number(result.player.trace.length) > 0)
    return html`${failure}${onPegs(context, result.player)}`;
  if (program && program.inspection.plain.lastStep > 1)
    return html`${failure}${withValues(context, program.inspection)}`;
  // Until it has run, and wherever it cannot, the listing is there to read.
  const listing = plainListing(context, recordedSource(source));
  if (isFailed) return html`${failure}<div class="panes">${listing}</div>`;
  // The run's room is kept, so that the host's text stays where it is.
  const isHanoi = context.state.kind === "hanoi";
  const panes = isHanoi
    ? [html`<div class="card stage"><div class="board"></div></div>`, listing]
    : [listing, html`<div class="card tree"></div>`];
  return html`${failure}<div class="panes ${isHanoi ? "" : "with-values"}">${panes}</div>
    <div class="caption told"></div>${context.model.settings.controls === "none" ? nothing : html`<div class="quiet-bar"></div>`}`;
}
