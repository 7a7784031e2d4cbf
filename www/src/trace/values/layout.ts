// The tree of a recorded run, as hanoi-trace lays it out, and the part of it that is in sight.

import { clamp } from "../../kit/numbers";
import type { Size, Spot } from "../../kit/scene";
import type { Inspection } from "./inspection";

/** Its `Node`. Lengths are in ems. */
export interface Node {
  call: number;
  parent: Node | undefined;
  depth: number;
  x: number;
  width: number;
  folded: number;
  more: number;
}

export interface Layout {
  nodes: Node[];
  focus: number;
  isShort: boolean;
  /** Of a node, and from the top of one level to that of the next. */
  tall: number;
  row: number;
  width: number;
  height: number;
}

/** Where the tree's top left corner is, in pixels, and how many pixels an em of it takes. */
export interface Camera {
  origin: Spot;
  scale: Spot;
}

const FIELDS = 7;
const [ONE_LINE, TWO_LINES, EDGE] = [1.9, 2.6, 2.05];
/** Room under the lowest calls, for the number of those folded there. */
const FOOT = 1.5;
const MARGIN = 0.7;
/** Against the size of the text around it, before the reader zooms. */
const [SMALLEST_TYPE, LARGEST_TYPE] = [0.84, 1.45];
/** What a tree may come down to, if that brings all of it into sight. */
const [SMALLEST_WHOLE_TYPE, SHORTEST_EDGE] = [0.7, 0.85];

/** With infinite room, it is the whole tree. */
export function layOut(
  { recording, viewpoint, hasValues }: Inspection,
  step: bigint,
  room: number,
): Layout {
  const folds = (calls: Set<number>): Uint32Array => Uint32Array.from(room < Infinity ? calls : []);
  const all = recording.wasm.window(
    Number(step),
    room,
    folds(viewpoint.folded),
    folds(viewpoint.unfolded),
  );
  const nodes: Node[] = [];
  let [right, deepest] = [0, 0];
  for (let at = 2; at < all.length; at += FIELDS) {
    const [call = 0, parent = 0, depth = 0, x = 0, width = 0, folded = 0, more = 0] = all.subarray(
      at,
      at + FIELDS,
    );
    nodes.push({ call, parent: nodes[parent], depth, x, width, folded, more });
    right = Math.max(right, x + width / 2);
    deepest = Math.max(deepest, depth);
  }
  const tall = hasValues ? TWO_LINES : ONE_LINE;
  const row = tall + EDGE;
  const height = deepest * row + tall + (nodes.some(({ folded }) => folded) ? FOOT : 0);
  return { nodes, focus: all[0] ?? 0, isShort: all[1] === 1, tall, row, width: right, height };
}

export const isWhole = ({ nodes }: Layout): boolean =>
  nodes.every(({ folded, more }) => !folded && !more);

/** With shorter edges, if it then fits this height. */
export function squeezed(layout: Layout, { height, em }: Size): Layout {
  const { nodes, tall, row } = layout;
  const deepest = nodes.reduce((most, { depth }) => Math.max(most, depth), 0);
  const rest = layout.height - deepest * row;
  const rowFor = (type: number): number => (height / em / type - 2 * MARGIN - rest) / deepest;
  if (deepest === 0 || rowFor(SMALLEST_WHOLE_TYPE) < tall + SHORTEST_EDGE) return layout;
  const shorter = clamp(rowFor(SMALLEST_TYPE), tall + SHORTEST_EDGE, row);
  return { ...layout, row: shorter, height: deepest * shorter + rest };
}

/** Zooming out makes room for more of the tree. */
export const roomIn = ({ width, em }: Size, zoom: number): number =>
  width / (em * SMALLEST_TYPE * Math.min(zoom, 1)) - 2 * MARGIN;

/** The left and right, or top and bottom, of something. */
type Span = [number, number];

/** Where the sight starts on one axis: with `wanted` in its middle, and `needed` in it in any case. */
function startOf(
  whole: number,
  sight: number,
  wanted: Span,
  needed: Span,
  pan: number,
): [start: number, pan: number] {
  if (whole + 2 * MARGIN <= sight + 0.01) return [(whole - sight) / 2, 0];
  const within = (start: number): number => clamp(start, -MARGIN, whole + MARGIN - sight);
  const [from, to] = wanted[1] - wanted[0] <= sight ? wanted : needed;
  const start = within(
    clamp((from + to - sight) / 2, needed[1] + MARGIN - sight, needed[0] - MARGIN),
  );
  return [within(start + pan), within(start + pan) - start];
}

/** `pan` is as much of the reader's own as leaves the tree in sight. */
export function cameraOn(
  layout: Layout,
  size: Size,
  zoom: number,
  running: Node | undefined,
  pan: Spot,
): Camera & { pan: Spot; overflows: boolean } {
  const { nodes, width, height, row, tall } = layout;
  const fit =
    Math.min(size.width / (width + 2 * MARGIN), size.height / (height + 2 * MARGIN)) / size.em;
  // A window on a large tree changes with the run, and its type should not.
  const largest = !isWhole(layout) && fit < 2 ? 1 : LARGEST_TYPE;
  const scale =
    clamp(fit, fit >= SMALLEST_WHOLE_TYPE ? 0 : SMALLEST_TYPE, largest) * zoom * size.em;

  const first = Math.max(
    0,
    nodes.findIndex(({ call, more }) => call === layout.focus && !more),
  );
  const end = nodes.findIndex(({ depth }, at) => at > first && depth <= (nodes[first]?.depth ?? 0));
  const spans = (some: Node[]): [Span, Span] => {
    const [across, down]: [Span, Span] = [
      [Infinity, 0],
      [Infinity, 0],
    ];
    for (const { x, width, depth } of some) {
      across[0] = Math.min(across[0], x - width / 2);
      across[1] = Math.max(across[1], x + width / 2);
      down[0] = Math.min(down[0], depth * row);
      down[1] = Math.max(down[1], depth * row + tall);
    }
    return [across, down];
  };
  const wanted = spans(nodes.slice(first, end < 0 ? undefined : end));
  const needed = spans(running ? [running] : nodes.slice(first, first + 1));
  const [left, panX] = startOf(width, size.width / scale, wanted[0], needed[0], pan[0]);
  const [top, panY] = startOf(height, size.height / scale, wanted[1], needed[1], pan[1]);
  const overflows = fit * size.em < scale - 0.01;
  return {
    origin: [-left * scale, -top * scale],
    scale: [scale, scale],
    pan: [panX, panY],
    overflows,
  };
}
