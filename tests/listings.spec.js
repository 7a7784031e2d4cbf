import { Hanoi } from "../dist/hanoi-node.mjs";
import { COMPILERS, outputsOf } from "./support/compilers.js";
import { expect, needs, test } from "./support/test.js";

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

/** Runs in the page: what the Copy button gives at each link. */
async function copyEach(tower, links) {
  const sources = [];
  for (const link of links) {
    location.hash = link;
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    await navigator.clipboard.writeText("");
    tower.shadowRoot.querySelector(".code header button").click();
    let source = "";
    while (!source) source = await navigator.clipboard.readText();
    sources.push(source);
  }
  return sources;
}

for (const [language, compiler] of Object.entries(COMPILERS)) {
  test(`each ${language} listing, copied out, prints the solver's moves`, async ({
    context,
    open,
  }) => {
    needs(compiler);
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await Hanoi.ready;
    const cases = CASES.map(([options, parameters, names = ["A", "B", "C"]]) => ({
      link: `panels=code&code=${language}&disks=${options.disks}&names=${encodeURIComponent(names)}&${parameters}`,
      moves: [...Hanoi.solve(options)].map(({ from, to }) => `${names[from]} -> ${names[to]}\n`),
    }));
    const tower = await open("panels=code");
    const links = cases.map(({ link }) => link);
    const outputs = outputsOf(language, await tower.evaluate(copyEach, links));
    for (const [index, { link, moves }] of cases.entries())
      expect(outputs[index], link).toBe(moves.join(""));
  });
}
