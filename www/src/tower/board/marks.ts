// Everything on the board that is not a disk.

import { clamp, range } from "../../kit/numbers";
import { type Box, type Palette, type Shape, textWidth } from "../../kit/scene";
import { dot, line, type Spot } from "../../kit/shapes";
import type { Board, Measures } from "./layout";

const ARC_SEGMENTS = 24;

/** The base, the pegs, and their names and roles. */
export function furniture(
  { position, names, badges, rule }: Board,
  m: Measures,
  palette: Palette,
): Shape[] {
  const { em, floor } = m;
  const stick = clamp(m.thickness * 0.28, 0.22 * em, 0.7 * em);
  const wood = { kind: "box", fill: palette.peg } as const;
  const base: Box = {
    ...wood,
    x: m.left,
    y: floor,
    width: m.span,
    height: 0.5 * em,
    radius: 0.25 * em,
  };
  const pegs = position.flatMap((_, peg): Shape[] => {
    const [x, y] = [m.centre(peg), floor + 1.7 * em];
    const pole = { x: x - stick / 2, y: floor - m.pegHeight, height: m.pegHeight + stick / 2 };
    const badge = badges?.find((each) => each.peg === peg);
    const text = names[peg] ?? "";
    const shapes: Shape[] = [{ ...wood, ...pole, width: stick, radius: stick / 2 }];
    const name = { kind: "label", y, text, size: 1.3 * em, bold: true } as const;
    if (!badge) return [...shapes, { ...name, x, fill: palette.ink, maxWidth: m.column - em }];
    if (m.column < 5.5 * em) {
      // No room beside the name, so the role goes under it.
      const size = Math.min(0.8 * em, m.column * 0.3);
      const fill = palette[badge.role];
      const role = { ...name, x, y: y + 0.75 * em, size, fill, text: badge.text };
      return [
        ...shapes,
        { ...name, x, y: y - 0.35 * em, size: 1.1 * em, fill, maxWidth: m.column - 4 },
        role,
      ];
    }
    // Names of one letter stay put under their peg; the badge stands to the right.
    const [width, color] = [Math.min(3.7 * em, m.column * 0.44), palette[badge.role]];
    const nameWidth = Math.min(Math.max(textWidth(text), 0.8) * name.size, m.column - width - em);
    const left = Math.min(x + nameWidth / 2 + 0.4 * em, x + m.column / 2 - width);
    const size = Math.min(0.92 * em, width * 0.3);
    shapes.push(
      { ...name, x: left - 0.4 * em, align: "end", fill: color, maxWidth: nameWidth },
      {
        kind: "box",
        x: left,
        y: y - size * 0.85,
        width,
        height: size * 1.6,
        radius: size * 0.8,
        fill: color,
      },
      {
        kind: "label",
        x: left + width / 2,
        y,
        text: badge.text,
        size,
        bold: true,
        fill: palette.surface,
      },
    );
    return shapes;
  });
  // Between the pegs' tips, the ways that a disk may go.
  const signs = { classic: [], adjacent: ["⇄", "⇄"], cyclic: ["→", "→", "↩"] }[rule ?? "classic"];
  const sign = (text: string, index: number): Shape => {
    const x = Math.min(m.left + m.column * (index + 1), m.left + m.span - 0.8 * em);
    return {
      kind: "label",
      text,
      x,
      y: floor - m.pegHeight + 0.6 * em,
      size: 1.6 * em,
      fill: palette.muted,
    };
  };
  return [base, ...pegs, ...signs.map(sign)];
}

/** An arc from one peg's tip to another's: a hint, or an illegal move with a cross on it. */
export function arrows({ attempt, hint, position }: Board, m: Measures, palette: Palette): Shape[] {
  const move = attempt ?? hint;
  if (!move || Math.max(move.from, move.to) >= position.length) return [];
  const { em } = m;
  const stroke = attempt ? palette.bad : palette.accent;
  const foot = m.floor - m.pegHeight - 0.3 * em;
  const rise = clamp(foot - 0.9 * em, 0.3 * em, 2.2 * em);
  const way = Math.sign(move.to - move.from) || -1;
  const [start, end] = [m.centre(move.from) + way * 0.6 * em, m.centre(move.to) - way * 0.6 * em];
  const at = (t: number): [number, number] => [
    start + (end - start) * t,
    foot - rise * 4 * t * (1 - t),
  ];
  const pen = (from: Spot, to: Spot, color = stroke): Shape => line(from, to, color, 0.17 * em);
  const arc = range(1, ARC_SEGMENTS).map((i) =>
    pen(at((i - 1) / ARC_SEGMENTS), at(i / ARC_SEGMENTS)),
  );
  const back = Math.atan2(-4 * rise, start - end);
  const head = [-0.5, 0.5].map((turn) =>
    pen(at(1), [end + 0.8 * em * Math.cos(back + turn), foot + 0.8 * em * Math.sin(back + turn)]),
  );
  if (!attempt) return [...arc, ...head];
  const [[x, y], arm] = [at(0.5), 0.3 * em];
  const cross = [-arm, arm].map((dx) => pen([x - dx, y - arm], [x + dx, y + arm], palette.surface));
  return [...arc, ...head, dot([x, y], 0.8 * em, stroke), ...cross];
}
