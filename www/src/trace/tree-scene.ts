// The call tree as shapes.

import { type Box, type Label, type Palette, type Shape, textWidth } from "../kit/scene";
import type { Strings } from "../locales";
import type { Node, NodeState, TreeLayout } from "./tree-layout";

function boxStyle(state: NodeState, palette: Palette): Partial<Box> {
  return {
    done: { fill: palette.line },
    open: { fill: palette.tint, stroke: palette.accent },
    active: { fill: palette.accent },
    pending: { fill: palette.surface, stroke: palette.peg, dashed: true },
  }[state];
}

function edge({ x, y, state, parent }: Node, palette: Palette): Shape[] {
  if (!parent) return [];
  const live = state === "open" || state === "active";
  const style = { stroke: live ? palette.accent : palette.peg, width: live ? 2.5 : 1.25 };
  return [
    {
      kind: "line",
      x: parent.x,
      y: parent.y,
      toX: x,
      toY: y,
      dashed: state === "pending",
      ...style,
    },
  ];
}

export function treeScene(
  { nodes, above, beside: [before, after], width, em }: TreeLayout,
  strings: Strings,
  palette: Palette,
): Shape[] {
  const boxes = nodes.map(
    ({ x, y, width, height, state }): Box => ({
      kind: "box",
      x: x - width / 2,
      y: y - height / 2,
      width,
      height,
      radius: 0.45 * em,
      ...boxStyle(state, palette),
    }),
  );
  const size = 0.93 * em;
  const names = nodes.flatMap(({ x, y, words, state }) => {
    let left = x - (size * textWidth(words.map(({ text }) => text).join(""))) / 2;
    return words.map(({ text, color }): Label => {
      const length = size * textWidth(text);
      left += length;
      const fill = state === "active" ? palette.surface : palette[color ?? "ink"];
      return {
        kind: "label",
        x: left - length / 2,
        y: y + 0.05 * em,
        text,
        size,
        fill,
        bold: true,
      };
    });
  });
  const note = { kind: "label", size: 0.82 * em, fill: palette.muted } as const;
  const counts = nodes.flatMap(({ x, y, height, folded, frame }): Label[] =>
    folded
      ? [{ ...note, x, y: y + height / 2 + 0.65 * em, text: strings.tree.moves(frame.moves) }]
      : [],
  );
  if (above > 0)
    counts.push({
      ...note,
      x: 0.4 * em,
      y: 0.8 * em,
      align: "start",
      text: `↑ ${strings.tree.above(above)}`,
    });
  const y = nodes[0]?.y ?? 0;
  if (before) counts.push({ ...note, x: 1.75 * em, y, text: `‹ ${before}` });
  if (after) counts.push({ ...note, x: width - 1.75 * em, y, text: `${after} ›` });
  return [...nodes.flatMap((node) => edge(node, palette)), ...boxes, ...names, ...counts];
}
