// Trunk's post-build hook: turns the wasm that Trunk staged, and www/src, into the files of dist/.

import { execFileSync } from "node:child_process";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle } from "./esbuild.js";

const staged = (name) => join(process.env.TRUNK_STAGING_DIR, name);
const kept = (name) => join(".build", name);
const WASM = "hanoi-wasm_bg.wasm";

/** Trunk would download its own wasm-opt, which fails offline. It takes seconds, so not twice. */
async function shrinkWasm() {
  const [now, before] = [staged(WASM), kept("unshrunk.wasm")];
  if ((await readFile(now)).equals(await readFile(before).catch(() => Buffer.of()))) return;
  await rm(before, { force: true });
  const options = ["-Os", "--strip-debug", "--strip-producers", now, "-o", kept(WASM)];
  execFileSync(process.execPath, ["node_modules/binaryen/bin/wasm-opt", ...options]);
  await copyFile(now, before);
}

async function takeBindings() {
  await mkdir(kept(""), { recursive: true });
  await shrinkWasm();
  await rm(staged(WASM));
  for (const name of ["hanoi-wasm.js", "hanoi-wasm.d.ts"]) {
    await copyFile(staged(name), kept(name));
    await rm(staged(name));
  }
}

await takeBindings();
await writeFile(staged("hanoi.js"), await bundle({ entryPoints: ["www/src/index.ts"] }));
const page = await readFile(staged("index.html"), "utf8");
await writeFile(staged("index.html"), page.replace(/\s*<link data-trunk[^>]*>/g, ""));
