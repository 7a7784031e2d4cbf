import styles from "text:./watch.css";
import { type Html, html, nothing, still } from "../../kit/ui";
import { binaryPanel } from "../../tower/binary";
import { diskStepper, pegChoice, speedChoice } from "../../tower/choices";
import { playedGraph } from "../../tower/graph/graph";
import type { Context } from "../../tower/model";
import { announcer } from "../../tower/narration";
import { stage, tracePanel } from "../../tower/panels";
import type { Panel } from "../../tower/settings";
import { debugButtons, follows, transportBar } from "../../trace/transport";
import type { View } from "../view";
import { movesPanel } from "./move-list";
import { options } from "./options";
import { Watch } from "./state";

function drawPanel(context: Context<Watch>, panel: Panel): unknown {
  const { model } = context;
  const { player } = model;
  switch (panel) {
    case "board":
      return stage(context, player);
    case "moves":
      return follows(context, player, () => movesPanel(context, player));
    case "binary":
      return follows(context, player, () => binaryPanel(context, player));
    case "graph":
      return playedGraph(context, player);
    default:
      return tracePanel(context, player, panel);
  }
}

function draw(context: Context<Watch>): Html {
  const { model, presenting } = context;
  const { player } = model;
  const { panels, controls } = model.settings;
  const show = (panel: Panel): unknown =>
    panels.includes(panel) ? drawPanel(context, panel) : nothing;
  const group = (name: string, ...parts: unknown[]): unknown =>
    parts.every((part) => part === nothing) ? nothing : html`<div class=${name}>${parts}</div>`;
  const diagrams = group("diagrams", show("tree"), show("graph"));
  const lists = group("lists", show("stack"), show("moves"));
  const stepping = (): unknown => (presenting ? debugButtons(context, player) : nothing);
  const setUp = (): Html => html`<div class="bar set-up" part="controls">
    ${debugButtons(context, player)}${speedChoice(context, player)}${diskStepper(context)}
    ${pegChoice(context, "to")}${options(context)}
  </div>`;
  return html`<div class="watch">
    <div class="panels">
      ${group("pictures", show("board"), show("binary"), diagrams)}${group("texts", show("code"), lists)}
    </div>
    ${controls === "none" ? nothing : transportBar(context, player, stepping)}
    ${controls === "full" && !presenting ? still(context, `${player.step === 0n} ${player.atEnd}`, setUp) : nothing}
    ${announcer(context, player)}
  </div>`;
}

export const watchView: View<Watch, unknown> = {
  settings: {},
  styles,
  State: Watch,
  draw,
};
