import { type CheckOptions, maxDisks } from "#bindings";
import { readText } from "../../kit/decode";
import type { Take } from "../../kit/files";
import { Maker } from "../../kit/making";
import { chance } from "../../kit/random";
import { smallWhole } from "../../kit/readers";
import type { Loose } from "../../kit/storage";
import {
  isRunnable,
  LANGUAGES,
  languageOf,
  RUNNABLE,
  type Runnable,
  runnableOf,
} from "../../languages";
import { startEngine } from "../../languages/engines";
import { examplesOf, galleryNameOf, loadExamples } from "../../languages/examples";
import type { Examples } from "../../languages/language";
import { type Engine, LIMITS, type Run } from "../../languages/run";
import type { Report } from "../../tower/checking/report";
import type { Model } from "../../tower/model";
import type { TowerPlayer } from "../../tower/player";
import { type Advice, adviceOn } from "../../tower/run/advice";
import { type Attempt, attempt, type Bench, judged, TELLING_SIZE } from "../../tower/run/attempt";
import { codeOnly } from "../../tower/run/repair";
import { runReport } from "../../tower/run/report";
import { recordedTrace } from "../../tower/run/trace";
import { firstFailing, runTrials, type Trial } from "../../tower/run/trials";
import type { Player } from "../../trace/player";
import { questionsOn } from "../../trace/predict";
import { Prediction } from "../../trace/prediction";
import type { Source } from "../../trace/source";
import type { Inspection } from "../../trace/values/inspection";
import type { Changed, ViewState } from "../view";
import { wipes } from "./drafts";
import { Measurement } from "./growth/measure";
import { type Size, sizesOf } from "./growth/sizes";
import { type Kind, kindOf, likelyKind } from "./program/kind";
import { type Traced, tracedOf } from "./program/report";
import { type ProgramRun, runProgram, runTask } from "./program/run";
import { type CodeSettings, ProgramText } from "./text";

export type { CodeSettings };

export type Result = Attempt & Advice & { player: TowerPlayer };

/** The Code view: a program, and its latest run or test. */
export class Code extends ProgramText implements ViewState<CodeSettings> {
  /** The run of a Hanoi solution, or that of any other program. */
  result: Result | undefined;
  program: ProgramRun | undefined;
  /** What is being done with that run. */
  prediction: Prediction | undefined;
  measurement: Measurement | undefined;
  trials: Trial[] | undefined;
  /** The test has run all the sizes that it will. */
  isTested = false;
  /** A test was asked for, and the result is a single run, because the program takes no size. */
  isUntestable = false;
  /** The student stopped the run or the test, at this line if it had reached one. */
  stopped: { line: number | undefined } | undefined;
  /** Why nothing could be run. */
  refusal: "otherLanguage" | "tooLong" | Error | undefined;
  readonly maker = new Maker();
  /** What the program is run as, once the student or a run has told. */
  #kind: { is: Kind; by: "student" | "run" | "script" } | undefined;
  #sizes: Size[] = [];
  readonly #inputs = new Map<string, string>();
  #job: AbortController | undefined;
  #engine: Engine | undefined;

  constructor(model: Model<CodeSettings>) {
    super(model);
    this.follow(() => true);
  }

  get busy(): boolean {
    return this.#job !== undefined;
  }

  get inspection(): Inspection | undefined {
    return this.program?.inspection;
  }

  get board(): Player | undefined {
    return this.result?.player ?? this.inspection?.player;
  }

  get kind(): Kind {
    return this.#kind?.is ?? likelyKind(this.source, this.language);
  }

  /** Nobody said what it is, so the view must say what it took it for. */
  get isKindFound(): boolean {
    return this.#kind?.by === "run" && !this.isFigure;
  }

  get isFailed(): boolean {
    const { ending } = (this.result ?? this.program)?.run ?? {};
    const isIdle = this.program?.run.calls === 0 && this.program.run.output === "";
    return (
      this.refusal !== undefined || isIdle || (ending !== undefined && ending.kind !== "finished")
    );
  }

  get mayGrow(): boolean {
    return this.result ? this.result.isSized : this.#sizes.length > 0;
  }

  follow(changed: Changed<CodeSettings>): void {
    const { source, work } = this.model.settings;
    if (changed("source") || (changed("figure") && source && !work)) {
      this.give(source);
      if (source) this.#kind = undefined;
    }
    if (changed("input")) this.givenInput = undefined;
    const terms = this.program ? [] : (["disks", "pegs", "rule", "to"] as const);
    if (changed("source", "input", "code", "figure", ...terms)) this.#forget();
  }

  /** A figure runs by itself, once. */
  seen(mayMove: boolean): void {
    if (!this.isFigure || this.busy || this.board || this.refusal) return;
    this.run().then(() => this.board && this.model.lead(mayMove));
  }

