import { live } from "lit/directives/live.js";
import { html, nothing, svg } from "lit/html.js";
import type { Player } from "../../model/player";
import { grouped } from "../../strings/numbers";
import type { Context, Html } from "../context";
import { walkButtons } from "../kit/controls";
import type { Size } from "../kit/sized";
import { callText } from "./calls";
import { layOutTree, type Node, shortNames } from "./tree-layout";

function drawing(context: Context, player: Player, size: Size): Html {
  const { model, strings, act } = context;
  const words = strings.tree;
  const names = shortNames(model.settings.names);
  const { nodes, above } = layOutTree(player, model.settings.fold, size, names);
  const stop = nodes.find(({ state }) => state === "active") ?? nodes[0];
  const edge = ({ x, y, state, parent }: Node): unknown =>
    parent ? svg`<path class=${state} d="M${parent.x} ${parent.y}L${x} ${y}"/>` : nothing;
  const node = (each: Node): Html => {
    const { frame, state, folded, x, y, width } = each;
    const { disks, from, to } = frame.call;
    const says = `${callText(context, frame.call)}, ${strings.moveCount(grouped(frame.moves))}, ${words[state]}`;
    const route = html`<span class="from">${names[from]}</span>→<span class="to">${names[to]}</span>`;
    return html`<button
      type="button"
      class="node ${state} ${folded ? "folded" : ""}"
      tabindex=${each === stop ? 0 : -1}
      aria-label=${says}
      title=${says}
      .style=${`left: ${x}px; top: ${y}px; --room: ${width}px`}
      @click=${act(() => player.seek(frame.firstStep))}
    ><b>${disks}</b>${disks > 0 ? html`<span>${route}</span>` : nothing}${folded ? html`<small>${words.moves(frame.moves)}</small>` : nothing}</button>`;
  };
  return html`<svg aria-hidden="true">${nodes.map(edge)}</svg>
    ${above > 0 ? html`<p class="above">↑ ${words.above(above)}</p>` : nothing}
    ${nodes.map(node)}`;
}

export function treePanel(context: Context, player: Player): Html {
  const { model, strings, act } = context;
  const words = strings.tree;
  const most = Math.max(1, player.timeline.greatestDepth - 1);
  const fold = Math.min(model.settings.fold, most);
  const key = (state: "done" | "active" | "pending"): Html =>
    html`<span><i class="node ${state}"></i>${words[state]}</span>`;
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
