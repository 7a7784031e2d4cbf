// The tree of a recorded run as shapes: each call with its arguments, and its value once it has one.

import {
  type BoxStyle,
  box,
  dot,
  label,
  line,
  type Palette,
  type Shape,
  type Size,
  type Spot,
} from "../../kit/scene";
import type { Strings } from "../../locales";
import type { Cursor } from "../player";
import type { RecordedFrame } from "../recording";
import type { NodeState } from "../tree-layout";
import type { Inspection } from "./inspection";
import type { Camera, Layout, Node } from "./layout";

/** In pixels. Smaller type is left out, and the shape of the tree is shown alone. */
export const SMALLEST_LEGIBLE = 6.5;

/** A node where it is seen, in pixels. */
export interface Seen {
  node: Node;
  /** None for the main program, and for calls that are not shown. */
  frame: RecordedFrame | undefined;
  state: NodeState;
  /** The middle of its top edge. */
  at: Spot;
  width: number;
  height: number;
  /** The middle of its caller's bottom edge. */
  from: Spot | undefined;
}

export interface Sight {
  layout: Layout;
  scale: number;
  seen: Seen[];
}

/** The nodes that show in a picture of this size, or whose edges do. */
export function sightOf(
  inspection: Inspection,
  cursor: Cursor<RecordedFrame>,
  layout: Layout,
  { origin, scale }: Camera,
  size: Size,
): Sight {
  const { recording, isSecret } = inspection;
  const { step, moment } = cursor;
  const open = new Set([0, ...moment.frames.map(({ number }) => number)]);
  const running = moment.frames.at(-1)?.number ?? 0;
  const height = layout.tall * scale[1];
  const spotOf = ({ x, depth }: Node, down = 0): Spot => [
    origin[0] + x * scale[0],
    origin[1] + depth * layout.row * scale[1] + down,
  ];
  const seen: Seen[] = [];
  for (const node of layout.nodes) {
    const [at, width] = [spotOf(node), node.width * scale[0]];
    const from = node.parent && spotOf(node.parent, height);
    const [x, y] = from ?? at;
    const isAcross =
      Math.max(x, at[0] + width / 2) > 0 && Math.min(x, at[0] - width / 2) < size.width;
    if (!isAcross || y > size.height || at[1] + 2 * height < 0) continue;
    const frame = node.call > 0 ? recording.frame(node.call) : undefined;
    let state: NodeState = frame && frame.firstStep > step ? "pending" : "done";
    if (open.has(node.call) && !node.more)
      state = node.call === running || node.folded ? "active" : "open";
    if (!frame && state === "active" && (step === 0n || step === cursor.trace.lastStep))
      state = "open";
    if (state !== "pending" || !isSecret)
      seen.push({ node, frame: node.more ? undefined : frame, state, at, width, height, from });
  }
  return { layout, scale: Math.min(...scale), seen };
}

/** `rising` is how far the value of the call that has just returned has come up its edge. */
export function valuesScene(
  inspection: Inspection,
  { step, moment }: Cursor<RecordedFrame>,
  { layout, scale: em, seen }: Sight,
  strings: Strings,
  palette: Palette,
  rising?: number,
): Shape[] {
  const isLegible = em >= SMALLEST_LEGIBLE;
  const styles: Record<NodeState, BoxStyle> = {
    done: {
      fill: isLegible ? palette.wash : palette.peg,
      stroke: isLegible ? palette.line : undefined,
    },
    open: { fill: palette.tint, stroke: palette.accent },
    active: { fill: palette.accent },
    pending: isLegible
      ? { fill: palette.surface, stroke: palette.peg, dashed: true }
      : { fill: palette.line },
  };
  const labelOf = (call: number): [string, string] =>
    inspection.recording.wasm.label(call, layout.isShort);

  function edge({ at, from, state }: Seen): Shape[] {
    const isOpen = state === "open" || state === "active";
    const [stroke, width] = isOpen ? [palette.accent, 2.5] : [palette.peg, 1.25];
    return from
      ? [line(from, at, stroke, isLegible ? width : width / 2, state === "pending" && isLegible)]
      : [];
  }

  function call({ node, frame, state, at: [x, y], width, height }: Seen): Shape[] {
    const note = (text: string, down: number): Shape =>
      label(text, [x, y + down], 0.9 * em, palette.muted, { maxWidth: width });
    if (node.more)
      return isLegible ? [note(strings.program.more(strings.grouped(node.more)), 0.8 * em)] : [];
    const repeats = frame !== undefined && frame.facts.original > 0 && state !== "pending";
    const mark =
      repeats &&
      state === "done" &&
      (isLegible ? { stroke: palette.from } : { fill: palette.from });
    const shapes: Shape[] = [
      box([x - width / 2, y], width, height, Math.min(0.5 * em, width / 2), {
        ...styles[state],
        ...mark,
      }),
    ];
    if (!isLegible) return shapes;
    const [title, value] = frame ? labelOf(node.call) : [strings.program.main, ""];
    const hasValue = value !== "" && frame !== undefined && frame.lastStep <= step;
    const isActive = state === "active";
    const ink = isActive ? palette.surface : state === "pending" ? palette.muted : palette.ink;
    const style = { maxWidth: width - 0.4 * em };
    shapes.push(label(title, [x, y + (hasValue ? 0.76 * em : height / 2)], 0.95 * em, ink, style));
    if (hasValue) {
      const color = isActive ? ink : frame.facts.error ? palette.bad : palette.to;
      shapes.push(label(value, [x, y + 1.9 * em], 0.95 * em, color, { ...style, bold: true }));
    }
    if (repeats) shapes.push(...repeatSign([x + width / 2 - 0.15 * em, y - 0.1 * em], em, palette));
    if (node.folded && !(inspection.isSecret && state !== "done"))
      shapes.push(note(`+${strings.grouped(node.folded)}`, height + 0.75 * em));
    return shapes;
  }

  function risingValue(fraction: number): Shape[] {
    const returned = seen.find(({ frame }) => frame && frame.number === moment.callee?.number);
    const [, value] = returned ? labelOf(returned.node.call) : [];
    if (!returned?.from || !value || !isLegible) return [];
    const { at, from, width } = returned;
    const eased = fraction * fraction * (3 - 2 * fraction);
    const between = (start: number, end: number): number => start + (end - start) * eased;
    const [x, y] = [between(at[0], from[0]), between(at[1] + 1.9 * em, from[1])];
    const wide = Math.min(width, (0.62 * value.length + 1) * em);
    return [
      box([x - wide / 2, y - 0.7 * em], wide, 1.4 * em, 0.7 * em, { fill: palette.to }),
      label(value, [x, y + 0.04 * em], 0.95 * em, palette.surface, {
        bold: true,
        maxWidth: wide - 0.4 * em,
      }),
    ];
  }

  // A canvas is slow to change its font, so the labels come last, and those in one font together.
  const rank = (shape: Shape): number =>
    shape.kind === "label" ? shape.size + (shape.bold ? 1000 : 0) : 0;
  const calls = seen.flatMap(call).sort((a, b) => rank(a) - rank(b));
  return [...seen.flatMap(edge), ...calls, ...(rising === undefined ? [] : risingValue(rising))];
}

/** A ring with a dot in it, which needs no font. */
function repeatSign(at: Spot, em: number, { from, surface }: Palette): Shape[] {
  return [dot(at, 0.36 * em, from), dot(at, 0.25 * em, surface), dot(at, 0.13 * em, from)];
}
