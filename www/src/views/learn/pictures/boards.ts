import type { Role } from "#bindings";
import { announcerOf } from "../../../kit/announcer";
import { range } from "../../../kit/numbers";
import { type Html, html } from "../../../kit/ui";
import { boardCanvas, boardOf, describeBoard, plainBoardOf } from "../../../tower/board/board";
import type { Badge, Board } from "../../../tower/board/layout";
import { boardOfHand, handBoard } from "../../../tower/hand/board";
import type { Hand } from "../../../tower/hand/hand";
import { THREE } from "../../../tower/listing/functions";
import type { Context } from "../../../tower/model";
import { announcer } from "../../../tower/narration";
import type { TowerPlayer } from "../../../tower/player";
import type { Job } from "../text";

export const ROLES: Role[] = ["from", "via", "to"];

export const badgesOf = ({ strings }: Context, job: Job): Badge[] =>
  ROLES.map((role) => ({ role, peg: job[role], text: strings.roles[role] }));

const stage = (content: unknown): Html => html`<div class="card stage">${content}</div>`;

export const stillBoard = (context: Context, board: Omit<Board, "names">): Html =>
  stage(boardCanvas(context, { ...board, names: context.model.names }));

export function byHand(context: Context, hand: Hand, board = boardOfHand(context, hand)): Html {
  const { strings } = context;
  const held = board.held && strings.learn.held(board.names[board.held.peg] ?? "");
  return stage([
    handBoard(context, hand, board),
    announcerOf(false, held ?? describeBoard(board, strings)),
  ]);
}

export const plainRun = (context: Context, player: TowerPlayer): Html =>
  stage([boardCanvas(context, plainBoardOf(context, player)), announcer(context, player)]);

/** With the roles of the call that is running. */
export const runWithRoles = (context: Context, player: TowerPlayer): Html =>
  stage([boardCanvas(context, boardOf(context, player)), announcer(context, player)]);

/** Beside a listing, the roles go by the names of its parameters. */
export function runBesideCode(context: Context, player: TowerPlayer): Html {
  const [from, via, to] = THREE;
  return runWithRoles(
    { ...context, strings: { ...context.strings, roles: { from, via, to } } },
    player,
  );
}

/** Draws the small disk of a two-disk game as all but the largest of `disks`. */
export function withBlock(board: Board, disks: number): Board {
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
    held: held?.peg === peg ? { ...held, count } : held,
    block: { peg, count },
  };
}
