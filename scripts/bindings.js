// Takes the wasm and its bindings out of the staging folder, to where the source imports them from.

import { execFile } from "node:child_process";
import { copyFile, mkdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";

export const staged = (name) => join(process.env.TRUNK_STAGING_DIR, name);
export const kept = (name) => join(".build", name);

/** Trunk would download its own wasm-opt, which fails offline. It takes seconds, so not twice. */
async function shrinkWasm(wasm) {
  const [now, before] = [staged(wasm), kept(`unshrunk-${wasm}`)];
  if ((await readFile(now)).equals(await readFile(before).catch(() => Buffer.of()))) return;
  await rm(before, { force: true });
  // Stripping takes the list of features out of the file. These are Rust's, and Safari 16.4 has them.
  const features = "bulk-memory nontrapping-float-to-int sign-ext reference-types multivalue";
  const enabled = features.split(" ").map((name) => `--enable-${name}`);
  // The lowest kilobyte is the far end of Rust's stack, so small offsets can be folded into loads.
  const passes = ["-Oz", "--low-memory-unused", "--strip-debug", "--strip-producers"];
  const options = [...passes, ...enabled, now, "-o", kept(wasm)];
  await promisify(execFile)(process.execPath, ["node_modules/binaryen/bin/wasm-opt", ...options]);
  await copyFile(now, before);
}

async function takeCrate(crate) {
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

export async function takeBindings() {
  await Promise.all(["hanoi-wasm", "hanoi-encoding", "hanoi-vm-wasm"].map(takeCrate));
}
