import { html, nothing } from "lit/html.js";
import type { Player } from "../../model/player";
import type { Context, Html } from "../context";
import { debugButtons, speedSlider, transportBar } from "../transport";
import { stackPanel } from "./stack";
import { treePanel } from "./tree";
import { announcer, follows, stage } from "./watch";

interface Parts {
  input: unknown;
  verdict: unknown;
  /** What stands in for the run before there is one. */
  idle(): unknown;
}

/** A student's program beside its run: board, stack, tree and the Watch view's controls. */
export function runPanels(context: Context, player: Player | undefined, parts: Parts): Html {
  const calls = (shown: Player): unknown =>
    shown.timeline.greatestDepth > 0
      ? html`<div class="calls">${follows(context, shown, stackPanel)}${follows(context, shown, treePanel)}</div>`
      : nothing;
  return html`<div class="workbench run-view">
      <div class="inputs">${parts.input}</div>
      <div class="results">
        <div class="outcome" role="status">${parts.verdict}</div>
        ${player ? [stage(context, player), calls(player), announcer(context, player)] : parts.idle()}
      </div>
    </div>
    ${player ? transportBar(context, player, debugButtons, speedSlider) : nothing}`;
}

/** Makes a listener that starts some work, and then brings its verdict into sight on a small screen. */
export function revealing(work: () => unknown): (event: Event) => Promise<void> {
  return async ({ target }) => {
    const view = (target as Element).closest(".run-view");
    await work();
    await new Promise(requestAnimationFrame);
    view?.querySelector(".results > .outcome > *")?.scrollIntoView({ block: "nearest" });
  };
}
