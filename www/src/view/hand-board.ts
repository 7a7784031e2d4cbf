import { html } from "lit/html.js";
import type { Hand } from "../model/hand";
import { boardCanvas } from "./board";
import type { Board } from "./board-scene";
import type { Context, Html } from "./context";

export function boardOfHand(
  { model, strings }: Context,
  { position, flight, held, puzzle }: Hand,
): Board {
  return {
    position,
    flight,
    names: model.names,
    held: held === undefined ? undefined : { peg: held, count: 1 },
    badges: [{ peg: puzzle.to, role: "to", text: strings.hand.goal }],
  };
}

/** The board under one button for each peg. */
export function handBoard(context: Context, hand: Hand, board: Board): Html {
  const { strings, act } = context;
  const peg = (name: string, index: number): Html => html`<button
    type="button"
    aria-label=${hand.held === undefined ? strings.hand.pickUp(name) : strings.hand.putDown(name)}
    aria-pressed=${hand.held === index}
    @click=${act(() => hand.touch(index))}
  ></button>`;
  return html`<div class="hand">${boardCanvas(context, board)}<div class="pegs">${board.names.slice(0, board.position.length).map(peg)}</div></div>`;
}

/** Why the latest attempt was refused, if it was. */
export function refusal({ strings }: Context, { broken }: Hand): string | undefined {
  if (broken?.rule === "ontoSmaller") return strings.hand.ontoSmaller(broken.disk, broken.onto);
  return broken && strings.hand.emptyPeg;
}
