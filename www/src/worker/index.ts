// The timing worker. It is bundled into a string, so that it starts from a file or a sandbox too.

import { initSync, timeInWasm, WasmMethod } from "#bindings";
import { timeRecursion, timeText } from "./javascript";
import type { Job, Reply, Request, Timed } from "./protocol";

function time({ series, disks, repeats }: Job): Timed | Promise<Timed> {
  switch (series) {
    case "wasm":
      return timeInWasm(WasmMethod.Recursion, disks, repeats);
    case "bits":
      return timeInWasm(WasmMethod.Bits, disks, repeats);
    case "blocks":
      return timeInWasm(WasmMethod.Blocks, disks, repeats);
    case "javascript":
      return timeRecursion(disks, repeats);
    case "textEach":
    case "textBuffer":
      return timeText(disks, repeats, series === "textEach");
  }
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

async function answer(request: Request): Promise<number | Timed> {
  if (!("wasm" in request)) return time(request);
  initSync({ module: request.wasm as BufferSource });
  return timerTick();
}

self.onmessage = ({ data }: MessageEvent<Request>): void => {
  answer(data).then(
    (value) => postMessage({ value } satisfies Reply),
    (error) => postMessage({ error: String(error) } satisfies Reply),
  );
};
