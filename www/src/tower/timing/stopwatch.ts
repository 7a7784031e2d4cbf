import { expectedChecksum, type Timed } from "#bindings";
import { openWorker } from "../../wasm/worker/open";
import type { Job } from "../../wasm/worker/protocol";
import type { Stopwatch } from "./measure";

const SLOWEST_WRITES_A_SECOND = 10_000;

/** Starts a worker that times jobs until `signal` ends it. */
export async function openStopwatch(signal: AbortSignal): Promise<Stopwatch> {
  const ask = await openWorker(signal);
  let hidings = 0;
  let longest = 0;
  let wake = (): void => {};
  const onVisibility = (): void => {
    hidings += 1;
    wake();
  };
  document.addEventListener("visibilitychange", onVisibility, { signal });
  signal.addEventListener("abort", onVisibility);

  /** A hidden tab is throttled, so a sample that saw one is taken again when the tab is back. */
  async function timeInSight(job: Job): Promise<Timed> {
    for (;;) {
      while (document.hidden) {
        signal.throwIfAborted();
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
      const before = hidings;
      // A sweep only doubles its samples, but a comparison may start at its largest size.
      const written = job.series === "textEach" ? 2 ** job.disks / SLOWEST_WRITES_A_SECOND : 0;
      const timed = await ask<Timed>(job, 8 * longest + written);
      longest = Math.max(longest, timed.milliseconds / 1000);
      if (hidings === before) return timed;
    }
  }

  return {
    tick: await ask<number>({ tick: true }),
    async time(job) {
      const { milliseconds, checksum } = await timeInSight(job);
      if (checksum !== Math.imul(expectedChecksum(job.disks), job.repeats) >>> 0) {
        throw new Error(`wrong checksum: ${job.series}, ${job.disks} disks`);
      }
      return milliseconds;
    },
  };
}
