// Where each position stands in the Sierpiński graph. A point is how far it lies towards each peg's
// corner, in edges.

export type Point = [a: number, b: number, c: number];

const LETTERS = "ABC";

/** In each smaller triangle, the corners of the other two pegs change places. */
const turned = (corners: number[], peg: number): number[] =>
  corners.map((corner, each) => (each === peg ? corner : (corners[3 - peg - each] ?? 0)));

/** `places` holds the peg of each disk, largest first. */
export function pointOf(places: string): Point {
  const point: Point = [0, 0, 0];
  let corners = [0, 1, 2];
  for (const [index, place] of [...places].entries()) {
    const peg = LETTERS.indexOf(place);
    point[corners[peg] as 0] += 2 ** (places.length - 1 - index);
    corners = turned(corners, peg);
  }
  return point;
}

export const allPlaces = (disks: number): string[] =>
  disks === 0
    ? [""]
    : allPlaces(disks - 1).flatMap((larger) => [...LETTERS].map((place) => larger + place));

/** Three copies of the graph for one disk fewer, joined corner to corner. */
export function edgesOf(disks: number, origin: Point = [0, 0, 0]): [Point, Point][] {
  if (disks === 0) return [];
  const half = 2 ** (disks - 1);
  const shifted = (point: Point, corner: number, by: number): Point =>
    point.with(corner, (point[corner] ?? 0) + by) as Point;
  return [0, 1, 2].flatMap((corner) => {
    const next = (corner + 1) % 3;
    const tip = (own: number, other: number): Point =>
      shifted(shifted(origin, own, half), other, half - 1);
    return [
      [tip(corner, next), tip(next, corner)],
      ...edgesOf(disks - 1, shifted(origin, corner, half)),
    ];
  });
}
