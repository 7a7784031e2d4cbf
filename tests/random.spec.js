// HANOI_ACTIONS=100000 makes it a long run, of more seeds.

import { bundle } from "../scripts/esbuild.js";
import { expect, test } from "./support/test.js";

const ACTIONS = Number(process.env.HANOI_ACTIONS ?? 1000);
const EACH = 1000;

test.use({ acceptDownloads: false });

let bundled;

for (let seed = 1; seed <= Math.ceil(ACTIONS / EACH); seed++) {
  test(`random actions keep board, counter, stack and tree right: seed ${seed}`, async ({
    page,
    site,
    host,
  }) => {
    bundled ??= await bundle({ entryPoints: ["tests/support/random/walk.js"] });
    site.pages.set("walk.js", { body: bundled });
    // Laid out but not painted, which halves the time.
    await host(`<script src="walk.js"></script><script src="hanoi.js"></script>
      <hanoi-tower view="learn" style="opacity: 0"></hanoi-tower>`);
    const { compared, fault } = await page.evaluate(
      ([seed, count]) => walk(seed, count),
      [seed, EACH],
    );
    if (fault) throw new Error(fault);
    // A change of markup must not blind the comparison.
    expect(Object.keys(compared)).toEqual(expect.arrayContaining(["stack and tree", "by hand"]));
  });
}
