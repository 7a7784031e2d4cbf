import type { Random } from "../../../kit/random";

/** A position as the peg of each disk, largest first. */
export const randomPlaces = (disks: number, random: Random): string =>
  Array.from({ length: disks }, () => "ABC"[random(3)]).join("");
