// How the source is bundled, for the product, the tests and the benchmarks alike.

import { readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { zlibAsync } from "@gfx/zopfli";
import { build } from "esbuild";
import { compress } from "lzma1";
import { kept } from "./bindings.js";
import { rebuiltMicropython } from "./micropython.js";

const basics = {
  bundle: true,
  minify: process.env.TRUNK_PROFILE === "release",
  target: ["es2022", "safari16.4"],
  define: {
    // The bindings read this only to fetch the wasm, which is bundled instead.
    "import.meta.url": '""',
    // Or Papa Parse would hand itself to a host page's RequireJS, as on Moodle, and not to us.
    "define.amd": "false",
  },
  loader: { ".html": "text", ".py": "text" },
  // scripts/licences.js gathers them instead.
  legalComments: "none",
  logLevel: "warning",
};

/** `import source from "text:./file"` gives that script or style sheet, bundled, as a string. */
const bundledText = {
  name: "bundled-text",
  setup(outer) {
    outer.onResolve({ filter: /^text:/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.slice("text:".length)),
      namespace: "text",
    }));
    outer.onLoad({ filter: /./, namespace: "text" }, async ({ path }) => ({
      contents: await bundle({ entryPoints: [path] }),
      loader: "text",
    }));
  },
};

/** Packing takes seconds, so not twice. */
async function packed(path, format, pack) {
  const wasm = await readFile(path);
  const [unpacked, result] = [
    kept(`${basename(path)}.un${format}`),
    kept(`${basename(path)}.${format}`),
  ];
  if (!wasm.equals(await readFile(unpacked).catch(() => Buffer.of()))) {
    await writeFile(result, await pack(wasm));
    await writeFile(unpacked, wasm);
  }
  return readFile(result);
}

/** Zopfli packs 5% tighter than zlib. */
const deflated = (path) => packed(path, "zlib", (wasm) => zlibAsync(wasm, { numiterations: 3 }));

/** Base64 hides a wasm file's patterns from a server's gzip, so it is deflated first. */
const deflatedWasm = {
  name: "deflated-wasm",
  setup(outer) {
    outer.onLoad({ filter: /\.wasm$/ }, async ({ path }) => ({
      contents: await deflated(basename(path) === "micropython.wasm" ? rebuiltMicropython() : path),
      loader: "binary",
    }));
  },
};

/** A sixth smaller than deflated, but slower to unpack: for wasm that is large and unpacked once. */
const lzmaWasm = {
  name: "lzma-wasm",
  setup(outer) {
    outer.onLoad({ filter: /hanoi-vm-wasm_bg\.wasm$/ }, async ({ path }) => ({
      contents: await packed(path, "lzma", (wasm) => compress(wasm, 7)),
      loader: "binary",
    }));
  },
};

/** Every file that has gone into a bundle. */
export const inputs = new Set();

/** One entry point as one string. It is ASCII, so it runs on a page of any encoding. */
export async function bundle({ plugins = [], stamps = {}, ...options }) {
  const all = [...plugins, bundledText, lzmaWasm, deflatedWasm];
  const { outputFiles, metafile } = await build({
    ...basics,
    define: { ...basics.define, PART_STAMPS: JSON.stringify(stamps) },
    plugins: all,
    write: false,
    metafile: true,
    ...options,
  });
  for (const path of Object.keys(metafile.inputs)) inputs.add(path);
  // esbuild leaves regular expressions and tagged templates as they were written.
  return ascii(outputFiles[0].text);
}

export function ascii(code) {
  const escaped = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return code.replace(/[\x80-\uffff]/g, escaped);
}