  showWork(work: Loose | undefined): boolean {
    const { source, input } = work ?? this.model.settings;
    if (typeof source !== "string") return false;
    this.give(source);
    this.givenInput = work && typeof input === "string" ? input : undefined;
    this.#kind = undefined;
    this.#forget();
    return true;
  }

  refresh(): boolean {
    const { source } = this;
    const isChanged = this.refreshDrafts();
    if (this.source !== source) this.#forget();
    return isChanged;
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
    this.adopt(runnableOf(source, this.language), source);
  };

  edit(text: string): void {
    if (wipes(this.source, text)) this.#kind = undefined;
    // Even a first edit of a given program must not cost the student their own.
    if (this.given === undefined) this.drafts.edit(text);
    else this.drafts.open(text);
    this.showOwn();
    this.#forget();
  }

  /** A program that comes back brings the input that it had. */
  replace(text: string, input = this.#inputs.get(text) ?? this.input): void {
    this.#inputs.set(this.source, this.input);
    this.drafts.open(text);
    this.#kind = undefined;
    this.showOwn(input);
    this.#forget();
  }

  setInput(input: string): void {
    this.givenInput = undefined;
    // A link's work goes with its input, and its program must stay.
    this.model.set({ input, ...(this.model.settings.work && { source: this.source, work: "" }) });
    this.#forget();
  }

  choose(language: Runnable): void {
    if (language === this.language && this.given === undefined) return;
    const example = galleryNameOf(this.language, this.source);
    this.#kind = undefined;
    this.switchTo(language);
    this.#forget();
    // Whoever is looking at an example wants the same one, unless they have code of their own there.
    if (example && this.given === undefined && !this.drafts.isOwn(this.source))
      this.openExample(({ gallery }) => ({ source: gallery[example].source }));
  }

