import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import type { Player } from "../../model/player";
import { grouped } from "../../strings/numbers";
import type { Context, Html } from "../context";
import { walkButtons } from "../kit/controls";
import type { Scene } from "../kit/scene";
import type { Size } from "../kit/sized";
import { callText, namesOn, sourceOf } from "./calls";
import { layOutTree, type Node } from "./tree-layout";
import { treeScene } from "./tree-scene";

/** The picture is a canvas, which is quick to change. An unseen button lies over each call. */
function drawing(context: Context, player: Player, size: Size): Html {
  const { model, strings, act, revision } = context;
  const layout = layOutTree(
    player.seen,
    model.settings.fold,
    size,
    namesOn(context, player.timeline),
  );
  const scene: Scene = (_, palette) => treeScene(layout, strings, palette);
  const stop = layout.nodes.find(({ state }) => state === "active") ?? layout.nodes[0];
  const target = (node: Node): Html => {
    const { frame, state, x, y, width, height } = node;
    const says = `${callText(sourceOf(context, player.timeline), frame)}, ${strings.moveCount(grouped(frame.moves))}, ${strings.tree[state]}`;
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

export function treePanel(context: Context, player: Player): Html {
  const { model, strings, act } = context;
  const words = strings.tree;
  const most = Math.max(1, player.timeline.greatestDepth - 1);
  const fold = Math.min(model.settings.fold, most);
  const key = (state: "done" | "active" | "pending"): Html =>
    html`<span><i class=${state}></i>${words[state]}</span>`;
  return html`<div class="card tree" part="tree" role="group" aria-label=${strings.panels.tree}>
    <header>
      <h2>${strings.panels.tree}</h2>
      <div class="legend" aria-hidden="true">${key("done")}${key("active")}${key("pending")}</div>
      <label class="labelled"><span class="label">${words.fold}</span><input
        type="range"
        max=${most}
        .value=${live(String(fold))}
        .style=${`--filled: ${fold / most}`}
        @input=${act((event) => model.set({ fold: (event.target as HTMLInputElement).valueAsNumber }))}
      ></label>
    </header>
    <hanoi-sized @keydown=${walkButtons} .content=${(size: Size) => drawing(context, player, size)}></hanoi-sized>
  </div>`;
}
