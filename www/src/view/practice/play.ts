import { html, nothing } from "lit/html.js";
import { FastForward, Lightbulb, Redo2, RotateCcw, Undo2 } from "lucide";
import { sizeOf } from "#bindings";
import type { Hand } from "../../model/hand";
import { gameOf, placesOf } from "../../model/puzzle";
import { listedTimeline } from "../../model/recorded";
import { grouped } from "../../strings/numbers";
import { boardCanvas } from "../board";
import { type Context, type Html, still } from "../full-context";
import { graphPanel } from "../graph/graph";
import { boardOfHand, handBoard, refusal } from "../hand-board";
import { button, outcome } from "../kit/controls";
import { puzzleCard } from "./puzzle";

function hintText({ model: { names }, strings }: Context, { hint, advice, puzzle }: Hand): string {
  const { subgoal, next, minimal } = advice;
  const words = strings.practice;
  if (hint === 0 || !subgoal || !next) return "";
  const name = (peg: number): string => names[peg] ?? "";
  const { disk, from, to } = subgoal;
  const parked = (puzzle.pegs ?? 3) > 3 ? undefined : name(3 - from - to);
  const aim =
    disk === next.disk ? words.isFree(disk, name(to)) : words.subgoal(disk, name(to), parked);
  const move = hint > 1 ? words.nextMove(next.disk, name(next.from), name(next.to)) : "";
  return [aim, move, minimal ? "" : words.notMinimal].join(" ");
}

function progress(context: Context, hand: Hand, isSet: boolean): Html {
  const { model, strings } = context;
  const words = strings.practice;
  const { moves, undone, advice, puzzle, solved, position } = hand;
  const { length } = sizeOf(puzzle);
  const restart = (): void => {
    while (hand.moves.length > 0) hand.undo();
    hand.release();
  };
  const finish = (): void => {
    model.set({ start: placesOf(position), view: "watch" });
    model.player.play();
  };
  const help = html`<div class="row">
    ${button(context, {
      label: hand.hint === 0 ? words.hint : words.showMove,
      icon: Lightbulb,
      key: "h",
      off: solved || hand.hint > 1,
      press: () => hand.hint++,
    })}
    ${gameOf(puzzle) === "classic" ? button(context, { label: words.finish, icon: FastForward, off: solved, press: finish }) : nothing}
  </div>`;
  const done =
    solved &&
    moves.length > 0 &&
    words.solved(moves.length, grouped(length), moves.length <= length, (puzzle.pegs ?? 3) <= 4);
  return html`<div class="card padded progress">
    <dl class="tally">
      <div><dt>${words.made}</dt><dd>${grouped(moves.length)}</dd></div>
      ${isSet ? html`<div><dt>${words.target}</dt><dd>${grouped(length)}</dd></div>` : html`<div><dt>${advice.minimal ? words.needed : words.atMost}</dt><dd>${grouped(advice.remaining)}</dd></div>`}
    </dl>
    <div class="row">
      ${button(context, { label: words.undo, icon: Undo2, key: "z", off: moves.length === 0, press: () => hand.undo() })}
      ${button(context, { label: words.redo, icon: Redo2, key: "y", off: undone.length === 0, press: () => hand.redo() })}
      ${button(context, { label: strings.hand.restart, icon: RotateCcw, off: moves.length === 0, press: restart })}
    </div>
    ${isSet ? nothing : help}
    ${outcome(done || hintText(context, hand), done ? "good" : "")}
  </div>`;
}

export function play(context: Context, hand: Hand, isSet: boolean): Html {
  const { model, strings } = context;
  const words = strings.practice;
  const { goal, to } = hand.puzzle;
  const refused = refusal(context, hand);
  const graph = (): unknown => {
    if (isSet || !model.settings.panels.includes("graph")) return nothing;
    const timeline = listedTimeline(hand.puzzle, Uint16Array.from(hand.moves));
    return graphPanel(context, timeline, timeline.length, (start) => model.set({ start }));
  };
  const target =
    goal &&
    html`<figure class="goal"><figcaption class="muted">${words.goal}</figcaption>${boardCanvas(context, { position: goal, names: model.names })}</figure>`;
  return html`<div class="workbench play-view">
    <div class="results">
      <div class="card stage">
        <div class="narration">
          <p class="purpose">${goal ? words.toGoal : words.toPeg(model.names[to] ?? "")}</p>
          <p class="action ${refused ? "refused" : ""}" role="status">${hand.solved ? words.arrived : (refused ?? html`${strings.hand.how} <span class="keyboard-only">${words.keys(hand.position.length)}</span>`)}</p>
        </div>
        ${handBoard(context, hand, boardOfHand(context, hand))}
      </div>
      ${still(context, 0, graph)}
    </div>
    <div class="inputs scrolls">
      ${still(context, 0, () => [progress(context, hand, isSet), target ? html`<div class="card">${target}</div>` : nothing, isSet || model.settings.controls !== "full" ? nothing : puzzleCard(context)])}
    </div>
  </div>`;
}