  /** If it has to be fetched, it gives way to whatever the student does meanwhile. */
  async openExample(pick: (all: Examples) => { source: string; input?: string }): Promise<void> {
    const { language, source } = this;
    if (!examplesOf(language)) await loadExamples(language).catch((error) => this.#refuse(error));
    const examples = examplesOf(language);
    const picked = examples && pick(examples);
    if (picked && language === this.language && source === this.source)
      this.replace(picked.source, picked.input);
    this.model.changed();
  }

  /** Runs it again, if it had been run as the other kind. */
  chooseKind(kind: Kind): void {
    const hadRun = this.board !== undefined;
    this.#kind = { is: kind, by: "student" };
    this.#forget();
    if (hadRun) this.run();
  }

  /** Makes a program the student's own in its language. */
  adopt(language: Runnable, source: string, kind?: Kind): void {
    this.choose(language);
    this.replace(source);
    this.#kind = kind && { is: kind, by: "script" };
  }

  /** Its arguments come from a script. */
  async runGiven(
    language: Runnable,
    source: string,
    disks = this.model.settings.disks,
  ): Promise<Report> {
    const most = maxDisks(this.model.settings);
    checkGiven(language, { source });
    if (!Number.isInteger(disks) || disks < 0 || disks > most)
      throw new RangeError(`disks must be a whole number from 0 to ${most}, not ${disks}`);
    this.model.set({ view: "code", code: language, disks, source: "", work: "" });
    this.giveExactly(source);
    this.#kind = { is: "hanoi", by: "script" };
    return this.#working((bench) => this.#showSolution(bench));
  }

  /** Its arguments come from a script. */
  async traceGiven(language: Runnable, source: string, input = ""): Promise<Traced> {
    checkGiven(language, { source, input });
    this.model.set({ view: "code", code: language, input, source: "", work: "" });
    this.giveExactly(source);
    this.#kind = { is: "program", by: "script" };
    return tracedOf(await this.#working((bench) => this.#showProgram(bench)), this.model.strings);
  }

  /** `long` lifts the limits on time and output. */
  async run(long = false): Promise<void> {
    const work = async (bench: Bench): Promise<unknown> => {
      if (!this.#kind || this.#kind.by === "run") {
        const is = await kindOf(bench, this.source, this.language);
        bench.signal.throwIfAborted();
        // Whoever gave it a number as its input meant so many disks.
        const typed =
          this.isFigure || this.kind === "program"
            ? smallWhole(0, maxDisks(bench.settings))(this.input)
            : undefined;
        if (is === "hanoi" && typed && "value" in typed)
          bench.settings = { ...bench.settings, disks: typed.value };
        this.#kind = { is, by: "run" };
      }
      return this.kind === "hanoi"
        ? this.#showSolution(bench, long)
        : this.#showProgram(bench, long);
    };
    if (this.#mayRun()) await this.#working(work).catch(() => {});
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
      // A right program may fail for 0 disks, which no judge asks for.
      if (isTested && !firstFailing(this.trials ?? [])?.disks) this.credit();
      if (isTested) return;
      this.trials = undefined;
      await this.#showSolution(bench);
      this.isUntestable = this.result?.run.ending.kind === "finished" && !this.result.isSized;
    };
    if (this.#mayRun()) await this.#working(work).catch(() => {});
  }

  predict(source: Source): void {
    const { board } = this;
    if (board) this.prediction = new Prediction(board, questionsOn(board.trace, source, chance));
  }

  /** Runs it over a range of sizes. */
  async measure(size = this.#sizes[0]): Promise<void> {
    const { source } = this;
    const measurement = new Measurement(this.#sizes, size);
    const work = (bench: Bench): Promise<void> => {
      const { engine, signal, settings } = bench;
      const timed = { traced: false, isTimed: true };
      const runAt = (n: number): Promise<Run> =>
        size
          ? runTask(bench, size.at(n), timed)
          : engine.run({ source, disks: n, to: settings.to, ...timed }, signal);
      return measurement.take(runAt, this.model.changed);
    };
    this.board?.pause();
    this.measurement = measurement;
    await this.#working(work, () => this.cancel()).catch(() => {});
    measurement.isDone = true;
  }

  backToRun(): void {
    this.cancel();
    this.prediction?.release();
    this.prediction = this.measurement = undefined;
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
    this.stopped = this.measurement ? undefined : { line: this.#engine?.line };
    this.cancel();
  }

  cancel(): void {
    this.#job?.abort();
    this.#job = this.#engine = undefined;
  }

  #forget(): void {
    this.backToRun();
    this.maker.forget();
    this.result = this.program = this.trials = this.refusal = this.stopped = undefined;
    this.isTested = this.isUntestable = false;
    this.#sizes = [];
  }

  #refuse(error: unknown): void {
    this.result = this.program = this.measurement = undefined;
    this.refusal = error instanceof Error ? error : new Error(String(error));
  }

  /** A program pasted under the wrong language is moved to the right one. */
  #mayRun(): boolean {
    const { source, input } = this;
    const found = languageOf(source, this.language);
    if (found && isRunnable(found) && found !== this.language && !this.isFigure)
      this.adopt(found, source);
    this.#forget();
    if (found && !isRunnable(found)) this.refusal = "otherLanguage";
    else if (Math.max(source.length, input.length) > LIMITS.source) this.refusal = "tooLong";
    return !this.refusal;
  }

  /** `clear` ends what was there before. */
  async #working<T>(
    work: (bench: Bench) => Promise<T>,
    clear = (): void => this.#forget(),
  ): Promise<T> {
    clear();
    const job = new AbortController();
    this.#job = job;
    this.model.changed();
    let engine: Engine | undefined;
    try {
      engine = await startEngine(this.language);
      job.signal.throwIfAborted();
      this.#engine = engine;
      return await work({
        engine,
        settings: this.model.settings,
        signal: job.signal,
        seed: chance(2 ** 32),
      });
    } catch (error) {
      if (!job.signal.aborted) this.#refuse(error);
      throw error;
    } finally {
      engine?.stop();
      if (this.#job === job) this.cancel();
      this.model.changed();
    }
  }

  async #showProgram(bench: Bench, long = false): Promise<ProgramRun> {
    const { source, input, language } = this;
    const { speed, by } = bench.settings;
    const made = await runProgram(bench, { source, input, long }, language, { speed, by });
    bench.signal.throwIfAborted();
    const { player } = made.inspection;
    this.program = made;
    this.#sizes = sizesOf(made, codeOnly(source, LANGUAGES[language].runner.comment));
    // Its end has every value on show, or the place where it failed.
    if (!this.isFigure) player.seek(player.trace.lastStep);
    return made;
  }

  async #showSolution(bench: Bench, long = false): Promise<Report> {
    const made = await attempt(bench, { source: this.source, disks: bench.settings.disks, long });
    const advice = await adviceOn(bench, made, this.language);
    bench.signal.throwIfAborted();
    return this.#present({ ...made, ...advice });
  }

  #present(made: Attempt & Advice): Report {
    const { settings, strings } = this.model;
    const player = this.model.playerOf(recordedTrace(made, settings));
    this.result = { ...made, player };
    if (made.verdict !== "optimal" && !this.isFigure) player.seek(player.trace.lastStep);
    const report = runReport(made, settings, strings);
    if (report.verdict === "optimal" && report.disks >= TELLING_SIZE) this.credit();
    this.model.announce({ view: "code", ...report });
    return report;
  }
}

function checkGiven(language: Runnable, texts: Record<string, unknown>): void {
  if (!RUNNABLE.includes(language))
    throw new RangeError(`language must be one of ${RUNNABLE.join(", ")}, not ${language}`);
  for (const [name, text] of Object.entries(texts))
    if (typeof text !== "string") throw new TypeError(`${name} must be a string`);
}
