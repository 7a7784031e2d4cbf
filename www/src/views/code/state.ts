import { type CheckOptions, maxDisks } from "#bindings";
import { readText } from "../../kit/decode";
import type { Take } from "../../kit/files";
import { loadPart } from "../../kit/parts";
import type { Texts } from "../../kit/settings";
import type { Loose } from "../../kit/storage";
import { isRunnable, LANGUAGES, languageOf, RUNNABLE, type Runnable } from "../../languages";
import { type Engine, LIMITS } from "../../languages/run";
import type { Report } from "../../tower/checking/report";
import type { Model } from "../../tower/model";
import type { TowerPlayer } from "../../tower/player";
import type { Changed, Shared, ViewState } from "../view";
import { Drafts, type Program } from "./drafts";
import { type Advice, adviceOn } from "./run/advice";
import { type Attempt, attempt, type Bench, judged } from "./run/attempt";
import { runReport } from "./run/report";
import { recordedTrace } from "./run/trace";
import { runTrials, type Trial } from "./run/trials";

/** Longer addresses are cut by some chat and mail programs. */
const LONGEST_LINKED = 4000;

export interface CodeSettings {
  source: string;
}

export type Result = Attempt & Advice & { player: TowerPlayer };

/** The Code view: a student's program, and its latest run or test. */
export class Code implements ViewState<CodeSettings> {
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
  readonly #drafts: Partial<Record<Runnable, Drafts>> = {};
  /** A given program waits while the other language is shown. */
  #aside: { language: Runnable; source: string } | undefined;
  #job: AbortController | undefined;
  #engine: Engine | undefined;

  constructor(private readonly model: Model<CodeSettings>) {
    this.follow(() => true);
  }

  get language(): Runnable {
    const { code } = this.model.settings;
    return isRunnable(code) ? code : "python";
  }

  get drafts(): Drafts {
    const drafts = this.#drafts[this.language] ?? new Drafts(this.model.store, this.language);
    this.#drafts[this.language] = drafts;
    return drafts;
  }

  get source(): string {
    return this.given ?? this.drafts.text;
  }

  get earlier(): Program[] {
    return this.drafts.besides(this.source);
  }

  get inAddress(): ViewState["inAddress"] {
    if (this.given !== undefined || this.model.settings.work) return undefined;
    const { text, isKept } = this.drafts;
    const isLinked = text.length <= LONGEST_LINKED && !this.#isUntouched;
    return { texts: { source: isLinked ? text : "" }, isKept };
  }

  get busy(): boolean {
    return this.#job !== undefined;
  }

  get board(): TowerPlayer | undefined {
    return this.result?.player;
  }

  follow(changed: Changed<CodeSettings>): void {
    if (changed("source")) this.#give(this.model.settings.source);
    if (changed("source", "code", "disks", "pegs", "rule", "to")) this.#forget();
  }

