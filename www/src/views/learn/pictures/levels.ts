// The call tree level by level, with the part lit that a line of the count speaks of.

import { range } from "../../../kit/numbers";
import { box, dot, label, line, type Scene, type Shape, type Spot } from "../../../kit/scene";
import { type Html, html } from "../../../kit/ui";
import type { Context } from "../../../tower/model";

export interface Levels {
  disks: number;
  /** How many levels are filled, from the top. */
  filled?: number;
  /** The level whose trees are outlined. */
  trees?: number;
  /** The level under whose calls the dots are lit in groups. */
  dots?: number;
  /** How many levels have their moves written beside them. */
  counted: number;
}

/** In ems. */
const [COUNTS_WIDTH, TALLEST_ROW] = [2.4, 5];

function levelsScene({ disks, filled = 0, trees, dots, counted }: Levels): Scene {
  return ({ width, height, em }, palette) => {
    const span = width - COUNTS_WIDTH * em - 2;
    const row = Math.min(height / (disks + 1), TALLEST_ROW * em);
    const top = (height - row * (disks + 1)) / 2;
    const tall = Math.min(0.66 * row, 2 * em);
    const slot = (level: number): number => span / 2 ** level;
    const y = (level: number): number => top + row * (level + 0.5);
    const at = (level: number, place: number): Spot => [1 + slot(level) * (place + 0.5), y(level)];
    const each = (level: number, draw: (place: number) => Shape | Shape[]): Shape[] =>
      range(0, 2 ** level - 1).flatMap(draw);

    function call(level: number, place: number): Shape[] {
      const [x] = at(level, place);
      const wide = Math.min(0.8 * slot(level), 2.1 * tall);
      const isFilled = level < filled;
      const style = isFilled
        ? { fill: palette.accent }
        : { fill: palette.wash, stroke: palette.peg };
      const size = Math.min(0.6 * tall, wide / 2.2);
      const shape = box(
        [x - wide / 2, y(level) - tall / 2],
        wide,
        tall,
        Math.min(wide, tall) / 3,
        style,
      );
      // A bare number would read as a count of moves.
      if (size < 0.6 * em) return [shape];
      const ink = isFilled ? palette.surface : palette.ink;
      return [shape, label(`n=${disks - level}`, [x, y(level)], size, ink, { bold: true })];
    }

    /** Round each call of a level, from level `from` down to the dots. */
    function outlines(level: number | undefined, from: number, stroke: string): Shape[] {
      if (level === undefined) return [];
      const [wide, reach] = [slot(level) - 3, Math.min(0.46 * row, 1.4 * em)];
      const high = y(disks) - y(from) + 2 * reach;
      const radius = Math.min(0.6 * em, wide / 2);
      return each(level, (place) =>
        box([at(level, place)[0] - wide / 2, y(from) - reach], wide, high, radius, { stroke }),
      );
    }

    const boxed = range(0, disks - 1);
    const count = (level: number): Shape =>
      label(
        level < counted ? String(2 ** level) : "?",
        [width - 0.3 * em, y(level)],
        Math.min(1.3 * em, 0.8 * row),
        level < filled ? palette.accent : palette.muted,
        { bold: true, align: "end" },
      );
    const radius = Math.min(0.3 * slot(disks), 0.4 * em);
    return [
      ...boxed.flatMap((level) =>
        each(level + 1, (place) =>
          line(at(level, place >> 1), at(level + 1, place), palette.peg, 1.25),
        ),
      ),
      ...outlines(trees, trees ?? 0, palette.to),
      ...outlines(dots, disks, palette.from),
      ...boxed.flatMap((level) => each(level, (place) => call(level, place))),
      ...each(disks, (place) =>
        dot(at(disks, place), radius, dots === undefined ? palette.peg : palette.from),
      ),
      ...boxed.map(count),
    ];
  };
}

export function levelsPicture({ strings, revision }: Context, levels: Levels): Html {
  const words = strings.learn.levels;
  const { disks, trees, dots } = levels;
  const lit =
    dots !== undefined
      ? words.litDots(2 ** dots)
      : trees
        ? words.lit(2 ** trees - 1, 2 ** trees)
        : "";
  return html`<hanoi-canvas class="levels" role="img" aria-label=${words.tree(disks, lit)}
    .revision=${revision} .content=${levelsScene(levels)}></hanoi-canvas>`;
}
