// Refuses import cycles, and imports against the order of the layers. Type imports count too.
// usage: node scripts/imports.js [FOLDER]

import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";

/** Each may import from those after it. */
const LAYERS = ["public", "app", "views", "tower", "languages", "trace", "kit", "locales", "wasm"];
/** Imports, re-exports, `import()` and `@import` of a relative path. Biome makes the quotes double. */
const IMPORT = /\b(?:from|import)\s*\(?\s*"(?:text:)?(\.[^"]*)"/g;

const root = process.argv[2] ?? "www/src";
const files = readdirSync(root, { recursive: true })
  .map((file) => file.replaceAll(sep, "/"))
  .filter((file) => /\.(ts|css)$/.test(file) && file !== "imports.d.ts");

function importsOf(file) {
  const paths = [...readFileSync(`${root}/${file}`, "utf8").matchAll(IMPORT)];
  return paths.flatMap(([, path]) => {
    const base = posix.join(posix.dirname(file), path.replace(/\.js$/, ""));
    const candidates = [base, `${base}.ts`, posix.join(base, "index.ts")];
    return candidates.find((each) => files.includes(each)) ?? [];
  });
}

const graph = new Map(files.map((file) => [file, importsOf(file)]));
const rankOf = (file) => LAYERS.indexOf(file.split("/")[0]);
const viewOf = (file) => /^views\/([^/]+)\//.exec(file)?.[1];
const faults = [];

for (const [file, imports] of graph) {
  if (rankOf(file) < 0) faults.push(`${file} is in no layer`);
  for (const other of imports) {
    const isOtherView =
      file.startsWith("views/") && viewOf(other) && viewOf(other) !== viewOf(file);
    if (rankOf(other) < rankOf(file)) faults.push(`${file} imports ${other}, against the order`);
    if (isOtherView) faults.push(`${file} imports ${other}, from another view`);
  }
}

const visited = new Set();
function visit(file, path) {
  if (path.includes(file))
    faults.push(`a cycle: ${[...path.slice(path.indexOf(file)), file].join(" → ")}`);
  if (visited.has(file)) return;
  visited.add(file);
  for (const other of graph.get(file)) visit(other, [...path, file]);
}
for (const file of files) visit(file, []);

if (faults.length > 0) {
  console.error(`${faults.join("\n")}\n\nImports run one way: ${LAYERS.join(" → ")}.`);
  process.exit(1);
}
