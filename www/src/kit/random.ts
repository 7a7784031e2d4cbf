/** A whole number below `limit`. */
export type Random = (limit: number) => number;

export const chance: Random = (limit) => Math.floor(Math.random() * limit);

/** The finaliser of MurmurHash3 over a counter. Result files depend on it, so it can never change. */
export function seededWith(seed: number): Random {
  let state = seed;
  return (limit) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) % limit;
  };
}

/** The same numbers for the same text, by its FNV-1a hash. */
export function seededBy(text: string): Random {
  const bytes = [...new TextEncoder().encode(text)];
  return seededWith(bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5));
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random(left.length), 1));
}
