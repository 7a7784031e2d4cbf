import source from "text:../../worker/index.ts";
import { expectedChecksum } from "#bindings";
import { wasmBytes } from "../../wasm/load";
import type { Job, Reply, Request, Timed } from "../../worker/protocol";
import type { Stopwatch } from "./measure";

export class WorkerBlocked extends Error {}

let url: string | undefined;

/** Starts a worker that times jobs until `signal` ends it. */
export async function openStopwatch(signal: AbortSignal): Promise<Stopwatch> {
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

  let hidings = 0;
  let wake = (): void => {};
  const onVisibility = (): void => {
    hidings += 1;
    wake();
  };
  document.addEventListener("visibilitychange", onVisibility, { signal });

  /** A hidden tab is throttled, so a sample that saw one is taken again when the tab is back. */
  async function timeInSight(job: Job): Promise<Timed> {
    for (;;) {
      while (document.hidden) {
        await new Promise<void>((resolve, reject) => {
          [wake, fail] = [resolve, reject];
        });
      }
      const before = hidings;
      const timed = await ask<Timed>(job);
      if (hidings === before) return timed;
    }
  }

  return {
    tick: await ask<number>({ wasm: wasmBytes() }),
    async time(job) {
      const { milliseconds, checksum } = await timeInSight(job);
      if (checksum !== Math.imul(expectedChecksum(job.disks), job.repeats) >>> 0) {
        throw new Error(`wrong checksum: ${job.series}, ${job.disks} disks`);
      }
      return milliseconds;
    },
  };
}
