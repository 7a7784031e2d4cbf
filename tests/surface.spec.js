// What is released stays. A name may be added to these lists, and never taken out.

import { readFileSync } from "node:fs";
import { STEPS } from "./support/lesson.js";
import { expect, show, test } from "./support/test.js";

test("the public surface is exactly what is documented", async ({ open }) => {
  const tower = await open("panels=board,code,stack,tree,moves,binary,graph");
  const surface = await tower.evaluate((element) => {
    const names = (list) => [...new Set(list)].sort().join(" ");
    const members = Object.getOwnPropertyNames(Object.getPrototypeOf(element));
    const parts = [...element.shadowRoot.querySelectorAll("[part]")].map(({ part }) => part.value);
    const css = element.shadowRoot.adoptedStyleSheets.flatMap(({ cssRules }) => [...cssRules]);
    const solution = Hanoi.solve({ disks: 2 });
    return {
      api: names(Object.keys(Hanoi)),
      solution: names(Object.keys(solution)),
      move: names(Object.keys(solution.moveAt(1))),
      call: names(Object.keys(solution.stackAt(1)[0])),
      report: names(Object.keys(Hanoi.check("1 3"))),
      members: names(members.filter((name) => !/Callback$|^constructor$/.test(name))),
      attributes: names(element.constructor.observedAttributes),
      parts: names(parts),
      variables: names(css.flatMap(({ cssText }) => cssText.match(/(?<=--hanoi-)[\w-]+/g) ?? [])),
    };
  });
  expect(surface).toEqual({
    api: "check ready solve",
    solution: "fill length moveAt positionAt stackAt",
    move: "disk from to",
    call: "disks from to via",
    report: "disks failedAt message moves verdict",
    members: "move pause play position ready run trace",
    attributes:
      "activity autoplay axis base by captions code controls disks figure fold from goal homework input lang lesson loop " +
      "move names order panels pegs question rule source speed start step tasks theme to view work",
    parts: "app binary board code controls graph header moves narration stack tree",
    variables: "accent background font font-size from radius surface text to via",
  });
});

test("every documented value of an attribute is accepted", async ({ page, open }) => {
  const tower = await open();
  const values = {
    view: "start learn practice check code timing watch",
    activity: "predict complete homework play",
    rule: "adjacent cyclic classic",
    code: "pseudocode c cpp java javascript rust python",
    order: "from-to-via from-via-to",
    by: "line move",
    controls: "basic none full",
    axis: "linear log",
    theme: "light dark auto",
    lang: "ko en auto",
    question: "move arguments return depth count board any",
    figure: "true false",
    lesson: `13 1 ${STEPS.join(" ")}`,
    pegs: "6 3",
    tasks: "write-3 write-10 fix-3,fix-10 play-6,predict-3,complete-3",
  };
  for (const [name, list] of Object.entries(values)) {
    for (const value of list.split(" ")) {
      await tower.evaluate((element, given) => element.setAttribute(...given), [name, value]);
      await expect(page.locator(".notices"), `${name}=${value}`).toHaveText("");
    }
  }
});

test("the teaching guides' links open with no complaint", async ({ page, open }) => {
  const links = ["teaching", "homework"]
    .map((name) => readFileSync(`docs/${name}.md`, "utf8"))
    .join("")
    .match(/(?<=index\.html#)[^)]+/g);
  expect(links.length).toBeGreaterThan(10);
  await open();
  for (const link of new Set(links)) {
    await show(page, link);
    await expect(page.locator(".notices"), link).toHaveText("");
    await expect(page.locator(".card").first(), link).toBeVisible();
  }
});
