import { type Puzzle, positionAt } from "#bindings";
import { type Html, html, nothing, still } from "../kit/ui";
import { codeExcerpt, codePanel } from "../trace/code";
import type { Player } from "../trace/player";
import { stackPanel } from "../trace/stack";
import { debugButtons, follows, transportBar } from "../trace/transport";
import { treePanel } from "../trace/tree";
import { boardCanvas, boardOf } from "./board/board";
import { foldChoice, languageChoice, speedChoice } from "./choices";
import type { Context } from "./model";
import { announcer, narration } from "./narration";
import type { TowerPlayer } from "./player";
import { gameOf } from "./puzzle";
import { recurrenceOf } from "./recurrence";
import { sourceOf } from "./style";

export function stage(context: Context, player: TowerPlayer, below: unknown = nothing): Html {
  const told = follows(context, player, () => narration(context, player));
  return html`<div class="card stage">${told}${boardCanvas(context, boardOf(context, player))}${below}</div>`;
}

type TracePanel = "code" | "stack" | "tree";

/** The panels of any trace, with the tower's code in them. */
export function tracePanel(context: Context, player: TowerPlayer, panel: TracePanel): unknown {
  return follows(context, player, () => {
    const { model } = context;
    const { puzzle } = player.trace;
    const source = sourceOf(context, player.trace);
    if (panel === "stack") return stackPanel(context, player, source);
    // The solution's slider is among its options.
    const tools = player === model.player ? nothing : foldChoice(context, player);
    if (panel === "tree")
      return treePanel(context, player, source, { fold: model.settings.fold, tools });
    const equations = recurrenceOf(puzzle).map((part) => html`<span>${part}</span>`);
    const note =
      gameOf(puzzle) === "classic" ? nothing : html`<p class="recurrence">${equations}</p>`;
    return codePanel(context, player, source, { tools: languageChoice(context), note });
  });
}

interface Parts {
  input(): unknown;
  verdict(): unknown;
  /** What stands in for the run before there is one. */
  idle(): unknown;
  /** A class for the whole. `:has()` there would be worked out again at each step of a run. */
  kind?: string;
}

/** A student's program beside its run: board, stack, tree and the Watch view's controls. */
export function runPanels(context: Context, player: TowerPlayer | undefined, parts: Parts): Html {
  const calls = (shown: TowerPlayer): unknown =>
    shown.trace.greatestDepth > 0
      ? html`<div class="calls">${tracePanel(context, shown, "stack")}${tracePanel(context, shown, "tree")}</div>`
      : nothing;
  const excerpt = (shown: TowerPlayer): unknown =>
    follows(context, shown, () => codeExcerpt(shown, sourceOf(context, shown.trace)));
  return workbench(
    player ? follows(context, player, parts.input) : still(context, 0, parts.input),
    still(context, 0, parts.verdict),
    player
      ? [stage(context, player, excerpt(player)), calls(player), announcer(context, player)]
      : parts.idle(),
    player ? runBar(context, player) : nothing,
    parts.kind,
  );
}

export const runBar = (context: Context, player: Player): unknown =>
  transportBar(context, player, () => [
    debugButtons(context, player),
    speedChoice(context, player),
  ]);

/** One template for every kind of run, so that the editor in it outlives a change of kind. */
export function workbench(
  input: unknown,
  outcome: unknown,
  results: unknown,
  bar: unknown,
  kind = "",
): Html {
  return html`<div class="workbench run-view ${kind}">
      <div class="inputs">${input}</div>
      <div class="results"><div class="outcome" role="status">${outcome}</div>${results}</div>
    </div>
    ${bar}`;
}

/** Makes a listener that starts some work, and then brings its verdict into sight on a small screen. */
export function revealing(work: () => unknown): (event: Event) => Promise<void> {
  return async ({ target }) => {
    const view = (target as Element).closest(".run-view");
    await work();
    await new Promise(requestAnimationFrame);
    // In one column the run comes under the verdict, and should be in sight with it.
    const isColumn = view && getComputedStyle(view).display === "contents";
    const hasRun = view?.querySelector(".excerpt, .inspection, .growth");
    const first = view?.querySelector(".results > .outcome > *, .inspection > .card, .growth");
    // The button that was pressed may have gone with what it stood in.
    if (!(target as Element).isConnected)
      view
        ?.querySelector<HTMLElement>(".question, .growth, .outcome button")
        ?.focus({ preventScroll: true });
    first?.scrollIntoView({ block: isColumn && hasRun ? "start" : "nearest" });
  };
}

/** A stage that says what a view is for, before there is anything to play on it. */
export function idleStage(
  context: Context,
  puzzle: Puzzle,
  title: string,
  says: unknown,
  names = context.model.names,
): Html {
  const board = { position: positionAt(puzzle, 0), names };
  return html`<div class="card stage">
    ${title ? html`<div class="narration"><h2 class="purpose">${title}</h2>${says}</div>` : nothing}
    ${boardCanvas(context, board)}
  </div>`;
}
