// The first three pages, where the student moves the disks.

import { RotateCcw } from "lucide";
import { positionAt } from "#bindings";
import { button, outcome } from "../../kit/controls";
import { range } from "../../kit/numbers";
import { type Html, html, nothing } from "../../kit/ui";
import type { Board } from "../../tower/board/layout";
import { boardOfHand, handBoard, refusal } from "../../tower/hand/board";
import type { Hand } from "../../tower/hand/hand";
import type { Context } from "../../tower/model";
import { movesFor, placesOf } from "../../tower/puzzle";
import type { Lesson } from "./lesson";
import { type Page, paragraphs, sizeStepper, task } from "./page";

const handOf = (lesson: Lesson): Hand => lesson.board as Hand;

export const rules: Page = ({ strings, model }, lesson) => {
  const words = strings.learn.rules;
  const { broken, solved, moves } = handOf(lesson);
  const [from = "", , to = ""] = model.names;
  return html`<p>${words.aim(from, to)}</p>
    <ol>${words.list.map((rule) => html`<li>${rule}</li>`)}</ol>
    ${task(words.task)}
    ${outcome(solved ? words.solved(moves.length) : broken?.rule === "ontoSmaller" && words.found)}`;
};

export const small: Page = (context, lesson) => {
  const words = context.strings.learn.small;
  const { solved, moves, puzzle } = handOf(lesson);
  const [, via = "", to = ""] = context.model.names;
  const press = (): void => lesson.restart(2);
  const next = button(context, { label: words.nowTwo, kind: "primary", press });
  const shortest = BigInt(moves.length) === movesFor(puzzle.disks);
  const one = lesson.disks === 1;
  return html`${paragraphs(words.text)}
    ${task(words.task(lesson.disks, to), one && solved ? next : nothing)}
    ${outcome(solved && (one ? words.one : shortest ? words.two(via) : words.longer(moves.length)))}`;
};

export const leap: Page = (context, lesson) => {
  const words = context.strings.learn.leap;
  const { position, solved, puzzle } = handOf(lesson);
  const [from = "", via = "", to = ""] = context.model.names;
  const isNow = (k: number): boolean => placesOf(positionAt(puzzle, k)) === placesOf(position);
  const reached = range(1, 3).find(isNow) ?? 0;
  const steps = words.steps(lesson.disks, from, via, to);
  return html`${paragraphs(words.text)}
    ${task(words.task(to), sizeStepper(context, lesson, 3, 8))}
    <ol class="ticks">${steps.map((step, index) => html`<li class=${index < reached ? "ticked" : ""}>${step}</li>`)}</ol>
    ${outcome(solved && words.done)}`;
};

/** Draws the small disk of a two-disk game as all but the largest of `disks`. */
function withBlock(board: Board, disks: number): Board {
  const block = range(1, disks - 1).reverse();
  const peg = board.position.findIndex((stack) => stack.includes(1));
  const count = block.length;
  const { flight, held } = board;
  return {
    ...board,
    position: board.position.map((stack) =>
      stack.flatMap((disk) => (disk === 1 ? block : [disks])),
    ),
    flight: flight?.to === peg ? { ...flight, count } : flight,
    held: held?.peg === peg ? { peg, count } : held,
    block: { peg, count },
  };
}

export function handStage(context: Context, lesson: Lesson, hand: Hand): Html {
  const { strings } = context;
  const glued = lesson.chapter === "leap";
  const board = boardOfHand(context, hand);
  const refused =
    glued && hand.broken?.rule === "ontoSmaller"
      ? strings.hand.ontoSmaller(lesson.disks, 1)
      : refusal(context, hand);
  const press = (): void => lesson.restart();
  const restart = button(context, { label: strings.hand.restart, icon: RotateCcw, press });
  const says = refused ?? (hand.solved ? strings.practice.arrived : strings.hand.how);
  return html`<p class="hint ${refused ? "refused" : ""}" role="status">${says}</p>
    ${handBoard(context, hand, glued ? withBlock(board, lesson.disks) : board)}
    <div class="bar"><span class="made">${(glued ? strings.learn.leap.made : strings.hand.made)(hand.moves.length)}</span>${restart}</div>`;
}
