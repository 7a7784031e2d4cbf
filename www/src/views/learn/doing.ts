// What the beats share in which a tower is played: by hand, or by its solution.

import { RotateCcw } from "lucide";
import type { Puzzle } from "#bindings";
import { button } from "../../kit/controls";
import { type Html, html } from "../../kit/ui";
import { refusal } from "../../tower/hand/board";
import type { Hand } from "../../tower/hand/hand";
import type { Context } from "../../tower/model";
import { TowerPlayer } from "../../tower/player";
import { classic } from "../../tower/puzzle";
import { solvedTrace } from "../../tower/solved";
import type { Pace, Player } from "../../trace/player";
import { playButtons } from "../../trace/transport";
import { type Beat, bad, good, type Reply } from "./beat";

/** The lesson's function stops at 0 disks. */
export const towerOf = (disks: number): Puzzle => ({ ...classic(disks), base: 0 });

export const solutionOf = (puzzle: Puzzle, speed: number, by: Pace["by"] = "move"): TowerPlayer =>
  new TowerPlayer(solvedTrace(puzzle), { speed, by });

export const restartButton = (context: Context, hand: Hand): Html =>
  button(context, {
    label: context.strings.hand.restart,
    icon: RotateCcw,
    off: hand.moves.length === 0,
    press: () => hand.restart(),
  });

export const movesMade = ({ strings }: Context, { moves }: Hand): Html =>
  html`<span class="made">${strings.hand.made(moves.length)}</span>`;

export function refused(context: Context, hand: Hand): Reply | undefined {
  const text = refusal(context, hand);
  return text === undefined ? undefined : bad(text);
}

/** Starts a run that nobody has started. */
export function playOnce(player: Player, start = 0n): boolean {
  if (player.playing || player.step > start) return false;
  player.play();
  return true;
}

/** The task is to see a run to its end. */
export function watching(
  player: Player,
  words: (context: Context) => { says: string; task: string; done: string },
  picture: (context: Context) => unknown,
): Beat {
  const start = player.step;
  // Stepping by moves stops at the last move, before the calls have returned.
  const isDone = (): boolean =>
    player.pace.by === "move" ? player.move === player.trace.length : player.atEnd;
  return {
    board: player,
    isDone,
    show: () => playOnce(player, start),
    screen(context) {
      const { says, task, done } = words(context);
      const controls = playButtons({ ...context, figure: false }, player);
      return { says, task, controls, reply: isDone() && good(done), picture: picture(context) };
    },
  };
}
