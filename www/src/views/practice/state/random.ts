/** A whole number below `limit`. */
export type Random = (limit: number) => number;

export const chance: Random = (limit) => Math.floor(Math.random() * limit);

/** The same numbers for the same text. Result files depend on it, so it can never change. */
export function seededBy(text: string): Random {
  // FNV-1a for the seed, and the finaliser of MurmurHash3 over a counter for the numbers.
  let state = [...new TextEncoder().encode(text)].reduce(
    (hash, byte) => Math.imul(hash ^ byte, 0x01000193),
    0x811c9dc5,
  );
  return (limit) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) % limit;
  };
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random(left.length), 1));
}

/** A position as the peg of each disk, largest first. */
export const randomPlaces = (disks: number, random: Random): string =>
  Array.from({ length: disks }, () => "ABC"[random(3)]).join("");
