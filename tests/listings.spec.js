import { hasCompiler, outputOf, RUNNABLE } from "./support/compilers.js";
import { expect, show, test } from "./support/test.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const CASES = [
  [{ disks: 4 }, "base=0&order=from-via-to"],
  [{ disks: 4 }, "base=1&order=from-to-via"],
  [{ disks: 3, from: 1, to: 0 }, "base=1&order=from-via-to&from=B&to=A"],
  [{ disks: 3, to: 1 }, "base=0&order=from-to-via&to=B", ["왼쪽", 'a"b', "c\\d"]],
  [{ disks: 14, pegs: 6 }, "pegs=6&order=from-to-via", [..."ABCDEF"]],
  [{ disks: 3, rule: "adjacent", to: 1 }, "rule=adjacent&to=B"],
  [{ disks: 3, rule: "adjacent", from: 1 }, "rule=adjacent&from=B"],
  [{ disks: 3, rule: "cyclic" }, "rule=cyclic"],
  [{ disks: 4, start: [[4], [3, 2], [1]], goal: [[3, 2, 1], [4], []] }, "start=ABBC&goal=BAAA"],
];

for (const language of RUNNABLE) {
  test(`each ${language} listing, copied out, prints the solver's moves`, async ({
    page,
    open,
  }) => {
    test.skip(!hasCompiler(language), "its compiler is not installed");
    await open();
    for (const [options, parameters, names = ["A", "B", "C"]] of CASES) {
      await show(
        page,
        `code=${language}&disks=${options.disks}&names=${encodeURIComponent(names)}&${parameters}`,
      );
      await page.locator(".code header button").click();
      const source = await page.evaluate(() => navigator.clipboard.readText());
      const moves = await page.evaluate((options) => [...Hanoi.solve(options)], options);
      expect(outputOf(language, source), parameters).toBe(
        moves.map(({ from, to }) => `${names[from]} -> ${names[to]}\n`).join(""),
      );
    }
  });
}
