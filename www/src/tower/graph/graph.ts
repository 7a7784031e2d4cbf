// Every position of the puzzle as a dot, every move as a line, and a run as a path along them.

import { panelCard } from "../../kit/controls";
import { field } from "../../kit/field";
import { range } from "../../kit/numbers";
import type { Reader } from "../../kit/readers";
import type { Scene, Size } from "../../kit/scene";
import { type Html, html } from "../../kit/ui";
import { follows } from "../../trace/transport";
import type { Context } from "../model";
import { PEG_LETTERS, places as readPlaces } from "../pegs";
import type { TowerPlayer } from "../player";
import { gameOf, placesOf } from "../puzzle";
import { namesOn } from "../style";
import type { TowerTrace } from "../trace";
import { graphScene, placesNear } from "./scene";

export const MOST_GRAPHED = 7;
/** Of a longer run, the path shows this many moves before the cursor and after it. */
const REACH = 1000n;

/** The positions from `first` to `last`. */
function pathOf(trace: TowerTrace, first: bigint, last: bigint): string[] {
  const places = [...placesOf(trace.positionAt(first))];
  return range(0, Number(last - first)).map((index) => {
    const move = index > 0 && trace.moveAt(first + BigInt(index));
    if (move) places[places.length - move.disk] = PEG_LETTERS[move.to] ?? "";
    return places.join("");
  });
}

/** `go` gets a position that was chosen, and the move after which the run is there, if it ever is. */
export function graphPanel(
  context: Context,
  trace: TowerTrace,
  move: bigint,
  go: (places: string, move: bigint | undefined) => void,
): Html {
  const { strings, act, revision } = context;
  const { disks } = trace.puzzle;
  const words = strings.graph;
  if (gameOf(trace.puzzle) !== "classic" || disks < 1 || disks > MOST_GRAPHED)
    return panelCard(context, "graph", "", html`<p class="muted">${words.limit(MOST_GRAPHED)}</p>`);

  const first = move > REACH ? move - REACH : 0n;
  const path = pathOf(trace, first, move + REACH < trace.length ? move + REACH : trace.length);
  const now = Number(move - first);
  const choose = (places: string): void =>
    go(places, path.includes(places) ? first + BigInt(path.indexOf(places)) : undefined);
  let drawnAt: Size | undefined;
  const scene: Scene = (size, palette) => {
    drawnAt = size;
    return graphScene(path, now, namesOn(context, trace))(size, palette);
  };
  const onClick = ({ offsetX, offsetY }: MouseEvent): void => {
    const places = drawnAt && placesNear([offsetX, offsetY], disks, drawnAt);
    if (places) choose(places);
  };
  const read: Reader<string> = (text) => {
    const reading = readPlaces(text);
    return "value" in reading && reading.value.length !== disks
      ? { expected: { kind: "placesFor", disks } }
      : reading;
  };
  const typed = field(context, {
    name: "position",
    label: words.position,
    value: path[now] ?? "",
    width: disks + 2,
    words: true,
    read,
    accept: choose,
  });
  const picture = html`<hanoi-canvas role="img" aria-label=${words.about(3 ** disks)}
    .revision=${revision} .content=${scene} @click=${act(onClick)}></hanoi-canvas>`;
  return panelCard(context, "graph", typed, picture);
}

/** A position on the path is sought. Any other becomes the start of a solution to watch. */
export function playedGraph(context: Context, player: TowerPlayer): unknown {
  const go = (start: string, move: bigint | undefined): void =>
    move === undefined ? context.model.set({ view: "watch", start }) : player.seekMove(move);
  return follows(context, player, () => graphPanel(context, player.trace, player.move, go));
}
