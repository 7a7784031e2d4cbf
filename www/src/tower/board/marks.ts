// Everything on the board that is not a disk.

import { clamp, range } from "../../kit/numbers";
import type { Spot } from "../../kit/scene";
import { box, dot, label, line, type Palette, type Shape, textWidth } from "../../kit/scene";
import { initials } from "../../trace/source";
import type { Board, Measures } from "./layout";

const ARC_SEGMENTS = 24;
/** Between the pegs' tips, the ways that a disk may go. */
const SIGNS = { classic: [], adjacent: ["⇄", "⇄"], cyclic: ["→", "→", "↩"] };

/** A peg's name, and its role if it has one. */
function caption(
  { names, badges, position }: Board,
  peg: number,
  m: Measures,
  palette: Palette,
): Shape[] {
  const { em, column } = m;
  const [x, y] = [m.centre(peg), m.floor + 1.7 * em];
  const pegs = names.slice(0, position.length);
  // Letters squeezed to less than half their width cannot be read.
  const squeezed = 0.6 * em * Math.max(...pegs.map(textWidth));
  const name = (squeezed > column ? initials(pegs) : pegs)[peg] ?? "";
  const badge = badges?.find((each) => each.peg === peg);
  const bold = true;
  if (!badge) return [label(name, [x, y], 1.3 * em, palette.ink, { bold, maxWidth: column - em })];
  const fill = palette[badge.role];
  if (column < Math.max(5.5 * em, squeezed + 4.7 * em)) {
    // No room beside the name, so the role goes under it.
    return [
      label(name, [x, y - 0.35 * em], 1.1 * em, fill, { bold, maxWidth: column - 4 }),
      label(badge.text, [x, y + 0.75 * em], Math.min(0.8 * em, column * 0.3), fill, { bold }),
    ];
  }
  // Names of one letter stay put under their peg; the badge stands to the right.
  const width = Math.min(3.7 * em, column * 0.44);
  const maxWidth = Math.min(Math.max(textWidth(name), 0.8) * 1.3 * em, column - width - em);
  const left = Math.min(x + maxWidth / 2 + 0.4 * em, x + column / 2 - width);
  const size = Math.min(0.92 * em, width * 0.3);
  return [
    label(name, [left - 0.4 * em, y], 1.3 * em, fill, { bold, align: "end", maxWidth }),
    box([left, y - size * 0.85], width, size * 1.6, size * 0.8, { fill }),
    label(badge.text, [left + width / 2, y], size, palette.surface, { bold }),
  ];
}

/** The base, the pegs, and their captions. */
export function furniture(board: Board, m: Measures, palette: Palette): Shape[] {
  const { em, floor, pegHeight } = m;
  const stick = clamp(m.thickness * 0.28, 0.22 * em, 0.7 * em);
  const wood = { fill: palette.peg };
  const shapes: Shape[] = [box([m.left, floor], m.span, 0.5 * em, 0.25 * em, wood)];
  for (const peg of board.position.keys()) {
    const tip: Spot = [m.centre(peg) - stick / 2, floor - pegHeight];
    shapes.push(box(tip, stick, pegHeight + stick / 2, stick / 2, wood));
    shapes.push(...caption(board, peg, m, palette));
  }
  for (const [index, sign] of SIGNS[board.rule ?? "classic"].entries()) {
    const x = Math.min(m.left + m.column * (index + 1), m.left + m.span - 0.8 * em);
    shapes.push(label(sign, [x, floor - pegHeight + 0.6 * em], 1.6 * em, palette.muted));
  }
  return shapes;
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
  const at = (t: number): Spot => [start + (end - start) * t, foot - rise * 4 * t * (1 - t)];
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
