// Every call is a copy that waits its turn. The stack appears.

import { html } from "../../../kit/ui";
import { inked, type Option, option } from "../../../locales/marks";
import { briefly } from "../../../tower/choices";
import { inOrder } from "../../../tower/listing/functions";
import type { Context } from "../../../tower/model";
import type { TowerPlayer } from "../../../tower/player";
import { sourceOf } from "../../../tower/style";
import type { TowerFrame } from "../../../tower/trace";
import { stackPanel } from "../../../trace/stack";
import type { Moment } from "../../../trace/trace";
import { follows } from "../../../trace/transport";
import type { Beat, MakeBeat } from "../beat";
import { solutionOf, towerOf, watching } from "../doing";
import { ROLES, runBesideCode } from "../pictures/boards";
import { runningCode } from "../pictures/listing";
import { question } from "../question";

const [DISKS, LINES_A_SECOND] = [3, 1.5];
const [FIRST_CALL, SECOND_CALL] = [0, 2];

/** A place in the run: what happens, how many copies are open, and how many moves are made. */
type Stop = [event: Moment["event"], depth: number, moves: number];

function stepAt({ trace }: TowerPlayer, stop: Stop): bigint {
  const isThere = ({ event, frames, moves }: Moment): boolean =>
    String([event, frames.length, moves]) === String(stop);
  let step = 0n;
  while (!isThere(trace.momentAt(step))) step += 1n;
  return step;
}

function picture(context: Context, player: TowerPlayer): unknown {
  // As in a figure, every row has its room and nothing scrolls.
  const stack = follows(context, player, () =>
    stackPanel({ ...context, figure: true }, player, sourceOf(context, player.trace)),
  );
  return [
    runningCode(context, player, true),
    html`<div class="with-stack">${stack}${runBesideCode(context, player)}</div>`,
  ];
}

type Words<Key extends string> = { says: string; task: string; options: Record<Key, Option> };

/** The run waits at one stop, and the right answer lets it go on to the other. */
function predicting<Key extends string>(
  [asked, answer]: [Stop, Stop],
  right: NoInfer<Key>,
  words: (context: Context, lineOf: (site: number) => number) => Words<Key>,
): Beat {
  const player = solutionOf(towerOf(DISKS), LINES_A_SECOND, "line");
  function wait(mayGoOn: boolean): void {
    player.seek(stepAt(player, asked));
    player.setPace({ until: stepAt(player, mayGoOn ? answer : asked) });
    if (mayGoOn) player.play();
  }
  wait(false);
  const first = player.trace.first as TowerFrame;
  return question({
    right,
    board: player,
    words: (context) =>
      words(context, (site) => sourceOf(context, player.trace).lineOf(first, site)),
    answered: wait,
    picture: (context) => picture(context, player),
  });
}

const nextCall: MakeBeat = () =>
  predicting(
    [
      ["enter", 1, 0],
      ["enter", 2, 0],
    ],
    "right",
    ({ strings, model }, lineOf) => {
      const { order } = model.settings;
      const names = briefly(model.names.slice(0, 3));
      const passing = (...pegs: number[]): string => {
        const inks = ROLES.map((role, at) => inked(role, names[pegs[at] ?? 0] ?? ""));
        return [DISKS - 1, ...inOrder(order, inks)].join(", ");
      };
      const written = inOrder(order, ["{src}", "{dst}", "{via}"]).join(", ");
      const { same, right, second, ...words } = strings.learn.copies.call(
        lineOf(FIRST_CALL),
        written,
      );
      const options = {
        same: option(passing(0, 1, 2), same),
        second: option(passing(1, 0, 2), second),
        right: option(passing(0, 2, 1), right),
      };
      return { ...words, options };
    },
  );

const ownSize: MakeBeat = () =>
  predicting(
    [
      ["enter", 4, 0],
      ["enter", 4, 0],
    ],
    "own",
    ({ strings }) => strings.learn.copies.own,
  );

const firstReturn: MakeBeat = () =>
  predicting(
    [
      ["return", 4, 0],
      ["move", 3, 1],
    ],
    "right",
    ({ strings }, lineOf) => {
      const { first, after, top, where } = strings.learn.copies;
      const options = {
        top: option(top(1), first.top),
        right: option(after(1, lineOf(FIRST_CALL)), first.right),
        out: option(after(3, lineOf(FIRST_CALL)), first.out),
      };
      return { says: first.says, task: where, options };
    },
  );

const secondReturn: MakeBeat = () =>
  predicting(
    [
      ["return", 3, 3],
      ["move", 1, 4],
    ],
    "right",
    ({ strings }, lineOf) => {
      const { second, after, where } = strings.learn.copies;
      const options = {
        right: option(after(2, lineOf(SECOND_CALL)), second.right),
        earlier: option(after(2, lineOf(FIRST_CALL)), second.earlier),
        out: option(after(3, lineOf(FIRST_CALL)), second.out),
      };
      return { says: second.says, task: where, options };
    },
  );

const secondHalf: MakeBeat = () => {
  const player = solutionOf(towerOf(DISKS), 2 * LINES_A_SECOND, "line");
  player.seekMove(4);
  return watching(
    player,
    ({ strings }) => strings.learn.copies.rest,
    (context) => picture(context, player),
  );
};

export const copies: MakeBeat[] = [nextCall, ownSize, firstReturn, secondReturn, secondHalf];
