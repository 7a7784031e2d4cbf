import source from "text:./index.ts";
import { wasmBytes } from "../load";
import type { Reply, Request } from "./protocol";

export class WorkerBlocked extends Error {}

/** One question at a time. */
export type Ask = <T>(request: Request) => Promise<T>;

let url: string | undefined;

/** Starts a worker with its own wasm, which lives until `signal` ends it. */
export async function openWorker(signal: AbortSignal): Promise<Ask> {
  url ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  let worker: Worker;
  try {
    worker = new Worker(url);
  } catch (error) {
    throw new WorkerBlocked(String(error));
  }
  let fail: (reason: unknown) => void = () => {};
  signal.addEventListener("abort", () => {
    worker.terminate();
    fail(signal.reason);
  });
  // The worker answers for its own errors, so this one means that it was never allowed to start.
  worker.onerror = () => fail(new WorkerBlocked());

  function ask<T>(request: Request): Promise<T> {
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      fail = reject;
      worker.onmessage = ({ data }: MessageEvent<Reply>) =>
        "value" in data ? resolve(data.value as T) : reject(new Error(data.error));
      worker.postMessage(request);
    });
  }

  await ask({ wasm: wasmBytes() });
  return ask;
}
