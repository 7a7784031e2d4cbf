import { createRequire } from "node:module";

// Its Playwright wrapper would send and compile a megabyte for each scan, so only its axe is used.
const require = createRequire(import.meta.url);
const AXE = createRequire(require.resolve("@axe-core/playwright")).resolve("axe-core/axe.min.js");

/** What axe finds in this part of the page. It is loaded once into each document. */
export async function violations(page, part, options = {}) {
  if (await page.evaluate(() => !globalThis.axe)) await page.addScriptTag({ path: AXE });
  return page.evaluate(
    async ([part, options]) => {
      const found = await axe.run(part, { ...options, resultTypes: ["violations"] });
      if (found.passes.length === 0) throw new Error("axe found nothing to check");
      return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
    [part, options],
  );
}
