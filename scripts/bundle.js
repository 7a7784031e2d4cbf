// Turns the wasm that xtask or Trunk staged, and www/src, into the files of dist/.

import { readFile, writeFile } from "node:fs/promises";
import { kept, staged, takeBindings } from "./bindings.js";
import { bundle, inputs } from "./esbuild.js";
import { borrowing, lending } from "./lend.js";
import { credit, licences } from "./licences.js";

await takeBindings();
await writeFile(
  kept("format.mjs"),
  await bundle({ entryPoints: ["www/src/scripts/format.ts"], format: "esm" }),
);
const { asPage, asScript, EXTRAS, oneFile, REGISTRY, RELAY } = await import("../.build/format.mjs");

const used = new Set();
async function script(name, options) {
  inputs.clear();
  const code = await bundle({ globalName: "exported", ...options });
  for (const path of inputs) used.add(path);
  return asScript(name, `function(lent){${credit(inputs)}\n${code}return exported}`);
}

// The main script is bundled twice: first to see what it has, and last with what it lends.
const main = { entryPoints: ["www/src/index.ts"] };
await script("main", main);
const [has, borrowed, scripts] = [new Set(inputs), [], {}];
for (const name of EXTRAS) {
  const entryPoints = [`www/src/extras/${name}/index.ts`];
  // The interpreters and the editor share nothing that has state, so they stand alone.
  const plugins = ["views", "figures"].includes(name) ? [borrowing(has, borrowed)] : [];
  scripts[`hanoi-${name}.js`] = await script(name, { entryPoints, plugins });
}
scripts["hanoi.js"] = await script("main", { ...main, plugins: [lending(borrowed)] });

const page = await readFile("www/index.html", "utf8");
const exported = "export { api as Hanoi, api as default };\n";
const imports = EXTRAS.map((name) => `${name}: () => import("./hanoi-${name}.js")`);
const types = await readFile("www/src/public/types.ts", "utf8");
const files = {
  ...scripts,
  [RELAY]: await bundle({ entryPoints: ["www/src/extras/sandbox/relay.ts"] }),
  "index.html": asPage(page),
  "hanoi-offline.html": oneFile(page, "", Object.values(scripts)),
  "hanoi.mjs": `import "./hanoi.js";
globalThis[Symbol.for("${REGISTRY}")].fetch = (name) => ({ ${imports.join(", ")} })[name]();
const api = globalThis.Hanoi;
${exported}`,
  "hanoi-node.mjs": await bundle({
    stdin: { contents: `import { api } from "./www/src/public/api";${exported}`, resolveDir: "." },
    format: "esm",
  }),
  "hanoi.d.ts": `${types}\ndeclare const api: HanoiApi;\n${exported}`,
  "licences.txt": licences(used),
};
for (const [name, text] of Object.entries(files)) await writeFile(staged(name), text);
