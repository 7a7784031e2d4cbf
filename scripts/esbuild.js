// How the source is bundled, for the product, the tests and the benchmarks alike.

import { readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { inflateSync } from "node:zlib";
import { zlibAsync } from "@gfx/zopfli";
import { build } from "esbuild";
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

/** Zopfli packs 5% tighter than zlib. It takes seconds, so not twice. */
async function deflated(path) {
  const [wasm, packed] = [await readFile(path), kept(`${basename(path)}.zlib`)];
  const before = await readFile(packed)
    .then(inflateSync)
    .catch(() => undefined);
  if (!before?.equals(wasm)) await writeFile(packed, await zlibAsync(wasm, { numiterations: 3 }));
  return readFile(packed);
}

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

/** Every file that has gone into a bundle. */
export const inputs = new Set();

/** One entry point as one string. It is ASCII, so it runs on a page of any encoding. */
export async function bundle({ plugins = [], stamps = {}, ...options }) {
  const all = [...plugins, bundledText, deflatedWasm];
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
