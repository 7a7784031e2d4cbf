export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const ROUNDS = 9;
const SAMPLE_MS = 60;

/** Median milliseconds for one run of each. They take turns, so that noise falls on all alike. */
export function race(runners) {
  const samples = Object.keys(runners).map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    Object.values(runners).forEach((run, index) => {
      const start = performance.now();
      let runs = 0;
      do run(runs++);
      while (performance.now() - start < SAMPLE_MS);
      // The first round only warms up.
      if (round > 0) samples[index].push((performance.now() - start) / runs);
    });
  }
  return Object.fromEntries(Object.keys(runners).map((name, i) => [name, median(samples[i])]));
}
