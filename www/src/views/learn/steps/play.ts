// The rules, met by trying them on the smallest towers.

import { Lightbulb } from "lucide";
import { button } from "../../../kit/controls";
import { Hand } from "../../../tower/hand/hand";
import type { Context } from "../../../tower/model";
import { movesFor } from "../../../tower/puzzle";
import { type Beat, good, type MakeBeat, plain, type Reply } from "../beat";
import { movesMade, refused, restartButton, towerOf } from "../doing";
import { byHand, ROLES } from "../pictures/boards";
import { pegsOf } from "../text";

function onTheWay(context: Context, hand: Hand): Reply | undefined {
  const { learn, practice } = context.strings;
  const { position, puzzle, hint, advice } = hand;
  const pegs = pegsOf(context);
  const name = (peg: number): string => pegs[ROLES[peg] ?? "from"];
  if (hand.broken) return refused(context, hand);
  if (hint > 0 && advice.next) {
    const { disk, from, to } = advice.next;
    return plain(practice.nextMove(disk, name(from), name(to)));
  }
  return position[1]?.length === puzzle.disks ? plain(learn.small.elsewhere(pegs)) : undefined;
}

function oneDisk(): Beat {
  const hand = new Hand(towerOf(1));
  return {
    board: hand,
    isDone: () => hand.solved,
    show: () => hand.advance(),
    screen(context) {
      const words = context.strings.learn.rules.one;
      return {
        says: words.says,
        task: words.task(pegsOf(context)),
        reply: hand.solved ? good(words.done) : onTheWay(context, hand),
        picture: byHand(context, hand),
      };
    },
  };
}

function breakingTheRule(): Beat {
  const hand = new Hand(towerOf(2));
  const pegOf = (disk: number): number => hand.position.findIndex((stack) => stack.includes(disk));
  return {
    board: hand,
    isDone: () => hand.broken?.rule === "ontoSmaller",
    show() {
      const [large, small] = [pegOf(2), pegOf(1)];
      hand.release();
      for (const peg of [large, large === small ? (small + 1) % 3 : small]) hand.touch(peg);
      return true;
    },
    screen(context, isMet) {
      const { done, ...words } = context.strings.learn.rules.two;
      const reply = isMet ? good(done) : refused(context, hand);
      return { ...words, reply, picture: byHand(context, hand) };
    },
  };
}

type Words = { says: string; done: string; longer(moves: number): string };

function solving(disks: number, wordsOf: (context: Context) => Words): Beat {
  const hand = new Hand(towerOf(disks));
  return {
    board: hand,
    isDone: () => hand.solved,
    show: () => hand.advance(),
    screen(context) {
      const { strings } = context;
      const { says, done, longer } = wordsOf(context);
      const made = hand.moves.length;
      const hint = button(context, {
        label: strings.practice.hint,
        icon: Lightbulb,
        off: hand.solved,
        press: () => hand.showMove(),
      });
      return {
        says,
        task: strings.learn.small.task(pegsOf(context)),
        controls: [hint, restartButton(context, hand), movesMade(context, hand)],
        reply: hand.solved
          ? good(BigInt(made) === movesFor(disks) ? done : longer(made))
          : onTheWay(context, hand),
        picture: byHand(context, hand),
      };
    },
  };
}

export const rules: MakeBeat[] = [oneDisk, breakingTheRule];

export const small: MakeBeat[] = [
  () =>
    solving(2, (context) => {
      const words = context.strings.learn.small.two;
      const shape = words.shape(pegsOf(context));
      return {
        says: words.says,
        done: words.done(shape),
        longer: (moves) => words.longer(moves, shape),
      };
    }),
  () => solving(3, ({ strings }) => strings.learn.small.three),
];
