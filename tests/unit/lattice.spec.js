import { expect, test } from "@playwright/test";
import { allPlaces, edgesOf, pointOf } from "../../www/src/tower/graph/lattice";

test("the graph's lines are exactly the legal moves", () => {
  for (const disks of [1, 2, 3, 4, 5]) {
    const name = (ends) => ends.map(String).sort().join(" ");
    const legal = allPlaces(disks).flatMap((places) =>
      [...places].flatMap((from, index) => {
        const smaller = places.slice(index + 1);
        const targets = [..."ABC"].filter(
          (to) => to > from && !smaller.includes(to) && !smaller.includes(from),
        );
        return targets.map((to) =>
          name([places, places.slice(0, index) + to + smaller].map(pointOf)),
        );
      }),
    );
    expect(edgesOf(disks).map(name).sort()).toEqual(legal.sort());
  }
});
