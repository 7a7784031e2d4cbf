// The three steps, found with a friend who moves a block, and found again inside that block.

import { PackageOpen } from "lucide";
import { button } from "../../../kit/controls";
import { range } from "../../../kit/numbers";
import { type Html, html } from "../../../kit/ui";
import type { Board } from "../../../tower/board/layout";
import { briefly } from "../../../tower/choices";
import { boardOfHand } from "../../../tower/hand/board";
import { Hand } from "../../../tower/hand/hand";
import type { Context } from "../../../tower/model";
import { solvedTrace } from "../../../tower/solved";
import type { TowerTrace } from "../../../tower/trace";
import { unpack } from "../../../wasm/moves";
import { type Beat, bad, good, type MakeBeat, type Reply } from "../beat";
import { refused, restartButton, solutionOf, towerOf, watching } from "../doing";
import { badgesOf, byHand, ROLES, runWithRoles, stillBoard, withBlock } from "../pictures/boards";
import { question } from "../question";
import { type Job, pegsOf, rich, WHOLE_JOB } from "../text";

const DISKS = 4;

/** That of the first friend of the first friend, and so on. */
const jobFor = (disks: number): Job =>
  (DISKS - disks) % 2 === 0 ? WHOLE_JOB : { from: 0, via: 2, to: 1 };

const largest: MakeBeat = () =>
  question({
    right: "via",
    words: (context) => context.strings.learn.friend.largest(pegsOf(context)),
    picture(context, chosen) {
      const position: number[][] = [[DISKS], [], []];
      position[WHOLE_JOB[chosen ?? "from"]]?.push(3, 2, 1);
      const arrow = { [chosen && chosen !== "via" ? "attempt" : "hint"]: { from: 0, to: 2 } };
      const badges = chosen === "via" ? badgesOf(context, WHOLE_JOB) : [];
      return stillBoard(context, { position, badges, ...arrow });
    },
  });

/** The disks of one job, played by hand. With all but the largest in one block, any tower has two. */
class Errand {
  readonly job: Job;
  readonly hand: Hand;
  readonly #solution: TowerTrace;

  constructor(readonly disks: number) {
    this.job = jobFor(disks);
    this.hand = new Hand({ ...towerOf(Math.min(disks, 2)), to: this.job.to });
    this.#solution = solvedTrace(this.hand.puzzle);
  }

  /** How many of the moves made, from the first on, are those of the solution. */
  get rightMoves(): number {
    const { moves } = this.hand;
    const solution = this.#solution;
    const stray = moves.findIndex((move, at) => {
      const [made, due] = [unpack(move), at < solution.length && solution.moveAt(BigInt(at + 1))];
      return !due || made.from !== due.from || made.to !== due.to;
    });
    return stray < 0 ? moves.length : stray;
  }

  get isAstray(): boolean {
    return this.rightMoves < this.hand.moves.length;
  }

  get isDone(): boolean {
    return this.hand.solved && !this.isAstray;
  }

  show(): boolean {
    if (this.isAstray) this.hand.restart();
    return this.hand.advance();
  }
}

/** The larger disks of those who wait lie under the job, pale. */
function errandBoard(context: Context, { disks, job, hand }: Errand): Board {
  const plain = boardOfHand(context, hand);
  const board = disks > 1 ? withBlock(plain, disks) : plain;
  const under = range(disks + 1, DISKS).reverse();
  return {
    ...board,
    position: board.position.map((stack, peg) => (peg === 0 ? [...under, ...stack] : stack)),
    vivid: [1, disks],
    badges: badgesOf(context, job),
  };
}

