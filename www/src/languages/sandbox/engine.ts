// The page's side of an engine, whatever the language.

import { joined, type Tape } from "../../trace/tape";
import { type Engine, type Job, LIMITS, limitsOf, type Run, secondsFor } from "../run";
import { openSandbox } from "./frame";
import type { Progress } from "./protocol";
import type { Shelf } from "./shelf";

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
  const tapes: Tape[] = [];
  const untold = { output: "", traceCut: false, calls: 0, usedDisks: false, seconds: 0 };
  const stuck = { kind: "time", line: undefined } as const;
  let run: Omit<Run, "tape"> = { ...untold, written: {}, asides: [], ending: stuck };
  let timer: number | undefined;
  const ended = new Promise<Run>((resolve) => {
    const end = (): void => resolve({ ...run, tape: joined(tapes) });
    const deadline = performance.now() + secondsFor(job) * 1000;
    const watch = (): void => {
      clearTimeout(timer);
      timer = setTimeout(
        end,
        Math.min(limitsOf(job).seconds * 1000, deadline - performance.now()) + GRACE_MS,
      );
    };
    watch();
    port.onmessage = ({ data: { line, tape, ...news } }: MessageEvent<Progress>) => {
      const { asides, output } = run;
      if (line) reached(line);
      watch();
      tapes.push(tape);
      for (const place of news.asides) asides.push(place);
      const written = Object.assign(run.written, news.written);
      const ending = news.ending ?? { ...stuck, line };
      run = { ...news, written, asides, output: output + news.output, ending };
      if (news.ending) end();
    };
    port.postMessage(job);
  });
  return unlessAborted(ended, signal).finally(() => clearTimeout(timer));
}

interface Options {
  /** Goes to the worker with every job. */
  more?: object;
  /** Where the sandbox waits for the next engine. Without one it is closed. */
  shelf?: Shelf;
}

export function engine(
  worker: string,
  wasm: Uint8Array<ArrayBuffer>,
  { more, shelf }: Options = {},
): Engine {
  let sandbox = shelf?.take();
  let queue: Promise<unknown> = Promise.resolve();
  let line: number | undefined;
  const unfinished = new Set<AbortController>();

  async function runNow(job: Job, signal: AbortSignal): Promise<Run> {
    signal.throwIfAborted();
    const isUsed = sandbox?.isOpen();
    if (!sandbox || !isUsed) sandbox = openSandbox(worker, wasm);
    const { port, ready, died, close } = sandbox;
    try {
      await unlessAborted(Promise.race([ready, died]), signal);
      const gathered = gather(port, { ...job, ...more }, signal, (reached) => {
        line = reached;
      });
      const run = await Promise.race([gathered, died]);
      // The worker may be stuck, or hold a great deal of memory.
      if (run.ending.kind === "memory" || (run.ending.kind === "time" && !run.traceCut)) close();
      if (!run.overflowed || !isUsed) return run;
      // A browser optimises an interpreter that has been busy, which can make its frames twice as large.
      close();
      return await runNow(job, signal);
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
      if (Math.max(job.source.length, job.input?.length ?? 0) > LIMITS.source) {
        throw new RangeError(
          `a program, and its input, can have at most ${LIMITS.source} characters`,
        );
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
      if (sandbox && shelf && unfinished.size === 0) shelf.put(sandbox);
      else sandbox?.close();
      sandbox = undefined;
    },
  };
}