  share({ source: _, ...texts }: Texts): Shared {
    const { source } = this;
    if (this.#isUntouched) return { opens: "starter", texts };
    const isShort = String(new URLSearchParams({ source })).length <= LONGEST_LINKED;
    return isShort
      ? { opens: "program", texts: { ...texts, source } }
      : { opens: "program", texts, work: { source } };
  }

  showWork(work: Loose | undefined): boolean {
    const { source } = work ?? this.model.settings;
    if (typeof source !== "string") return false;
    this.#give(source);
    this.#forget();
    return true;
  }

  refresh(): boolean {
    const { source } = this;
    const changed = Object.values(this.#drafts).filter((drafts) => drafts.refresh());
    if (this.source !== source) this.#forget();
    return changed.length > 0;
  }

  /** A file in another language that runs is opened as that. */
  readonly take: Take = async ([file]) => {
    // Four bytes a character is the most that any encoding takes.
    const source = file && file.size <= 4 * LIMITS.source ? await readText(file) : undefined;
    if (source === undefined || source.length > LIMITS.source) {
      this.#forget();
      this.refusal = "tooLong";
      return;
    }
    const found = languageOf(source);
    this.adopt(found && isRunnable(found) ? found : this.language, source);
  };

  edit(text: string): void {
    // Even a first edit of a given program must not cost the student their own.
    if (this.given === undefined) this.drafts.edit(text);
    else this.drafts.open(text);
    this.#showOwn();
  }

  replace(text: string): void {
    this.drafts.open(text);
    this.#showOwn();
  }

  choose(language: Runnable): void {
    if (language === this.language && this.given === undefined) return;
    const [waiting, source] = [this.#aside, this.given];
    this.#aside =
      source && language !== this.language ? { language: this.language, source } : undefined;
    this.model.set({ code: language });
    this.#showOwn();
    if (waiting?.language === language) this.model.set({ source: waiting.source });
  }

  /** Makes a program the student's own in its language. */
  adopt(language: Runnable, source: string): void {
    this.choose(language);
    this.replace(source);
  }

  /** Its arguments come from a script. */
  async runGiven(
    language: Runnable,
    source: string,
    disks = this.model.settings.disks,
  ): Promise<Report> {
    const most = maxDisks(this.model.settings);
    if (!RUNNABLE.includes(language))
      throw new RangeError(`language must be ${RUNNABLE.join(" or ")}, not ${language}`);
    if (typeof source !== "string") throw new TypeError("source must be a string");
    if (!Number.isInteger(disks) || disks < 0 || disks > most)
      throw new RangeError(`disks must be a whole number from 0 to ${most}, not ${disks}`);
    this.model.set({ view: "code", code: language, disks, source: "", work: "" });
    this.given = source;
    return this.#working((bench) => this.#show(bench));
  }

  /** `long` lifts the limits on time and output. */
  async run(long = false): Promise<void> {
    if (this.#mayRun()) await this.#working((bench) => this.#show(bench, long)).catch(() => {});
  }

  /** Runs every size. A program that takes none, or does not get as far, is run once and shown. */
  async test(): Promise<void> {
    const work = async (bench: Bench): Promise<void> => {
      const isTested = await runTrials(bench, this.source, (trial) => {
        bench.signal.throwIfAborted();
        this.trials = [...(this.trials ?? []), trial];
        this.model.changed();
      });
      bench.signal.throwIfAborted();
      this.isTested = isTested;
      if (isTested) return;
      this.trials = undefined;
      await this.#show(bench);
      this.isUntestable = this.result?.run.ending.kind === "finished" && !this.result.isSized;
    };
    if (this.#mayRun()) await this.#working(work).catch(() => {});
  }

  /** Judges the same output again: by a reading that the student chose, or for another solution in it. */
  async reread(choice: Pick<CheckOptions, "reading" | "solution">): Promise<void> {
    const { result } = this;
    if (!result) return;
    const options = { ...result.options, ...choice };
    // This ends the checker's worker, if the output is long enough to need one.
    const job = new AbortController();
    try {
      const made = await judged({ ...result, options }, job.signal);
      if (this.result === result) this.#present({ ...result, ...made });
    } catch (error) {
      if (this.result === result) this.#refuse(error);
    }
    job.abort();
    this.model.changed();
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

  #refuse(error: unknown): void {
    this.result = undefined;
    this.refusal = error instanceof Error ? error : new Error(String(error));
  }

  get #isUntouched(): boolean {
    const isFirst = this.source === LANGUAGES[this.language].runner.starters.judge;
    return this.source === "" || (isFirst && this.given === undefined);
  }

  #give(source: string): void {
    this.given = source && !this.drafts.turnTo(source) ? source : undefined;
  }

  #showOwn(): void {
    this.model.set({ source: "", work: "" });
    this.given = undefined;
    this.#forget();
  }

  /** A program pasted under the wrong language is moved to the right one. */
  #mayRun(): boolean {
    const { source } = this;
    const found = languageOf(source);
    if (found && isRunnable(found) && found !== this.language) this.adopt(found, source);
    this.#forget();
    if (found && !isRunnable(found)) this.refusal = "compiled";
    else if (source.length > LIMITS.source) this.refusal = "tooLong";
    return !this.refusal;
  }

  async #working<T>(work: (bench: Bench) => Promise<T>): Promise<T> {
    this.#forget();
    const job = new AbortController();
    this.#job = job;
    this.model.changed();
    let engine: Engine | undefined;
    try {
      engine = (await loadPart<{ start(): Engine }>(this.language)).start();
      job.signal.throwIfAborted();
      this.#engine = engine;
      return await work({ engine, settings: this.model.settings, signal: job.signal });
    } catch (error) {
      if (!job.signal.aborted) this.#refuse(error);
      throw error;
    } finally {
      engine?.stop();
      if (this.#job === job) this.cancel();
      this.model.changed();
    }
  }

  async #show(bench: Bench, long = false): Promise<Report> {
    const made = await attempt(bench, { source: this.source, disks: bench.settings.disks, long });
    const advice = await adviceOn(bench, made, this.language);
    bench.signal.throwIfAborted();
    return this.#present({ ...made, ...advice });
  }

  #present(made: Attempt & Advice): Report {
    const { settings, strings } = this.model;
    const player = this.model.playerOf(recordedTrace(made, settings));
    this.result = { ...made, player };
    if (made.verdict !== "optimal") player.seek(player.trace.lastStep);
    const report = runReport(made, settings, strings);
    this.model.announce({ view: "code", ...report });
    return report;
  }
}
