// Trunk's post-build hook: turns the wasm that Trunk staged, and www/src, into the files of dist/.

import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { deflateSync } from "node:zlib";
import { build } from "esbuild";

const staging = process.env.TRUNK_STAGING_DIR;
const bindings = resolve(".build");

const shared = {
  bundle: true,
  minify: process.env.TRUNK_PROFILE === "release",
  target: ["es2022", "safari16.4"],
  // The bindings read this only to fetch the wasm, which is bundled instead.
  define: { "import.meta.url": '""' },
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
    outer.onLoad({ filter: /./, namespace: "text" }, async ({ path }) => {
      const inner = await build({ ...shared, entryPoints: [path], write: false });
      return { contents: inner.outputFiles[0].text, loader: "text" };
    });
  },
};

/** Base64 hides a wasm file's patterns from a server's gzip, so it is deflated first. */
const deflatedWasm = {
  name: "deflated-wasm",
  setup(outer) {
    outer.onLoad({ filter: /\.wasm$/ }, async ({ path }) => ({
      contents: deflateSync(await readFile(path), { level: 9 }),
      loader: "binary",
    }));
  },
};

async function takeBindings() {
  await mkdir(bindings, { recursive: true });
  for (const name of ["hanoi-wasm.js", "hanoi-wasm.d.ts", "hanoi-wasm_bg.wasm"]) {
    await copyFile(join(staging, name), join(bindings, name));
    await rm(join(staging, name));
  }
}

async function writePage() {
  const path = join(staging, "index.html");
  const page = await readFile(path, "utf8");
  await writeFile(path, page.replace(/\s*<link data-trunk[^>]*>/g, ""));
}

await takeBindings();
await build({
  ...shared,
  plugins: [bundledText, deflatedWasm],
  entryPoints: ["www/src/index.ts"],
  outfile: join(staging, "hanoi.js"),
});
await writePage();
