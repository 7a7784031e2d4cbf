// Every position of the puzzle as a dot, every move as a line, and a run as a path along them.

import { html } from "lit/html.js";
import { field } from "../../kit/controls";
import { range } from "../../kit/numbers";
import type { Reader } from "../../kit/readers";
import type { Palette, Shape } from "../../kit/scene";
import { dot, line } from "../../kit/shapes";
import type { Size } from "../../kit/sized";
import type { Html } from "../../kit/ui";
import { follows } from "../../trace/follows";
import type { Context } from "../model";
import { PEG_LETTERS, places as readPlaces } from "../pegs";
import type { TowerPlayer } from "../player";
import { gameOf, placesOf } from "../puzzle";
import { namesOn } from "../style";
import type { TowerTrace } from "../trace";
import { allPlaces, edgesOf, type Point, pointOf } from "./lattice";

export const MOST_GRAPHED = 7;
/** Of a longer run, the path shows this many moves before the cursor and after it. */
const REACH = 1000n;
const MOST_DOTTED = 5;

/** The first peg's corner is at the bottom left, and the last peg's at the bottom right. */
function projection(disks: number, { width, height, em }: Size) {
  const side = Math.max(1, Math.min(width - 4 * em, (height - 1.4 * em) / 0.866));
  const [left, floor] = [(width - side) / 2, (height + side * 0.866) / 2];
  const edge = side / (2 ** disks - 1);
  const at = ([, b, c]: Point): [number, number] => [
    left + (c + b / 2) * edge,
    floor - b * edge * 0.866,
  ];
  return { at, edge };
}

/** The positions from `first` to `last`. */
function pathOf(trace: TowerTrace, first: bigint, last: bigint): string[] {
  const places = [...placesOf(trace.positionAt(first))];
  return range(0, Number(last - first)).map((index) => {
    const move = index > 0 && trace.moveAt(first + BigInt(index));
    if (move) places[places.length - move.disk] = PEG_LETTERS[move.to] ?? "";
    return places.join("");
  });
}

function graphScene(
  path: string[],
  now: number,
  names: readonly string[],
  size: Size,
  palette: Palette,
): Shape[] {
  const disks = path[0]?.length ?? 0;
  const { at, edge } = projection(disks, size);
  const { em } = size;
  const join = ([from, to]: [Point, Point], stroke: string, width: number): Shape =>
    line(at(from), at(to), stroke, width);
  const points = path.map(pointOf);
  const here = at(points[now] ?? [0, 0, 0]);
  const steps = points
    .slice(1)
    .map((point, index): [Point, Point] => [points[index] as Point, point]);
  const corner = (text: string, peg: number): Shape => {
    const [x, y] = at(pointOf((PEG_LETTERS[peg] ?? "").repeat(disks)));
    const side =
      peg === 0
        ? ({ x: x - 0.7 * em, align: "end" } as const)
        : ({ x: x + 0.7 * em, align: "start" } as const);
    return { kind: "label", text, y, ...side, size: em, bold: true, fill: palette.ink };
  };
  return [
    ...edgesOf(disks).map((ends) => join(ends, palette.peg, 1)),
    ...(disks <= MOST_DOTTED ? allPlaces(disks) : []).map((places) =>
      dot(at(pointOf(places)), Math.min(edge / 4, 0.2 * em), palette.peg),
    ),
    ...steps.slice(now).map((ends) => join(ends, palette.muted, 2)),
    ...steps.slice(0, now).map((ends) => join(ends, palette.accent, 3.5)),
    dot(here, 0.5 * em, palette.accent),
    dot(here, 0.2 * em, palette.surface),
    ...names.map(corner),
  ];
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
  const card = (
    tools: unknown,
    body: Html,
  ): Html => html`<div class="card graph" part="graph" role="group" aria-label=${strings.panels.graph}>
    <header><h2>${strings.panels.graph}</h2>${tools}</header>${body}
  </div>`;
  if (gameOf(trace.puzzle) !== "classic" || disks < 1 || disks > MOST_GRAPHED)
    return card("", html`<p class="muted">${words.limit(MOST_GRAPHED)}</p>`);

  const first = move > REACH ? move - REACH : 0n;
  const path = pathOf(trace, first, move + REACH < trace.length ? move + REACH : trace.length);
  const now = Number(move - first);
  const choose = (places: string): void =>
    go(places, path.includes(places) ? first + BigInt(path.indexOf(places)) : undefined);
  let drawnAt: Size = { width: 1, height: 1, em: 1 };
  const scene = (size: Size, palette: Palette): Shape[] => {
    drawnAt = size;
    return graphScene(path, now, namesOn(context, trace), size, palette);
  };
  const onClick = ({ offsetX, offsetY }: MouseEvent): void => {
    const { at } = projection(disks, drawnAt);
    const far = (places: string): number => {
      const [x, y] = at(pointOf(places));
      return Math.hypot(x - offsetX, y - offsetY);
    };
    const nearest = allPlaces(disks).reduce((best, places) =>
      far(places) < far(best) ? places : best,
    );
    if (far(nearest) < 1.5 * drawnAt.em) choose(nearest);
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
  return card(
    typed,
    html`<hanoi-canvas role="img" aria-label=${words.about(3 ** disks)} .revision=${revision} .content=${scene} @click=${act(onClick)}></hanoi-canvas>`,
  );
}

/** A position on the path is sought. Any other becomes the start of a solution to watch. */
export function playedGraph(context: Context, player: TowerPlayer): unknown {
  const go = (start: string, move: bigint | undefined): void =>
    move === undefined ? context.model.set({ view: "watch", start }) : player.seekMove(move);
  return follows(context, player, () => graphPanel(context, player.trace, player.move, go));
}
