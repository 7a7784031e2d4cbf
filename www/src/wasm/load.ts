// One wasm instance serves every element on the page.

import { initSync } from "#bindings";
import packed from "#build/hanoi-wasm_bg.wasm";
import { inflate } from "./inflate";

let bytes: Uint8Array<ArrayBuffer> | undefined;

/** For a worker's own instance; `undefined` until the wasm is ready. */
export const wasmBytes = (): typeof bytes => bytes;

export const ready: Promise<void> = (async () => {
  const inflated = await inflate(packed);
  initSync({ module: await WebAssembly.compile(inflated) });
  bytes = inflated;
})();

// Elements explain a failure on screen, so it is handled even if no script waits for it.
ready.catch(() => {});
