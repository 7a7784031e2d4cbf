// The worker that times and checks. It is bundled into a string, so that it starts from a file or a sandbox too.

import { checkText, initSync, type Timed, timeInWasm, WasmMethod } from "#bindings";
import { timeRecursion, timeText } from "./javascript";
import type { Job, Reply, Request } from "./protocol";

const IN_WASM = { wasm: WasmMethod.Recursion, bits: WasmMethod.Bits, blocks: WasmMethod.Blocks };

function time({ series, disks, repeats }: Job): Timed | Promise<Timed> {
  if (series === "javascript") return timeRecursion(disks, repeats);
  if (series === "textEach" || series === "textBuffer")
    return timeText(disks, repeats, series === "textEach");
  return timeInWasm(IN_WASM[series], disks, repeats);
}

/** The smallest step that the clock is seen to take. */
function timerTick(): number {
  const steps = Array.from({ length: 5 }, () => {
    const start = performance.now();
    let now = start;
    while (now === start) now = performance.now();
    return now - start;
  });
  return Math.min(...steps);
}

async function answer(request: Request): Promise<unknown> {
  if ("tick" in request) return timerTick();
  if ("series" in request) return time(request);
  if ("wasm" in request) return Boolean(initSync({ module: request.wasm as BufferSource }));
  const { output, encoding, options } = request;
  const [bytes, decoder] = [new Uint8Array(await output.arrayBuffer()), new TextDecoder(encoding)];
  // Most large files are UTF-8 already, and need not become a string.
  const isUtf8 = decoder.encoding === "utf-8";
  return checkText(isUtf8 ? bytes : new TextEncoder().encode(decoder.decode(bytes)), options);
}

/** Arrays are handed over, because copying millions of moves would stall the page. */
const buffersOf = (value: unknown): Transferable[] =>
  Array.isArray(value) ? value.filter(ArrayBuffer.isView).map(({ buffer }) => buffer) : [];

self.onmessage = ({ data }: MessageEvent<Request>): void => {
  answer(data).then(
    (value) => postMessage({ value } satisfies Reply, { transfer: buffersOf(value) }),
    (error) => postMessage({ error: String(error) } satisfies Reply),
  );
};
