import { type Loose, textIn } from "../../../../kit/storage";
import { RUNNABLE, type Runnable } from "../../../../languages";
import { ENGINE_DIED, LIMITS } from "../../../../languages/run";
import type { Model } from "../../../../tower/model";
import type { TowerPlayer } from "../../../../tower/player";
import { type Attempt, attempt, TELLING_SIZE } from "../../../../tower/run/attempt";
import { recordedTrace } from "../../../../tower/run/trace";
import { type Activity, type Finding, POINTS } from "../activity";
import { Background, type Runs, SEED } from "../runs";
import { type Failure, firstFailure, misconceptionOf, type Program } from "./judge";
import { type Plan, starterFor } from "./starter";
import type { Variant } from "./variant";

export interface CodingTask {
  variant: Variant;
  /** It must be right for every size up to this. */
  disks: number;
  /** What is planted in the program that is given. With none, the student writes it all. */
  mistake?: Partial<Plan>;
}

/** A program to write or to mend, in the language that the student likes. */
export class Coding implements Activity {
  language: Runnable;
  /** Of the latest run, if the program has not changed since. The run on the pegs comes later. */
  result: { failure: Failure | undefined; shown?: Attempt & { player: TowerPlayer } } | undefined;
  findings: Finding[] = [{ is: "unanswered" }];
  /** Takes back a fresh start. */
  undo: (() => void) | undefined;
  readonly background = new Background();
  /** Only those that are no longer as they were given. */
  #sources: Partial<Record<Runnable, string>> = {};
  #hasPassed = false;

  constructor(
    readonly task: CodingTask,
    private readonly model: Model,
  ) {
    this.language = RUNNABLE.find((name) => name === model.settings.code) ?? "python";
  }

  get source(): string {
    return this.#sources[this.language] ?? this.#starter;
  }

  get isChanged(): boolean {
    return this.language in this.#sources;
  }

  get isTooLong(): boolean {
    return this.source.length > LIMITS.source;
  }

  get answer(): Loose {
    return { language: this.language, source: this.#sources[this.language] };
  }

  get draft(): Loose {
    const { [this.language]: _, ...others } = this.#sources;
    return Object.keys(others).length > 0 ? { ...this.answer, others } : this.answer;
  }

  get isBegun(): boolean {
    return Object.keys(this.#sources).length > 0;
  }

  get points(): number {
    return this.#hasPassed ? POINTS : 0;
  }

  get board(): TowerPlayer | undefined {
    return this.result?.shown?.player;
  }

  restore(answer: unknown): boolean {
    const { language: name, source, others } = Object(answer) as Loose;
    const language = RUNNABLE.find((each) => each === name);
    if (!language || (source !== undefined && typeof source !== "string")) return false;
    const all: Loose = { ...Object(others), [language]: source };
    const given = RUNNABLE.filter((each) => all[each] !== undefined);
    this.#sources = Object.fromEntries(given.map((each) => [each, textIn(all[each])]));
    this.language = language;
    return true;
  }

  believe(points: number): void {
    this.#hasPassed = points === POINTS;
  }

  choose(language: Runnable): void {
    this.language = language;
    this.#forget();
  }

  edit(source: string): void {
    if (source === this.#starter) delete this.#sources[this.language];
    else this.#sources[this.language] = source;
    this.#forget();
  }

  restart(): void {
    const { source } = this;
    this.edit(this.#starter);
    this.undo = () => this.edit(source);
  }

  /** Runs every size, and then shows the smallest that is wrong. `judged` is called between the two. */
  run(judged: () => void): Promise<void> {
    const { model, source, language } = this;
    const { variant, disks: most } = this.task;
    this.result = undefined;
    return this.background.start(async (runs) => {
      const failure = await firstFailure(runs, { language, source }, variant, most);
      const { signal } = runs;
      signal.throwIfAborted();
      this.result = { failure };
      this.#hasPassed = !failure;
      judged();
      const { from, to, rule } = variant;
      const settings = { ...model.settings, pegs: 3, rule, to };
      const bench = { engine: await runs.engineFor(language), settings, from, signal, seed: SEED };
      const made = await attempt(bench, { source, disks: failure?.disks ?? TELLING_SIZE });
      signal.throwIfAborted();
      const trace = recordedTrace(made, settings);
      const player = model.playerOf({ ...trace, names: trace.names ?? [...variant.names] });
      if (failure) player.seek(player.trace.lastStep);
      this.result = { failure, shown: { ...made, player } };
    });
  }

  async mark(runs: Runs): Promise<void> {
    if (!this.isChanged) return;
    const program = { language: this.language, source: this.source };
    const is = this.isTooLong
      ? "noStart"
      : await runs.once([program, this.task], () => this.#findingOn(runs, program));
    this.findings = [{ is }];
    this.#hasPassed = is === "right";
  }

  cancel(): void {
    this.background.cancel();
  }

  get #starter(): string {
    const { variant, mistake } = this.task;
    const { settings, strings } = this.model;
    return starterFor(variant, mistake, this.language, { order: settings.order, strings });
  }

  /** A worker may die by chance. If it does so twice, the program is what kills it. */
  async #findingOn(runs: Runs, program: Program, mayRetry = true): Promise<Finding["is"]> {
    const { variant, disks } = this.task;
    try {
      const failure = await firstFailure(runs, program, variant, disks);
      return failure ? await misconceptionOf(runs, program, variant, failure) : "right";
    } catch (error) {
      if ((error as Error).name !== ENGINE_DIED) throw error;
      if (mayRetry) return this.#findingOn(runs, program, false);
      // This rejects if the engine runs nothing at all, and then nobody is to blame.
      await runs.run(program.language, { source: "", traced: false });
      return "crash";
    }
  }

  #forget(): void {
    this.cancel();
    this.result = this.undo = undefined;
    this.#hasPassed = false;
  }
}
