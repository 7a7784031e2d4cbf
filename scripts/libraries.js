// The libraries inside some bundled files, each as its name and the text of its licence.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** What a package holds but gives no notice of. The texts are in scripts/notices/. */
const UNDECLARED = {
  "@micropython/micropython-webassembly-pyscript": ["micropython", "emscripten"],
  "@jitl/quickjs-wasmfile-release-sync": ["emscripten"],
  gifenc: ["pnnquant"],
};
const TARGET = "wasm32-unknown-unknown";

const read = (...path) => readFileSync(join(...path), "utf8").replaceAll("\r", "");
const kept = (name) => ({ name, text: read("scripts/notices", `${name}.txt`) });
const cargo = (line) =>
  execFileSync("cargo", [...line.split(" "), "--locked", "--quiet"], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });

function ownNotices(name, folder) {
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  if (files.length === 0 && !UNDECLARED[name])
    throw new Error(`${name} has no licence file. Give it one in scripts/libraries.js.`);
  // Offered both MIT and Apache, we take the shorter.
  const hasMit = files.some((file) => /mit/i.test(file));
  const taken = files.filter((file) => !(hasMit && /apache/i.test(file))).sort();
  return taken.map((file) => ({ name, text: read(folder, file) }));
}

function npmPackage(folder) {
  const { name } = JSON.parse(read(folder, "package.json"));
  return [...ownNotices(name, folder), ...(UNDECLARED[name] ?? []).map(kept)];
}

let packages;
const linked = {};

/** Macros and build scripts run in the compiler, so they are not in the wasm. */
function cratesOf(root) {
  packages ??= JSON.parse(
    cargo(`metadata --format-version 1 --filter-platform ${TARGET}`),
  ).packages;
  const options = `--target ${TARGET} --edges normal,no-proc-macro --prefix none --color never`;
  linked[root] ??= cargo(`tree --package ${root} ${options}`).split(/\r?\n/);
  const crates = packages
    .filter(({ name, version, source }) => source && linked[root].includes(`${name} v${version}`))
    .flatMap(({ name, manifest_path }) => ownNotices(name, dirname(manifest_path)));
  return [kept("rust"), ...crates];
}

/** `inputs` are esbuild's paths. */
export function librariesIn(inputs) {
  const found = (pattern) =>
    [...new Set([...inputs].flatMap((path) => pattern.exec(path)?.[1] ?? []))].sort();
  const all = [
    { name: "hanoi-tower", text: read("LICENSE") },
    ...found(/^([^:]*node_modules\/(@[^/]+\/)?[^/]+)/).flatMap(npmPackage),
    ...found(/^\.build\/(.+)_bg\.wasm$/).flatMap(cratesOf),
  ];
  return [...new Map(all.map((each) => [each.name + each.text, each])).values()];
}
