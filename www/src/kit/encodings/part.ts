// Tells a file's encoding. The browser does the decoding.

import { encodingOf, initSync } from "#build/hanoi-encoding.js";
import packed from "#build/hanoi-encoding_bg.wasm";
import { inflate } from "../../wasm/inflate";

export const detector: Promise<typeof encodingOf> = (async () => {
  initSync({ module: await WebAssembly.compile(await inflate(packed)) });
  return encodingOf;
})();
