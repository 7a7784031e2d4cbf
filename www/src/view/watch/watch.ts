import { html, nothing } from "lit/html.js";
import type { Player } from "../../model/player";
import type { Panel } from "../../model/settings";
import { boardCanvas, boardOf } from "../board";
import { type Context, type Html, still } from "../context";
import { graphPanel } from "../graph/graph";
import { debugButtons, speedSlider, transportBar } from "../transport";
import { binaryPanel } from "./binary";
import { codePanel } from "./code";
import { movesPanel } from "./move-list";
import { narration, spoken } from "./narration";
import { diskStepper, options, pegChoice } from "./options";
import { stackPanel } from "./stack";
import { treePanel } from "./tree";

export function stage(context: Context, player: Player): Html {
  return html`<div class="card stage">
    ${follows(context, player, narration)}${boardCanvas(context, boardOf(context, player))}
  </div>`;
}

type Draw = (context: Context, player: Player) => unknown;

/** Only the board is drawn in every frame. The rest waits for the step that it shows to change. */
export function follows(context: Context, player: Player, draw: Draw): unknown {
  const { step, racing } = player.seen;
  return still(context, `${step} ${racing}`, () => draw(context, player));
}

const PANELS: Record<Exclude<Panel, "board">, Draw> = {
  code: codePanel,
  stack: stackPanel,
  tree: treePanel,
  moves: movesPanel,
  binary: binaryPanel,
  graph: (context, player) =>
    graphPanel(context, player.timeline, player.move, (start, move) =>
      move === undefined ? context.model.set({ start }) : player.seekMove(move),
    ),
};

export function announcer(context: Context, player: Player): Html {
  return html`<hanoi-announcer class="unseen" role="status" .playing=${player.playing} .text=${follows(context, player, spoken)}></hanoi-announcer>`;
}

export function watchView(context: Context): Html {
  const { player, settings, presenting } = context.model;
  const { panels, controls } = settings;
  const show = (panel: Panel): unknown => {
    if (!panels.includes(panel)) return nothing;
    return panel === "board" ? stage(context, player) : follows(context, player, PANELS[panel]);
  };
  const any = (...some: Panel[]): boolean => some.some((panel) => panels.includes(panel));
  const setUp = (): Html => html`<div class="bar set-up" part="controls">
    ${debugButtons(context, player)}${speedSlider(context, player)}${diskStepper(context)}
    ${pegChoice(context, "to")}${options(context)}
  </div>`;
  const diagrams = any("tree", "graph")
    ? html`<div class="diagrams">${show("tree")}${show("graph")}</div>`
    : nothing;
  const lists = any("stack", "moves")
    ? html`<div class="lists">${show("stack")}${show("moves")}</div>`
    : nothing;
  return html`<div class="watch">
    <div class="panels">
      ${any("board", "tree", "binary", "graph") ? html`<div class="pictures">${show("board")}${show("binary")}${diagrams}</div>` : nothing}
      ${any("code", "stack", "moves") ? html`<div class="texts">${show("code")}${lists}</div>` : nothing}
    </div>
    ${controls === "none" ? nothing : transportBar(context, player, ...(presenting ? [debugButtons] : []))}
    ${controls === "full" && !presenting ? still(context, `${player.step === 0n} ${player.atEnd}`, setUp) : nothing}
    ${announcer(context, player)}
  </div>`;
}
