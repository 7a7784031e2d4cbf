// Every copy that can travel alone holds the notices of what is in it. What is in it comes from the
// source's imports and from what rustc compiled, and the texts from the libraries' own files.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, press, saved, test } from "./support/test.js";

const read = (...path) => readFileSync(join(...path), "utf8");
/** Letters and digits alone, so that wrapping and typography do not count. */
const words = (text) => text.replaceAll("©", "c").replace(/[^a-z\d]/gi, "");

function importedPackages() {
  const sources = readdirSync("www/src", { recursive: true }).filter((file) => /\.ts$/.test(file));
  const imports = sources.flatMap((file) => [
    ...read("www/src", file).matchAll(/from "((?:@[\w.-]+\/)?\w[\w.-]*)["/]/g),
  ]);
  return [...new Set(imports.map(([, name]) => name))];
}

/** The folder of each crate that was compiled for wasm, by name. */
function compiledCrates() {
  const built = "target/wasm32-unknown-unknown/wasm/deps";
  const lock = read("Cargo.lock").replaceAll("\r", "");
  const crates = new Map();
  for (const file of readdirSync(built).filter((each) => each.endsWith(".d"))) {
    const source = /: (.+?[\\/]registry[\\/]src[\\/].+?[\\/]([\w-]+)-(\d[\d.]+))[\\/]/;
    const [, folder, name, version] = source.exec(read(built, file)) ?? [];
    if (lock.includes(`name = "${name}"\nversion = "${version}"`)) crates.set(name, folder);
  }
  return crates;
}

/** All that its licence files say, but for titles, Lucide's list of icons and the Apache option. */
function paragraphsOf(folder) {
  const files = readdirSync(folder).filter((file) => /^licen[cs]e(?!.apache)/i.test(file));
  return files
    .flatMap((file) => read(folder, file).split(/\n\s*\n/))
    .filter((each) => /Copyright|copyright/.test(each) || each.length > 70)
    .filter((each) => !each.startsWith("airplay, "));
}

const npm = (name) => [name, ...paragraphsOf(join("node_modules", name))];
const crate = (name) => [name, ...paragraphsOf(compiledCrates().get(name))];

/** Inside prebuilt wasm, so no package has a file for them. */
const RUST = ["The Rust Project Developers", "Amanieu d'Antras", "1991-2024 Unicode, Inc."];
const EMSCRIPTEN = ["Emscripten authors", "Rich Felker", "Sun Microsystems", "Developed at SunPro"];
const MICROPYTHON = [
  ...["Damien P. George", "micropython-lib contributors", "Simon Tatham"],
  ...["Russ Cox", "Neither the name of Google, Inc."],
  ...["Joergen Ibsen", "The origin of this software must not be misrepresented"],
  ...["Lance Ellinghouse", "PSF hereby grants Licensee"],
];
const OWN = paragraphsOf(".");

function everything() {
  const packages = importedPackages().filter((name) => !name.startsWith("@micropython/"));
  const crates = [...compiledCrates().keys()];
  expect(packages).toEqual(expect.arrayContaining(["lit", "@codemirror/view", "gifenc"]));
  expect(crates).toEqual(expect.arrayContaining(["talc", "chardetng", "serde_core"]));
  return [packages.map(npm), crates.map(crate), OWN, RUST, EMSCRIPTEN, MICROPYTHON].flat(2);
}

function expectNotices(file, notices) {
  const held = words(String(file));
  expect(notices.filter((notice) => !held.includes(words(notice)))).toEqual([]);
}

for (const [name, link, save] of [
  ["the one-file page", "disks=4", ["Share", "File", "Download as one HTML file"]],
  ["a homework file", "view=practice&activity=homework", ["Save as a file"]],
]) {
  test(`${name} has every notice, and so has a copy saved from it`, async ({
    page,
    open,
    site,
  }) => {
    async function copy() {
      for (const step of save.slice(0, -1)) await press(page, step);
      return saved(page, () => press(page, save.at(-1)));
    }
    await open(link);
    const body = await copy();
    expectNotices(body, everything());
    site.pages.set("copy.html", { body });
    await page.goto(`${site.url}copy.html#${link}`);
    expectNotices(await copy(), everything());
  });
}

for (const file of ["hanoi-offline.html", "licences.txt"])
  test(`${file} has every notice`, () => expectNotices(read("dist", file), everything()));

const core = () => [RUST, ["talc", "serde", "wasm-bindgen", "unicode-ident"].map(crate)];
for (const [file, notices] of Object.entries({
  "hanoi.js": () => [core(), ["lit", "lit-html", "lucide", "papaparse"].map(npm)],
  "hanoi-node.mjs": core,
  "hanoi-encodings.js": () => [RUST, ["chardetng", "encoding_rs", "memchr"].map(crate)],
  "hanoi-compiler.js": () => [RUST, ["logos", "num-bigint", "libm"].map(crate)],
  "hanoi-editor.js": () => ["@codemirror/view", "@lezer/python", "crelt", "style-mod"].map(npm),
  "hanoi-zip.js": () => [npm("@zip.js/zip.js")],
  "hanoi-figures.js": () => [npm("gifenc"), "Miller Cy Chan"],
  "hanoi-javascript.js": () => [
    EMSCRIPTEN,
    ["@jitl/quickjs-wasmfile-release-sync", "acorn"].map(npm),
  ],
  "hanoi-python.js": () => [EMSCRIPTEN, MICROPYTHON, npm("@lezer/python")],
})) {
  test(`${file} has its own notices, and the MIT terms once`, () => {
    const script = read("dist", file);
    expectNotices(script, [OWN, notices()].flat(Infinity));
    expect(script.match(/obtaining a copy of this software/g)).toHaveLength(1);
  });
}

test("hanoi.js has no notice of a macro, or of another script's libraries", () => {
  const others = /serde_derive|proc-macro2|chardetng|Haverbeke|Bellard|Damien/g;
  expect(read("dist/hanoi.js").match(others)).toBeNull();
});
