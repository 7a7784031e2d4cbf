import source from "text:./index.ts";
import { wasmBytes } from "../load";
import type { Reply, Request } from "./protocol";

export class WorkerBlocked extends Error {}
export class WorkerDied extends Error {}

/** For any question, even on a slow phone. */
const LEAST_PATIENCE = 10;
/** A browser reports the breach of a policy apart from the error that it causes. */
const REPORT_MS = 100;

/** One question at a time. `seconds` is how much longer than usual the answer may take. */
export type Ask = <T>(request: Request, seconds?: number) => Promise<T>;

let url: string | undefined;

/** Starts a worker with its own wasm, which lives until `signal` ends it. */
export async function openWorker(signal: AbortSignal): Promise<Ask> {
  url ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  let worker: Worker | undefined;
  let isBlocked = false;
  let fail: (reason: unknown) => void = () => {};
  const onViolation = ({ blockedURI }: SecurityPolicyViolationEvent): void => {
    isBlocked ||= blockedURI.startsWith("blob");
  };
  document.addEventListener("securitypolicyviolation", onViolation, { signal });
  const died = (): unknown =>
    setTimeout(() => fail(isBlocked ? new WorkerBlocked() : new WorkerDied()), REPORT_MS);
  try {
    worker = new Worker(url);
    worker.onerror = (event) => {
      // It is reported here, and is no error of the host's page.
      event.preventDefault();
      died();
    };
  } catch {
    died();
  }
  signal.addEventListener("abort", () => {
    worker?.terminate();
    fail(signal.reason);
  });

  function ask<T>(request: Request, seconds = 0): Promise<T> {
    signal.throwIfAborted();
    // A worker that is killed says nothing. Ticks are counted, since a tab may sleep for hours.
    let left = LEAST_PATIENCE + seconds;
    const watch = setInterval(() => --left < 0 && fail(new WorkerDied()), 1000);
    return new Promise<T>((resolve, reject) => {
      fail = reject;
      if (!worker) return;
      worker.onmessage = ({ data }: MessageEvent<Reply>) =>
        "value" in data ? resolve(data.value as T) : reject(new Error(data.error));
      worker.postMessage(request);
    }).finally(() => clearInterval(watch));
  }

  await ask({ wasm: wasmBytes() });
  return ask;
}
