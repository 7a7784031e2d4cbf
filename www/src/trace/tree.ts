import { live } from "lit/directives/live.js";
import { panelCard, walkButtons } from "../kit/controls";
import type { Scene, Size } from "../kit/scene";
import { type Html, html, nothing, type Ui } from "../kit/ui";
import type { Player } from "./player";
import { callText, type Source } from "./source";
import { layOutTree, type Node, type TreeLayout } from "./tree-layout";
import { treeScene } from "./tree-scene";

/** The picture is a canvas, which is quick to change. An unseen button lies over each call. */
function drawing(ui: Ui, player: Player, source: Source, layout: TreeLayout): Html {
  const { strings, act, revision } = ui;
  const scene: Scene = (_, palette) => treeScene(layout, strings, palette);
  const stop = layout.nodes.find(({ state }) => state === "active") ?? layout.nodes[0];
  const target = (node: Node): Html => {
    const { frame, state, x, y, width, height } = node;
    const moves = strings.moveCount(strings.grouped(frame.moves));
    const says = `${callText(source, frame)}, ${moves}, ${strings.tree[state]}`;
    return html`<button
      type="button"
      tabindex=${node === stop ? 0 : -1}
      title=${says}
      aria-current=${state === "active" ? "step" : nothing}
      .style=${`left: ${x - width / 2}px; top: ${y - height / 2}px; width: ${width}px; height: ${height}px`}
      @click=${act(() => player.seek(frame.firstStep))}
    ></button>`;
  };
  return html`<hanoi-canvas .revision=${revision} .content=${scene}></hanoi-canvas>${layout.nodes.map(target)}`;
}

/** How many of the lowest levels are folded into their callers. */
interface Folding {
  levels: number;
  set(levels: number): void;
}

export function treePanel(ui: Ui, player: Player, source: Source, folding: Folding): Html {
  const { strings, act } = ui;
  const words = strings.tree;
  const most = Math.max(1, player.trace.greatestDepth - 1);
  const fold = Math.min(folding.levels, most);
  const draw = (size: Size): Html =>
    drawing(ui, player, source, layOutTree(player.seen, source, folding.levels, size));
  const key = (state: "done" | "active" | "pending"): Html =>
    html`<span><i class=${state}></i>${words[state]}</span>`;
  const tools = html`<div class="legend" aria-hidden="true">${key("done")}${key("active")}${key("pending")}</div>
      <label class="labelled"><span class="label">${words.fold}</span><input
        type="range"
        max=${most}
        .value=${live(String(fold))}
        .style=${`--filled: ${fold / most}`}
        @input=${act((event) => folding.set((event.target as HTMLInputElement).valueAsNumber))}
      ></label>`;
  const body = html`<hanoi-sized @keydown=${walkButtons} .content=${draw}></hanoi-sized>`;
  return panelCard(ui, "tree", tools, body);
}
