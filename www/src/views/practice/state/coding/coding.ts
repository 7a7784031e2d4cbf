import type { Loose } from "../../../../kit/storage";
import { type Runnable, runnableOr } from "../../../../languages";
import { ENGINE_DIED, LIMITS } from "../../../../languages/run";
import type { Model } from "../../../../tower/model";
import type { TowerPlayer } from "../../../../tower/player";
import { type Advice, adviceOn } from "../../../../tower/run/advice";
import { type Attempt, attempt, TELLING_SIZE } from "../../../../tower/run/attempt";
import { recordedTrace } from "../../../../tower/run/trace";
import { type Activity, type Finding, POINTS } from "../activity";
import { Background, type Runs, SEED } from "../runs";
import { type Failure, firstFailure, misconceptionOf, type Program } from "./judge";
import { Sources } from "./sources";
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
  readonly sources: Sources;
  /** Of the latest run, if the program has not changed since. The run on the pegs comes later. */
  result:
    | { failure: Failure | undefined; shown?: Attempt & Advice & { player: TowerPlayer } }
    | undefined;
  findings: Finding[] = [{ is: "unanswered" }];
  readonly background = new Background();
  #hasPassed = false;

  constructor(
    readonly task: CodingTask,
    private readonly model: Model,
  ) {
    const starterIn = (language: Runnable): string =>
      starterFor(task.variant, task.mistake, language, {
        order: model.settings.order,
        strings: model.strings,
      });
    this.sources = new Sources(runnableOr(model.settings.code), starterIn);
  }

  get isTooLong(): boolean {
    return this.sources.text.length > LIMITS.source;
  }

  get answer(): Partial<Program> {
    return this.sources.written ?? { language: this.sources.language };
  }

  get draft(): Loose {
    return this.sources.draft;
  }

  get isBegun(): boolean {
    return this.sources.written !== undefined || this.sources.cleared !== undefined;
  }

  get points(): number {
    return this.#hasPassed ? POINTS : 0;
  }

  get board(): TowerPlayer | undefined {
    return this.result?.shown?.player;
  }

  restore(answer: unknown): boolean {
    return this.sources.restore(Object(answer));
  }

  believe(points: number): void {
    this.#hasPassed = points === POINTS;
  }

  choose(language: Runnable): void {
    this.sources.choose(language);
    this.#forget();
  }

  edit(source: string): void {
    this.sources.edit(source);
    this.#forget();
  }

  restart(): void {
    this.sources.restart();
    this.#forget();
  }

  bringBack(): void {
    this.sources.bringBack();
    this.#forget();
  }

  /** Goes back to a program that has passed. */
  returnTo(program: Program): void {
    this.sources.replace(program);
    this.#forget();
    this.#hasPassed = true;
  }

  /** Runs every size, and then shows the smallest that is wrong. `judged` is called between the two. */
  run(judged: () => void): Promise<void> {
    const { model } = this;
    const { text: source, language } = this.sources;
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
      // Advice on the recursion would give the task away. A slip in the language is another matter.
      const advice =
        "message" in made.run.ending ? await adviceOn(bench, made, language) : { repairs: [] };
      signal.throwIfAborted();
      const trace = recordedTrace(made, settings);
      const player = model.playerOf({ ...trace, names: trace.names ?? [...variant.names] });
      if (failure) player.seek(player.trace.lastStep);
      this.result = { failure, shown: { ...made, ...advice, player } };
    });
  }

  async mark(runs: Runs): Promise<void> {
    const program = this.sources.written;
    if (!program) return;
    const is = this.isTooLong
      ? "noStart"
      : await runs.once([program, this.task], () => this.#findingOn(runs, program));
    this.findings = [{ is }];
    this.#hasPassed = is === "right";
  }

  cancel(): void {
    this.background.cancel();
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
    this.result = undefined;
    this.#hasPassed = false;
  }
}
