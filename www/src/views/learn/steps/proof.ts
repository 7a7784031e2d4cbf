// Why the three steps are right for every tower, and why nothing is shorter.

import { positionAt } from "#bindings";
import type { Animated } from "../../../kit/clock";
import { button } from "../../../kit/controls";
import { range } from "../../../kit/numbers";
import { type Html, html } from "../../../kit/ui";
import { plainBoardOf } from "../../../tower/board/board";
import { boardOfHand } from "../../../tower/hand/board";
import { Hand } from "../../../tower/hand/hand";
import type { Context } from "../../../tower/model";
import { type Beat, bad, good, type MakeBeat, type Reply } from "../beat";
import { solutionOf, towerOf } from "../doing";
import { stillBoard, withBlock } from "../pictures/boards";
import { question } from "../question";

const floor: MakeBeat = () => {
  const player = solutionOf(towerOf(4), 1.2);
  const secondFriend = { first: 9n, last: 15n };
  player.seekMove(secondFriend.first - 1n);
  return question({
    right: "never",
    board: player,
    words: ({ strings }) => strings.learn.induction.floor,
    answered: () => player.show(secondFriend),
    picture: (context) => stillBoard(context, { ...plainBoardOf(context, player), vivid: [1, 3] }),
  });
};

const TOP_RUNG = 4;

/** Sizes that are known to be right. Each new one plays its three steps, with the one before as its block. */
class Ladder implements Animated {
  /** The sizes below this are known. */
  known = 0;
  chosen: number | undefined;
  hand = new Hand(towerOf(0));

  get isEarly(): boolean {
    return this.chosen !== undefined && this.chosen >= this.known;
  }

  get moving(): boolean {
    return this.hand.moving;
  }

  choose(disks: number): void {
    this.chosen = disks;
    if (disks === this.known) this.known += 1;
    this.hand = new Hand(towerOf(Math.min(disks, 2)));
    if (!this.isEarly) this.hand.advance();
  }

  tick(seconds: number): void {
    if (!this.moving) return;
    this.hand.tick(seconds / 2);
    if (!this.moving) this.hand.advance();
  }
}

function rungs(context: Context, ladder: Ladder): Html {
  const words = context.strings.learn;
  const rung = (disks: number): Html => {
    const isKnown = disks < ladder.known;
    return html`<li .style=${`--rung: ${disks}`}>${button(context, {
      label: words.induction.ladder.rung(disks, isKnown),
      text: isKnown ? `${disks} ✓` : String(disks),
      kind: isKnown ? "known" : "",
      key: String(disks),
      press: () => ladder.choose(disks),
    })}</li>`;
  };
  const onward = html`<li class=${ladder.known > TOP_RUNG ? "known" : ""} .style=${`--rung: ${TOP_RUNG + 1}`} aria-hidden="true">…</li>`;
  return html`<ol class="ladder">${range(0, TOP_RUNG).map(rung)}${onward}</ol>`;
}

function replyOn({ strings }: Context, { chosen, isEarly }: Ladder): Reply | undefined {
  const words = strings.learn.induction.ladder;
  if (chosen === undefined) return undefined;
  if (isEarly) return bad(words.early(chosen));
  return good(
    chosen === 0 ? words.ground : chosen === TOP_RUNG ? words.done : words.climbed(chosen),
  );
}

function climbing(): Beat {
  const ladder = new Ladder();
  return {
    board: ladder,
    isDone: () => ladder.known > TOP_RUNG,
    show() {
      ladder.choose(ladder.known);
      return true;
    },
    screen(context) {
      const words = context.strings.learn.induction.ladder;
      const { chosen = 0, known, hand } = ladder;
      const board = { ...boardOfHand(context, hand), room: TOP_RUNG };
      return {
        says: words.says,
        task: known === 0 ? words.first : known > TOP_RUNG ? words.again : words.next,
        reply: replyOn(context, ladder),
        picture: [
          rungs(context, ladder),
          stillBoard(context, chosen > 1 ? withBlock(board, chosen) : board),
        ],
      };
    },
  };
}

/** The three stretches that any solution has, with the least that each of the first `known` takes. */
function stretches({ strings }: Context, known: number): Html {
  const words = strings.learn.shortest;
  const stretch = (moves: number, at: number): Html =>
    html`<li class=${at < known ? "known" : ""}><b>${at < known ? words.atLeast(moves) : "?"}</b>${words.parts[at]}</li>`;
  return html`<ol class="stretches">${[3, 1, 3].map(stretch)}</ol>`;
}

const after = (moves: number) => positionAt(towerOf(3), moves);
const CROSSING = { from: 0, to: 2 };

const beforeCrossing: MakeBeat = () =>
  question({
    right: "three",
    words: ({ strings }) => strings.learn.shortest.before,
    picture(context, chosen) {
      const position = after(chosen === undefined ? 0 : chosen === "two" ? 2 : 3);
      const arrow = { [chosen === "two" ? "attempt" : "hint"]: CROSSING };
      return [
        stillBoard(context, { position, ...arrow }),
        stretches(context, chosen === "three" ? 1 : 0),
      ];
    },
  });

const afterCrossing: MakeBeat = () =>
  question({
    right: "seven",
    words: ({ strings }) => strings.learn.shortest.after,
    picture: (context, chosen = "four") => [
      stillBoard(context, { position: after({ four: 4, six: 6, seven: 7 }[chosen]) }),
      stretches(context, chosen === "seven" ? 3 : 2),
    ],
  });

export const induction: MakeBeat[] = [floor, climbing];

export const shortest: MakeBeat[] = [beforeCrossing, afterCrossing];
