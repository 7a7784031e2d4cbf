import { maxDisks } from "#bindings";
import type { Report, RunOptions } from "../../public/types";
import { loadExtra } from "../../scripts/extras";
import { stringsFor } from "../../strings";
import { fullStrings } from "../../strings/full";
import { runReport } from "../../strings/run-report";
import { range } from "../numbers";
import type { Changed, Owner, Screen } from "../owner";
import type { Player } from "../player";
import { type Engine, LIMITS } from "../run";
import { type Attempt, attempt } from "./attempt";
import { Drafts } from "./drafts";
import { type Repair, repairsFor } from "./repair";
import { LANGUAGES, type Language, languageOf } from "./starters";
import { tracedTimeline } from "./trace";

export const TESTED_SIZES = range(0, 10);
/** Longer addresses are cut by some chat and mail programs. */
const LONGEST_LINKED = 4000;

export interface Trial {
  disks: number;
  verdict: Report["verdict"];
  calls: number;
  moves: number;
}

/** The Code view: a student's program, and its latest run or test. */
export class Code implements Screen {
  readonly drafts = new Drafts();
  /** A program that came with a link or from a script. It is the student's own once they edit it. */
  given: string | undefined;
  result: (Attempt & { player: Player; repairs: Repair[] }) | undefined;
  trials: Trial[] | undefined;
  /** Why nothing could be run. */
  refusal: "compiled" | "tooLong" | "fixedSize" | Error | undefined;
  #job: AbortController | undefined;

  constructor(private readonly owner: Owner) {
    this.follow(() => true);
  }

  get language(): Language {
    return this.owner.settings.code === "javascript" ? "javascript" : "python";
  }

  get source(): string {
    return this.given ?? this.drafts.of(this.language).text;
  }

  get busy(): boolean {
    return this.#job !== undefined;
  }

  get board(): Player | undefined {
    return this.result?.player;
  }

  follow(changed: Changed): void {
    const { source } = this.owner.settings;
    if (changed("source"))
      this.given = source && source !== this.drafts.of(this.language).text ? source : undefined;
    if (changed("source", "code", "disks", "pegs", "rule", "to")) this.#forget();
  }

  edit(text: string): void {
    // Even a first edit of a given program must not cost the student their own.
    if (this.given === undefined) this.drafts.edit(this.language, text);
    else this.drafts.replace(this.language, text);
    this.#showOwn();
  }

  replace(text: string): void {
    this.drafts.replace(this.language, text);
    this.#showOwn();
  }

  choose(language: Language): void {
    this.owner.set({ code: language, source: "" });
  }

  async runGiven({
    language,
    source,
    disks = this.owner.settings.disks,
  }: RunOptions): Promise<Report> {
    const most = maxDisks(this.owner.settings);
    if (!LANGUAGES.includes(language))
      throw new RangeError(`language must be python or javascript, not ${language}`);
    if (typeof source !== "string") throw new TypeError("source must be a string");
    if (!Number.isInteger(disks) || disks < 0 || disks > most)
      throw new RangeError(`disks must be a whole number from 0 to ${most}, not ${disks}`);
    this.owner.set({ view: "code", code: language, disks, source: "" });
    this.given = source;
    return this.#working((engine, signal) => this.#show(engine, disks, signal));
  }

  async run(): Promise<void> {
    if (this.#isRunnable())
      await this.#working((engine, signal) =>
        this.#show(engine, this.owner.settings.disks, signal),
      ).catch(() => {});
  }

  /** Runs every size, unless the program takes none or cannot be compiled. */
  async test(): Promise<void> {
    const work = async (engine: Engine, signal: AbortSignal): Promise<void> => {
      const trials: Trial[] = [];
      for (const disks of TESTED_SIZES) {
        const job = { source: this.source, disks, traced: false };
        const { run, checked, verdict } = await attempt(engine, job, this.owner.settings, signal);
        if (
          run.ending.kind === "syntax" ||
          (!run.usedDisks && verdict !== "error" && verdict !== "timeout")
        ) {
          await this.#show(engine, this.owner.settings.disks, signal);
          [this.trials, this.refusal] = [
            undefined,
            run.ending.kind === "syntax" ? undefined : "fixedSize",
          ];
          return;
        }
        trials.push({ disks, verdict, calls: run.calls, moves: checked[0].moves });
        this.trials = trials;
        this.owner.changed();
        if (verdict === "timeout") break;
      }
    };
    if (this.#isRunnable()) await this.#working(work).catch(() => {});
  }

  /** The smallest failing size. Judges start at 1, so a failure from there on comes before 0. */
  get failing(): Trial | undefined {
    const failed = this.trials?.filter(({ verdict }) => verdict !== "optimal") ?? [];
    return failed.find(({ disks }) => disks > 0) ?? failed[0];
  }

  cancel(): void {
    this.#job?.abort();
    this.#job = undefined;
  }

  #forget(): void {
    this.cancel();
    this.result = this.trials = this.refusal = undefined;
  }

  #showOwn(): void {
    const { text } = this.drafts.of(this.language);
    this.given = undefined;
    this.owner.set({ source: text.length <= LONGEST_LINKED ? text : "" });
    this.#forget();
  }

  /** A program pasted under the wrong language is moved to the right one. */
  #isRunnable(): boolean {
    const { source } = this;
    const found = languageOf(source);
    if (found && found !== "compiled" && found !== this.language) {
      this.choose(found);
      this.replace(source);
    }
    this.#forget();
    this.refusal =
      found === "compiled" ? found : source.length > LIMITS.source ? "tooLong" : undefined;
    return !this.refusal;
  }

  async #working<T>(work: (engine: Engine, signal: AbortSignal) => Promise<T>): Promise<T> {
    this.#forget();
    const job = new AbortController();
    this.#job = job;
    this.owner.changed();
    let engine: Engine | undefined;
    try {
      engine = (await loadExtra(this.language)).start();
      return await work(engine, job.signal);
    } catch (error) {
      if (!job.signal.aborted)
        this.refusal = error instanceof Error ? error : new Error(String(error));
      throw error;
    } finally {
      engine?.stop();
      if (this.#job === job) this.cancel();
      this.owner.changed();
    }
  }

  async #show(engine: Engine, disks: number, signal: AbortSignal): Promise<Report> {
    const { source, owner } = this;
    const { settings } = owner;
    const made = await attempt(engine, { source, disks, traced: true }, settings, signal);
    signal.throwIfAborted();
    const player = owner.playerOf(tracedTimeline(made.run, made.checked, settings, source));
    this.result = { ...made, player, repairs: repairsFor(made.checked[0].cause, player.timeline) };
    if (made.verdict !== "optimal") player.seek(player.timeline.lastStep);
    const report = runReport(made, settings, fullStrings(stringsFor(settings.lang)));
    owner.announce({ view: "code", ...report });
    return report;
  }
}
