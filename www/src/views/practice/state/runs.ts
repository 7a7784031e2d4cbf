// Running programs in the background.

import type { Runnable } from "../../../languages";
import { startEngine } from "../../../languages/engines";
import type { Engine, Job, Run } from "../../../languages/run";

/** A student and their teacher must get the same run of a program that draws random numbers. */
export const SEED = 1;

/** The runs of one piece of work, which share their engines. */
export class Runs {
  readonly #engines = new Map<Runnable, Engine>();
  readonly #known = new Map<string, Promise<unknown>>();

  constructor(readonly signal: AbortSignal) {}

  async engineFor(language: Runnable): Promise<Engine> {
    const engine = this.#engines.get(language) ?? (await startEngine(language));
    this.#engines.set(language, engine);
    return engine;
  }

  async run(language: Runnable, job: Job): Promise<Run> {
    return (await this.engineFor(language)).run({ seed: SEED, ...job }, this.signal);
  }

  /** For what many students have in common. */
  once<T>(key: unknown, make: () => Promise<T>): Promise<T> {
    const text = JSON.stringify(key);
    if (!this.#known.has(text)) this.#known.set(text, make());
    return this.#known.get(text) as Promise<T>;
  }

  stop(): void {
    for (const engine of this.#engines.values()) engine.stop();
  }
}

/** Does one piece of work at a time. */
export class Background {
  /** Why the latest could not be done. */
  trouble: Error | undefined;
  #job: AbortController | undefined;

  get busy(): boolean {
    return this.#job !== undefined;
  }

  /** It neither runs, nor waits for the user to try again. */
  get isIdle(): boolean {
    return !this.busy && !this.trouble;
  }

  async start(work: (runs: Runs) => Promise<void>): Promise<void> {
    this.cancel();
    const job = new AbortController();
    const runs = new Runs(job.signal);
    this.#job = job;
    try {
      await work(runs);
    } catch (error) {
      if (!job.signal.aborted)
        this.trouble = error instanceof Error ? error : new Error(String(error));
    }
    runs.stop();
    job.abort();
    if (this.#job === job) this.#job = undefined;
  }

  cancel(): void {
    this.#job?.abort();
    this.#job = this.trouble = undefined;
  }
}
