import { html } from "lit/html.js";
import type { Player } from "../model/player";
import type { Strings } from "../strings";
import { type Board, boardScene } from "./board-scene";
import type { Context, Html } from "./context";
import type { Scene } from "./kit/scene";

export function describeBoard({ position, names }: Board, strings: Strings): string {
  return position.map((stack, peg) => strings.pegHolds(names[peg] ?? "", runs(stack))).join(" ");
}

/** "64–3, 1" rather than 63 numbers. */
function runs(stack: number[]): string {
  const inRun = (i: number): boolean =>
    stack[i - 1] === (stack[i] ?? 0) + 1 && stack[i + 1] === (stack[i] ?? 0) - 1;
  const words = stack.map((disk, i) => (inRun(i) ? "–" : String(disk)));
  return words.join(", ").replace(/(, –)+, /g, "–");
}

export function boardCanvas({ strings, reducedMotion, revision }: Context, board: Board): Html {
  const shown = reducedMotion ? { ...board, flight: undefined } : board;
  const scene: Scene = (size, palette) => boardScene(shown, size, palette);
  return html`<hanoi-canvas
    class="board"
    part="board"
    role="img"
    aria-label=${describeBoard(board, strings)}
    .revision=${revision}
    .content=${scene}
  ></hanoi-canvas>`;
}

/** The board at a player's cursor, with the roles of the call that is running. */
export function boardOf({ model, strings }: Context, player: Player): Board {
  const { position, flight } = player;
  const { moment, racing, timeline } = player.seen;
  const call = (moment.frames.at(-1) ?? timeline.first)?.call;
  const roles = ["from", "to", "via"] as const;
  const callee = racing ? undefined : moment.callee?.call;
  // Stepping back over a call, the block flies to where it started.
  const blockPeg = moment.event === "call" ? callee?.from : callee?.to;
  const outlined =
    callee && blockPeg !== undefined && (flight?.count ?? callee.disks) === callee.disks;
  return {
    position,
    flight,
    names: model.settings.names,
    badges: call ? roles.map((role) => ({ role, peg: call[role], text: strings.roles[role] })) : [],
    vivid: call?.disks,
    block: outlined ? { peg: blockPeg, count: callee.disks } : undefined,
  };
}
