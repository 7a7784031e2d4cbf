// Slow and obvious answers, written without the product's help.

export function moves(n, from = 0, to = 2) {
  if (n === 0 || from === to) return [];
  const via = 3 - from - to;
  return [...moves(n - 1, from, via), { disk: n, from, to }, ...moves(n - 1, via, to)];
}

export function tower(n, peg = 0, pegs = 3) {
  return Array.from({ length: pegs }, (_, each) =>
    each === peg ? Array.from({ length: n }, (_, i) => n - i) : [],
  );
}

/** Throws at an illegal move. */
export function play(start, list) {
  const pegs = structuredClone(start);
  for (const { from, to } of list) {
    const disk = pegs[from].pop();
    if (!disk || pegs[to].at(-1) < disk) throw new Error(`illegal move ${from} to ${to}`);
    pegs[to].push(disk);
  }
  return pegs;
}

/** From the bits of k, largest disk first, so that it works for any size. */
export function positionAfter(n, k, from = 0, to = 2) {
  const pegs = [[], [], []];
  for (let disk = n, [a, b] = [from, to]; disk > 0; disk--) {
    const moved = (BigInt(k) >> BigInt(disk - 1)) & 1n;
    pegs[moved ? b : a].push(disk);
    [a, b] = moved ? [3 - a - b, b] : [a, 3 - a - b];
  }
  return pegs;
}

/** Whole numbers below `limit`, the same ones for the same seed. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

const ALLOWED = {
  classic: (from, to) => from !== to,
  adjacent: (from, to) => Math.abs(from - to) === 1,
  cyclic: (from, to) => to === (from + 1) % 3,
};

/** A shortest list of moves, by breadth-first search. */
export function search(start, goal, rule = "classic") {
  const ways = new Map([[JSON.stringify(start), []]]);
  for (const [key, way] of ways) {
    if (key === JSON.stringify(goal)) return way;
    const pegs = JSON.parse(key);
    for (const from of pegs.keys()) {
      for (const to of pegs.keys()) {
        const disk = pegs[from].at(-1);
        if (!disk || pegs[to].at(-1) < disk || !ALLOWED[rule](from, to)) continue;
        const next = JSON.stringify(play(pegs, [{ from, to }]));
        if (!ways.has(next)) ways.set(next, [...way, { disk, from, to }]);
      }
    }
  }
  throw new Error("no way");
}

/** As a judge wants them printed. */
export const pairs = (list) => list.map(({ from, to }) => `${from + 1} ${to + 1}\n`).join("");

/** The size of the innermost call at each move of a trace. */
export function makersOf({ length, stepOfMove, momentAt }) {
  return Array.from({ length: Number(length) }, (_, index) => {
    const { frames } = momentAt(stepOfMove(BigInt(index + 1)));
    const size = frames.at(-1)?.parameters.find(({ name }) => name === "n");
    return Number((size ?? frames.at(-1)?.parameters[0])?.value);
  });
}
