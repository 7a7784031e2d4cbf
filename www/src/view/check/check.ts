import { html, nothing } from "lit/html.js";
import { type Findings, positionAt } from "#bindings";
import type { Check } from "../../model/check";
import type { Player } from "../../model/player";
import { classic } from "../../model/timeline";
import { boardCanvas, boardOf } from "../board";
import { type Context, type Html, still } from "../full-context";
import { graphPanel } from "../graph/graph";
import { outcome } from "../kit/controls";
import { onDroppedFiles } from "../kit/files";
import { speedSlider, transportBar } from "../transport";
import { announcer, follows } from "../watch/watch";
import { expected } from "./expected";
import { outputCard } from "./output";
import { readingCard } from "./reading";
import { verdictCard } from "./verdict";

function replay(context: Context, player: Player, findings: Findings): Html {
  const comparison = follows(context, player, () => expected(context, player, findings));
  const graph = (): Html =>
    graphPanel(context, player.timeline, player.move, (start, move) =>
      move === undefined ? context.model.set({ view: "watch", start }) : player.seekMove(move),
    );
  return html`<div class="card stage">${comparison}${boardCanvas(context, boardOf(context, player))}</div>
    ${context.model.settings.panels.includes("graph") ? follows(context, player, graph) : nothing}
    ${announcer(context, player)}`;
}

function invitation(context: Context, { busy, result }: Check): Html {
  const words = context.strings.check;
  const position = positionAt(classic(3), 0);
  const narration = html`<div class="narration">
    <h2 class="purpose">${busy ? words.checking : words.title}</h2>
    <p class="action">${words.invitation}</p>
  </div>`;
  return html`<div class="card stage">
    ${result ? nothing : narration}
    ${boardCanvas(context, { position, names: context.model.names })}
  </div>`;
}

export function checkView(context: Context): Html {
  const { model, strings } = context;
  const { check } = model;
  const { result, failure } = check;
  const drop = onDroppedFiles(context, async ([file]) => file && check.open(file));
  const trouble =
    failure &&
    (failure.blocked
      ? strings.failure.blockedWorker
      : `${strings.failure.other} ${failure.detail}`);
  const { findings, player } = result ?? {};
  return html`<div class="workbench" @dragover=${drop} @drop=${drop}>
    <div class="inputs">${still(context, 0, () => [outputCard(context), readingCard(context)])}</div>
    <div class="results">
      ${outcome(trouble, "bad")}
      <div class="outcome" role="status">${still(context, 0, () => (result ? verdictCard(context, result) : nothing))}</div>
      ${player && findings?.moves ? replay(context, player, findings) : invitation(context, check)}
    </div>
  </div>
  ${player && findings?.moves ? transportBar(context, player, speedSlider) : nothing}`;
}
