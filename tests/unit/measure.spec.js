import { expect, test } from "@playwright/test";
import { fit } from "../../www/src/tower/timing/fit";
import { sweep } from "../../www/src/tower/timing/measure";
import { seeded } from "../support/oracle.js";

/** A machine of known speed, read through a timer of 1 ms, that stalls now and then. */
function machine(growth) {
  const random = seeded(7);
  const stopwatch = {
    tick: 1,
    now: 0.37,
    async time({ disks, repeats }) {
      const start = Math.floor(stopwatch.now);
      stopwatch.now += 5e-6 * growth ** disks * repeats + (random(25) === 0 ? 30 : 0);
      return Math.floor(stopwatch.now) - start;
    },
  };
  return stopwatch;
}

for (const growth of [1.5, 2, 3]) {
  test(`a growth of ${growth} is recovered under a 1 ms timer, within the budget`, async () => {
    const [stopwatch, points] = [machine(growth), []];
    for await (const point of sweep(stopwatch, "wasm", 5000)) points.push(point);
    expect(fit(points).growth).toBeCloseTo(growth, 1);
    for (const { disks, median } of points) {
      expect(Math.abs(median / (5e-9 * growth ** disks) - 1), `${disks} disks`).toBeLessThan(0.15);
    }
    expect(stopwatch.now).toBeLessThan(5000 * 1.3);
  });
}
