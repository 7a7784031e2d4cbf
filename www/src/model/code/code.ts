import { type CheckOptions, maxDisks } from "#bindings";
import type { Report, RunOptions } from "../../public/types";
import { loadExtra } from "../../scripts/extras";
import { stringsFor } from "../../strings";
import { fullStrings } from "../../strings/full";
import { runReport } from "../../strings/run-report";
import type { Changed, Owner, Screen } from "../owner";
import type { Player } from "../player";
import { type Engine, LIMITS } from "../run";
import { type Advice, adviceOn } from "./advice";
import { type Attempt, attempt, type Bench, judged } from "./attempt";
import { Drafts } from "./drafts";
import { LANGUAGES, type Language, languageOf } from "./starters";
import { tracedTimeline } from "./trace";
import { runTrials, type Trial } from "./trials";

/** Longer addresses are cut by some chat and mail programs. */
const LONGEST_LINKED = 4000;

export type Result = Attempt & Advice & { player: Player };

/** The Code view: a student's program, and its latest run or test. */
export class Code implements Screen {
  readonly drafts = new Drafts();
  /** A program that came with a link or from a script. It is the student's own once they edit it. */
  given: string | undefined;
  result: Result | undefined;
  trials: Trial[] | undefined;
  /** The test has run all the sizes that it will. */
  isTested = false;
  /** A test was asked for, and the result is a single run, because the program takes no size. */
  isUntestable = false;
  /** The student stopped the run or the test, at this line if it had reached one. */
  stopped: { line: number | undefined } | undefined;
  /** Why nothing could be run. */
  refusal: "compiled" | "tooLong" | Error | undefined;
  #job: AbortController | undefined;
  #engine: Engine | undefined;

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
    return this.#working((bench) => this.#show(bench));
  }

  /** `long` lifts the limits on time and output. */
  async run(long = false): Promise<void> {
    if (this.#isRunnable()) await this.#working((bench) => this.#show(bench, long)).catch(() => {});
  }

  /** Runs every size. A program that takes none, or does not get as far, is run once and shown. */
  async test(): Promise<void> {
    const work = async (bench: Bench): Promise<void> => {
      const isTested = await runTrials(bench, this.source, (trial) => {
        bench.signal.throwIfAborted();
        this.trials = [...(this.trials ?? []), trial];
        this.owner.changed();
      });
      bench.signal.throwIfAborted();
      this.isTested = isTested;
      if (isTested) return;
      this.trials = undefined;
      await this.#show(bench);
      this.isUntestable = this.result?.run.ending.kind === "finished" && !this.result.isSized;
    };
    if (this.#isRunnable()) await this.#working(work).catch(() => {});
  }

  /** Judges the same output again: by a reading that the student chose, or for another solution in it. */
  async reread(choice: Pick<CheckOptions, "reading" | "solution">): Promise<void> {
    const { result } = this;
    if (!result) return;
    const options = { ...result.options, ...choice };
    // This ends the checker's worker, if the output is long enough to need one.
    const job = new AbortController();
    const made = await judged({ ...result, options }, job.signal).finally(() => job.abort());
    if (this.result !== result) return;
    this.#present({ ...result, ...made });
    this.owner.changed();
  }

  stop(): void {
    this.stopped = { line: this.#engine?.line };
    this.cancel();
  }

  cancel(): void {
    this.#job?.abort();
    this.#job = this.#engine = undefined;
  }

  #forget(): void {
    this.cancel();
    this.result = this.trials = this.refusal = this.stopped = undefined;
    this.isTested = this.isUntestable = false;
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

  async #working<T>(work: (bench: Bench) => Promise<T>): Promise<T> {
    this.#forget();
    const job = new AbortController();
    this.#job = job;
    this.owner.changed();
    let engine: Engine | undefined;
    try {
      engine = (await loadExtra(this.language)).start();
      job.signal.throwIfAborted();
      this.#engine = engine;
      return await work({ engine, settings: this.owner.settings, signal: job.signal });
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

  async #show(bench: Bench, long = false): Promise<Report> {
    const made = await attempt(bench, { source: this.source, disks: bench.settings.disks, long });
    const advice = await adviceOn(bench, made, this.language);
    bench.signal.throwIfAborted();
    return this.#present({ ...made, ...advice });
  }

  #present(made: Attempt & Advice): Report {
    const { settings } = this.owner;
    const player = this.owner.playerOf(tracedTimeline(made, settings));
    this.result = { ...made, player };
    if (made.verdict !== "optimal") player.seek(player.timeline.lastStep);
    const report = runReport(made, settings, fullStrings(stringsFor(settings.lang)));
    this.owner.announce({ view: "code", ...report });
    return report;
  }
}