/** The student's first three moves, as they were made. */
function sentences(context: Context, errand: Errand): Html {
  const { disks, job, hand, rightMoves } = errand;
  const words = context.strings.learn.sentences;
  const pegs = pegsOf(context, job);
  const name = (peg: number): string => pegs[ROLES.find((role) => job[role] === peg) ?? "from"];
  const made = hand.moves.map(unpack).map(({ disk, from, to }, at) => ({
    text:
      disk === 1 && disks > 1
        ? words.friend(disks - 1, name(from), name(to))
        : words.you(disks, name(from), name(to)),
    mark: at < rightMoves ? "ticked" : at === rightMoves ? "astray" : "",
  }));
  const idle = (from: string, to: string) => ({ text: words.friend(0, from, to), mark: "ticked" });
  const all =
    disks === 1 && errand.isDone
      ? [idle(pegs.from, pegs.via), ...made, idle(pegs.via, pegs.to)]
      : made;
  const item = (at: number): Html =>
    html`<li class=${all[at]?.mark ?? ""}>${rich(all[at]?.text ?? "…")}</li>`;
  return html`<ol class="ticks" aria-label=${words.label} aria-live="polite">${range(0, 2).map(item)}</ol>`;
}

function replyTo(context: Context, errand: Errand, done: string): Reply | undefined {
  const words = context.strings.learn.sentences;
  const { broken, solved, moves } = errand.hand;
  if (errand.isDone) return good(done);
  if (errand.isAstray) return bad(solved ? words.longer(moves.length) : words.astray);
  return broken?.rule === "emptyPeg" ? bad(words.notYours) : refused(context, errand.hand);
}

function threeSteps(): Beat {
  const errand = new Errand(DISKS);
  const { hand } = errand;
  return {
    board: hand,
    isDone: () => errand.isDone,
    show: () => errand.show(),
    screen(context) {
      const words = context.strings.learn.friend;
      return {
        says: words.says,
        task: words.task(pegsOf(context)),
        controls: restartButton(context, hand),
        reply: replyTo(context, errand, words.done),
        picture: [byHand(context, hand, errandBoard(context, errand)), sentences(context, errand)],
      };
    },
  };
}

/** Those who wait, and last the one who is at work. */
function chain(context: Context, disks: number, job: Job): Html {
  const { strings, model } = context;
  const names = briefly(model.names.slice(0, 3));
  const link = (size: number): Html =>
    size > disks
      ? html`<li>${strings.diskCount(size)}</li>`
      : html`<li aria-current="step">${strings.diskCount(size)} <b class="from">${names[job.from]}</b>→<b class="to">${names[job.to]}</b></li>`;
  return html`<ol class="friends" aria-label=${strings.learn.recursion.chain}>${range(disks, DISKS).reverse().map(link)}</ol>`;
}

function becoming(disks: 1 | 2 | 3): Beat {
  const [outer, errand] = [new Errand(disks + 1), new Errand(disks)];
  const { hand, job } = errand;
  let isOpen = false;
  function open(): boolean {
    isOpen = true;
    return true;
  }
  return {
    board: hand,
    isDone: () => errand.isDone,
    show: () => (isOpen ? errand.show() : open()),
    screen(context) {
      const words = context.strings.learn.recursion;
      if (!isOpen) {
        // In the colours of the job that is still on the board.
        const { from, via } = pegsOf(context, outer.job);
        return {
          says: words.closed(disks, from, via),
          task: words.lookInside,
          controls: button(context, {
            label: words.open,
            icon: PackageOpen,
            kind: "primary",
            press: open,
          }),
          picture: [
            chain(context, disks + 1, outer.job),
            stillBoard(context, errandBoard(context, outer)),
            sentences(context, errand),
          ],
        };
      }
      return {
        says: words.opened(disks),
        task: words.task(disks, pegsOf(context, job)),
        controls: restartButton(context, hand),
        reply: replyTo(context, errand, words.done[disks]),
        picture: [
          chain(context, disks, job),
          byHand(context, hand, errandBoard(context, errand)),
          sentences(context, errand),
        ],
      };
    },
  };
}

function everyBlockOpen(): Beat {
  const player = solutionOf(towerOf(DISKS), 1.2);
  return watching(
    player,
    ({ strings }) => strings.learn.recursion.whole,
    (context) => {
      const { disks, ...job } = player.moment.frames.at(-1)?.call ?? { disks: DISKS, ...WHOLE_JOB };
      return [chain(context, disks, job), runWithRoles(context, player)];
    },
  );
}

export const friend: MakeBeat[] = [largest, threeSteps];

export const recursion: MakeBeat[] = [
  () => becoming(3),
  () => becoming(2),
  () => becoming(1),
  everyBlockOpen,
];
