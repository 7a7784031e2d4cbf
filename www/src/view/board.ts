import { html } from "lit/html.js";
import type { Player } from "../model/player";
import type { Role } from "../model/timeline";
import type { Strings } from "../strings";
import { type Badge, type Board, boardScene } from "./board-scene";
import type { Context, Html } from "./context";
import type { Scene } from "./kit/scene";
import { namesOn } from "./watch/calls";

const ONE_ROLE: Record<string, Role[]> = { gather: ["to"], scatter: ["from"] };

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
export function boardOf(context: Context, player: Player): Board {
  const { position, flight } = player;
  const { moment, racing, timeline } = player.seen;
  const frame = moment.frames.at(-1) ?? timeline.first;
  const { call, parked = 0, spares = [] } = frame ?? {};
  const badge = (role: Role, peg: number): Badge => ({
    role,
    peg,
    text: context.strings.roles[role],
  });
  // A call whose disks are spread out has only one peg with a part to play.
  const only = typeof timeline.code === "string" ? undefined : ONE_ROLE[frame?.name ?? ""];
  const roles = call
    ? (only ?? (["to", "from", "via"] as const)).map((role) => badge(role, call[role]))
    : [];
  const block = racing ? undefined : player.block;
  const outlined = block && (flight?.count ?? block.count) === block.count;
  return {
    position,
    flight,
    names: namesOn(context, timeline),
    rule: timeline.puzzle.rule,
    badges: [...roles, ...spares.map((peg) => badge("via", peg))],
    vivid: call && [parked + 1, parked + call.disks],
    // Stepping back over a call, the block flies to where it started.
    block: outlined
      ? { peg: moment.event === "call" ? block.from : block.to, count: block.count }
      : undefined,
    attempt: player.atEnd && !flight ? timeline.stopped?.attempt : undefined,
  };
}
