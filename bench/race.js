export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const ROUNDS = 9;
const SAMPLE_MS = 60;

/** Runs it again and again for a round. Milliseconds for the first run, and for the mean one. */
export function round(run) {
  const start = performance.now();
  run();
  const first = performance.now() - start;
  let runs = 1;
  for (; performance.now() - start < SAMPLE_MS; runs++) run();
  return { first, mean: (performance.now() - start) / runs };
}

/** Median milliseconds for one run of each. They take turns, so that noise falls on all alike. */
export function race(runners) {
  const turn = () => Object.values(runners).map((run) => round(run).mean);
  // The first turn only warms up.
  turn();
  const turns = Array.from({ length: ROUNDS }, turn);
  const medianOf = (index) => median(turns.map((times) => times[index]));
  return Object.fromEntries(Object.keys(runners).map((name, index) => [name, medianOf(index)]));
}
