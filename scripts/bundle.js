// Trunk's post-build hook: turns the wasm that Trunk staged, and www/src, into the files of dist/.

import { execFileSync } from "node:child_process";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle, inputs } from "./esbuild.js";
import { borrowing, lending } from "./lend.js";
import { credit, licences } from "./licences.js";

const staged = (name) => join(process.env.TRUNK_STAGING_DIR, name);
const kept = (name) => join(".build", name);

/** Trunk would download its own wasm-opt, which fails offline. It takes seconds, so not twice. */
async function shrinkWasm(wasm) {
  const [now, before] = [staged(wasm), kept(`unshrunk-${wasm}`)];
  if ((await readFile(now)).equals(await readFile(before).catch(() => Buffer.of()))) return;
  await rm(before, { force: true });
  // Stripping takes the list of features out of the file. These are Rust's, and Safari 16.4 has them.
  const features = [
    "bulk-memory",
    "nontrapping-float-to-int",
    "sign-ext",
    "reference-types",
    "multivalue",
  ];
  const options = [
    "-Oz",
    ...features.map((name) => `--enable-${name}`),
    "--strip-debug",
    "--strip-producers",
    now,
    "-o",
    kept(wasm),
  ];
  execFileSync(process.execPath, ["node_modules/binaryen/bin/wasm-opt", ...options]);
  await copyFile(now, before);
}

async function takeBindings(crate) {
  const wasm = `${crate}_bg.wasm`;
  await mkdir(kept(""), { recursive: true });
  await shrinkWasm(wasm);
  await rm(staged(wasm));
  await rm(staged(`${wasm}.d.ts`), { force: true });
  for (const name of [`${crate}.js`, `${crate}.d.ts`]) {
    await copyFile(staged(name), kept(name));
    await rm(staged(name));
  }
}

for (const crate of ["hanoi-wasm", "hanoi-encoding"]) await takeBindings(crate);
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
