import { range } from "../../kit/numbers";
import { dot, label, line, type Scene, type Shape, type Size, type Spot } from "../../kit/scene";
import { PEG_LETTERS } from "../pegs";
import { allPlaces, edgesOf, type Point, pointOf } from "./lattice";

const MOST_DOTTED = 5;
/** Of an equilateral triangle, to its side. */
const HEIGHT = 0.866;

/** The first peg's corner is at the bottom left, and the last peg's at the bottom right. */
function projection(disks: number, { width, height, em }: Size) {
  const side = Math.max(1, Math.min(width - 4 * em, (height - 1.4 * em) / HEIGHT));
  const [left, floor] = [(width - side) / 2, (height + side * HEIGHT) / 2];
  const edge = side / (2 ** disks - 1);
  const at = ([, b, c]: Point): Spot => [left + (c + b / 2) * edge, floor - b * edge * HEIGHT];
  return { at, edge };
}

/** The position that is drawn nearest to a spot, if any is near. */
export function placesNear([x, y]: Spot, disks: number, size: Size): string | undefined {
  const { at } = projection(disks, size);
  const all = allPlaces(disks);
  const distances = all
    .map(pointOf)
    .map(at)
    .map((spot) => Math.hypot(spot[0] - x, spot[1] - y));
  const least = Math.min(...distances);
  return least < 1.5 * size.em ? all[distances.indexOf(least)] : undefined;
}

/** `now` is the place on the path that the run has reached. */
export function graphScene(path: string[], now: number, names: readonly string[]): Scene {
  return (size, palette) => {
    const disks = path[0]?.length ?? 0;
    const { at, edge } = projection(disks, size);
    const { em } = size;
    const spotOf = (places = ""): Spot => at(pointOf(places));
    const step = (k: number, stroke: string, width: number): Shape =>
      line(spotOf(path[k - 1]), spotOf(path[k]), stroke, width);
    const corner = (name: string, peg: number): Shape => {
      const [x, y] = spotOf(PEG_LETTERS[peg]?.repeat(disks));
      const [gap, align] = peg === 0 ? ([-0.7, "end"] as const) : ([0.7, "start"] as const);
      return label(name, [x + gap * em, y], em, palette.ink, { bold: true, align });
    };
    const dotted = disks <= MOST_DOTTED ? allPlaces(disks) : [];
    return [
      ...edgesOf(disks).map(([from, to]) => line(at(from), at(to), palette.peg, 1)),
      ...dotted.map((places) => dot(spotOf(places), Math.min(edge / 4, 0.2 * em), palette.peg)),
      ...range(now + 1, path.length - 1).map((k) => step(k, palette.muted, 2)),
      ...range(1, now).map((k) => step(k, palette.accent, 3.5)),
      dot(spotOf(path[now]), 0.5 * em, palette.accent),
      dot(spotOf(path[now]), 0.2 * em, palette.surface),
      ...names.map(corner),
    ];
  };
}
