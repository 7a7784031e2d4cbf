import type { Move } from "#bindings";

/** A bigint or a safe integer. */
export type Index = bigint | number;

/** For each peg, its disks from bottom to top. */
export type Position = number[][];

export const pack = ({ disk, from, to }: Move): number => (disk << 8) | (from << 4) | to;

export function unpack(packed: number): Move {
  return { disk: packed >> 8, from: (packed >> 4) & 15, to: packed & 15 };
}
