// The page's side of an engine, whatever the language.

import { type Engine, type Job, LIMITS, limitsOf, type Run } from "../run";
import { openSandbox, type Sandbox } from "./frame";
import type { Progress } from "./protocol";

/** The worker keeps time itself. This is for one that is stuck inside a single operation. */
const GRACE_MS = 1500;

function unlessAborted<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

function gather(
  port: MessagePort,
  job: Job,
  signal: AbortSignal,
  reached: (line: number) => void,
): Promise<Run> {
  const untold = { output: "", traceCut: false, calls: 0, usedDisks: false };
  let run: Run = { ...untold, events: [], asides: [], ending: { kind: "time", line: undefined } };
  let timer: number | undefined;
  const ended = new Promise<Run>((resolve) => {
    timer = setTimeout(() => resolve(run), limitsOf(job).seconds * 1000 + GRACE_MS);
    port.onmessage = ({ data: { line, ...news } }: MessageEvent<Progress>) => {
      const { events, asides, output } = run;
      if (line) reached(line);
      // One print statement may write several times.
      if (events.at(-1)?.kind === "print" && news.events[0]?.kind === "print") events.pop();
      for (const event of news.events) events.push(event);
      for (const place of news.asides) asides.push(place);
      const ending = news.ending ?? { kind: "time", line };
      run = { ...news, events, asides, output: output + news.output, ending };
      if (news.ending) resolve(run);
    };
    port.postMessage(job);
  });
  return unlessAborted(ended, signal).finally(() => clearTimeout(timer));
}

export function engine(worker: string, wasm: Uint8Array<ArrayBuffer>): Engine {
  let sandbox: Sandbox | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let line: number | undefined;
  const unfinished = new Set<AbortController>();

  async function runNow(job: Job, signal: AbortSignal): Promise<Run> {
    signal.throwIfAborted();
    if (!sandbox?.isOpen()) sandbox = openSandbox(worker, wasm);
    const { port, ready, died, close } = sandbox;
    try {
      await unlessAborted(Promise.race([ready, died]), signal);
      const gathered = gather(port, job, signal, (reached) => {
        line = reached;
      });
      const run = await Promise.race([gathered, died]);
      // The worker may be stuck, or hold a great deal of memory.
      if (run.ending.kind === "memory" || (run.ending.kind === "time" && !run.traceCut)) close();
      return run;
    } catch (error) {
      close();
      throw error;
    }
  }

  return {
    get line() {
      return line;
    },
    async run(job, signal) {
      signal.throwIfAborted();
      if (job.source.length > LIMITS.source) {
        throw new RangeError(`a program can have at most ${LIMITS.source} characters`);
      }
      const own = new AbortController();
      const abort = (): void => own.abort(signal.reason);
      signal.addEventListener("abort", abort);
      unfinished.add(own);
      const turn = queue.then(() => runNow(job, own.signal));
      queue = turn.catch(() => {}).then(() => {});
      try {
        return await unlessAborted(turn, own.signal);
      } finally {
        signal.removeEventListener("abort", abort);
        unfinished.delete(own);
      }
    },
    stop() {
      for (const job of unfinished) job.abort();
      sandbox?.close();
    },
  };
}
