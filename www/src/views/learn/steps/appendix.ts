// Other rules, and other pictures of the same recursion.

import { type Puzzle, sizeOf } from "#bindings";
import { button, segments } from "../../../kit/controls";
import { stepper } from "../../../kit/field";
import { formula } from "../../../kit/formula";
import { range } from "../../../kit/numbers";
import { bodyRow } from "../../../kit/table";
import { type Html, html, nothing } from "../../../kit/ui";
import { binaryPanel } from "../../../tower/binary";
import { graphPanel, MOST_GRAPHED } from "../../../tower/graph/graph";
import { solvedText } from "../../../tower/hand/board";
import { Hand } from "../../../tower/hand/hand";
import type { Context } from "../../../tower/model";
import type { TowerPlayer } from "../../../tower/player";
import { gameOf, positionOf, underGame } from "../../../tower/puzzle";
import { recurrenceOf } from "../../../tower/recurrence";
import { playButton, playButtons } from "../../../trace/transport";
import { type Beat, bad, good, type MakeBeat, type Screen } from "../beat";
import { playOnce, refused, restartButton, solutionOf, towerOf, watching } from "../doing";
import { byHand, plainRun } from "../pictures/boards";
import { pegsOf } from "../text";

const SIZES = [...range(1, 5), 64];

/** The recurrence, what it gives, and the way to its code. */
function counting(
  context: Context,
  says: string,
  puzzle: Puzzle,
  choice: unknown = nothing,
): Screen {
  const { model, strings, figure } = context;
  const count = (disks: number, rules = puzzle): string => {
    const { length } = sizeOf({ ...rules, disks });
    return length < 1e6 ? strings.grouped(length) : strings.scientific(Number(length));
  };
  const press = (): void =>
    model.set({ ...underGame(model.settings, gameOf(puzzle)), disks: puzzle.disks, view: "watch" });
  return {
    says,
    task: strings.learn.compare,
    controls: [choice, figure ? nothing : button(context, { label: strings.learn.seeCode, press })],
    picture: html`<div class="derivation">${recurrenceOf(puzzle).map((line) => html`<p>${formula(line)}</p>`)}</div>
      <table>${bodyRow(strings.options.disks, SIZES)}
        ${bodyRow(
          strings.code.moves,
          SIZES.map((disks) => count(disks)),
        )}
        ${bodyRow(
          strings.games.classic,
          SIZES.map((disks) => count(disks, towerOf(disks))),
        )}</table>`,
  };
}

/** There is nothing to do but read it. */
const reading = (screen: Beat["screen"]): Beat => ({
  isDone: () => true,
  show: () => false,
  screen,
});

const withPegs = (pegs: number): Puzzle => ({ ...towerOf(6), pegs, to: pegs - 1 });

const pegCount = (context: Context, value: number, choose: (pegs: number) => void): Html =>
  segments(context, {
    label: context.strings.learn.pegs.count,
    options: [3, 4, 5, 6],
    value,
    name: String,
    choose,
  });

function playingPegs(): Beat {
  let player = solutionOf(withPegs(4), 3);
  function choose(pegs: number): void {
    player = solutionOf(withPegs(pegs), 3);
  }
  const isDone = (): boolean => player.move === player.trace.length;
  return {
    get board() {
      return player;
    },
    isDone,
    show: () => playOnce(player),
    screen(context) {
      const { says, task, took } = context.strings.learn.pegs;
      const { pegs = 3 } = player.trace.puzzle;
      return {
        says,
        task,
        controls: [playButton(context, player), pegCount(context, pegs, choose)],
        picture: [
          plainRun(context, player),
          html`<p class="count">${took(pegs, Number(player.trace.length))}</p>`,
        ],
      };
    },
  };
}

function countingPegs(): Beat {
  let pegs = 4;
  function choose(count: number): void {
    pegs = count;
  }
  return reading((context) =>
    counting(
      context,
      context.strings.learn.pegs.counts,
      withPegs(pegs),
      pegCount(context, pegs, choose),
    ),
  );
}

/** A tower to solve by hand, whose size can be changed. `beside` may start it from another position. */
function solving(
  name: "adjacent" | "cyclic" | "graph",
  puzzle: Puzzle,
  most: number,
  beside: (
    context: Context,
    hand: Hand,
    start: (changes: Partial<Puzzle>) => void,
  ) => unknown = () => nothing,
): Beat {
  let hand = new Hand(puzzle);
  function start(changes: Partial<Puzzle>): void {
    hand = new Hand({ ...puzzle, disks: hand.puzzle.disks, ...changes });
  }
  return {
    get board() {
      return hand;
    },
    isDone: () => hand.solved && hand.moves.length > 0,
    show: () => hand.advance(),
    screen(context) {
      const { strings } = context;
      const { says, task } = strings.learn[name];
      const aim = task(pegsOf(context));
      const size = { name: "n", label: strings.options.disks, value: hand.puzzle.disks };
      const isForbidden = name !== "graph" && hand.broken?.rule === "notAllowed";
      const solved = solvedText(context, hand);
      return {
        says,
        task: aim,
        controls: [
          stepper(context, size, [1, most], (disks) => start({ disks })),
          restartButton(context, hand),
        ],
        reply: solved
          ? good(solved)
          : isForbidden
            ? bad(strings.learn.forbidden[name])
            : refused(context, hand),
        picture: [beside(context, hand, start), byHand(context, hand)],
      };
    },
  };
}

function restricted(rule: "adjacent" | "cyclic"): MakeBeat[] {
  const puzzle = (): Puzzle => ({ ...towerOf(2), rule });
  return [
    () => solving(rule, puzzle(), 4),
    () => reading((context) => counting(context, context.strings.learn[rule].counts, puzzle())),
  ];
}

const withBits = (context: Context, player: TowerPlayer): unknown => [
  plainRun(context, player),
  binaryPanel(context, player),
];

const countingBits: MakeBeat = () => {
  const player = solutionOf(towerOf(4), 1);
  return watching(
    player,
    ({ strings }) => strings.learn.binary,
    (context) => withBits(context, player),
  );
};

function jumping(): Beat {
  const player = solutionOf(towerOf(4), 1);
  const isDone = (): boolean => player.move === 8n;
  return {
    board: player,
    isDone,
    show() {
      player.seekMove(8);
      return true;
    },
    screen(context) {
      const { jump, find, found } = context.strings.learn.binary;
      return {
        says: jump,
        task: find,
        controls: playButtons({ ...context, figure: false }, player),
        reply: isDone() && good(found),
        picture: withBits(context, player),
      };
    },
  };
}

export const pegs: MakeBeat[] = [playingPegs, countingPegs];
export const adjacent = restricted("adjacent");
export const cyclic = restricted("cyclic");
export const binary: MakeBeat[] = [countingBits, jumping];

export const graph: MakeBeat[] = [
  () =>
    solving("graph", towerOf(3), MOST_GRAPHED, (context, { trace }, start) =>
      graphPanel(context, trace, trace.length, (places) => start({ start: positionOf(places) })),
    ),
];
