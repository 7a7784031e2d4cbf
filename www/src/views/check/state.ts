import type { Checked, CheckOptions, Findings } from "#bindings";
import { checkText, mostCheckedBytes } from "#bindings";
import { readText } from "../../kit/decode";
import type { Take } from "../../kit/files";
import { type Kept, type Loose, textIn } from "../../kit/storage";
import { MOST_WORK_BYTES } from "../../kit/work";
import { checkedTrace, checkInWorker, MOST_EDITED } from "../../tower/checking/check";
import { reportOf } from "../../tower/checking/report";
import type { Model } from "../../tower/model";
import type { TowerPlayer } from "../../tower/player";
import { solvedTrace } from "../../tower/solved";
import type { TowerTrace } from "../../tower/trace";
import type { Changed, Shared, ViewState } from "../view";

/** Browsers keep about five million characters for a tab. */
const MOST_KEPT_BYTES = 2 << 20;

export interface Outcome {
  findings: Findings;
  player: TowerPlayer;
  /** The shortest way through the same puzzle, with the list's own names for the pegs. */
  solution: TowerTrace;
}

/** The Check view: a program's output, and what the checker makes of it. */
export class Check implements ViewState {
  text = "";
  /** What is checked in place of the text. A paste has no name. */
  file: { name: string | undefined; content: Blob } | undefined;
  corrections: CheckOptions = {};
  result: Outcome | undefined;
  failure: unknown;
  undo: (() => void) | undefined;
  readonly #kept: Kept<Loose>;
  #job: AbortController | undefined;

  constructor(private readonly model: Model) {
    const read = ({ output, name, corrections }: Loose): Loose => ({ output, name, corrections });
    this.#kept = model.store.ofTab("check", { version: 1, read });
    this.showWork(undefined);
  }

  get board(): TowerPlayer | undefined {
    return this.result?.player;
  }

  follow(changed: Changed): void {
    if (!changed("pegs", "rule")) return;
    this.corrections = {};
    this.check();
  }

  share(): Shared {
    if (!this.file && this.text.trim() === "") return { opens: "noOutput" };
    const isTooLarge = (this.file?.content.size ?? 0) > MOST_WORK_BYTES;
    return {
      opens: "output",
      work: isTooLarge ? Promise.reject(new RangeError("too large")) : this.#work(),
    };
  }

  showWork(work: Loose | undefined): boolean {
    const { output, name, corrections } = work ?? this.#kept.value;
    if (work && typeof output !== "string") return false;
    this.#hold(textIn(output), textIn(name) || undefined);
    try {
      this.corrections = Object(corrections);
      this.check();
    } catch {
      // They were made under other rules.
      this.corrections = {};
      this.check();
    }
    return true;
  }

  readonly take: Take = async ([file]) => {
    if (!file) return;
    const undo = this.#wayBack();
    await this.open(file);
    this.undo = undo;
  };

  /** A reload would lose the long output that is held. */
  get isUnkept(): boolean {
    const size = this.file?.content.size ?? 0;
    return size > 0 && !this.model.settings.work && (size > MOST_KEPT_BYTES || !this.#kept.isKept);
  }

  get busy(): boolean {
    return this.#job !== undefined;
  }

  clear(): void {
    const undo = this.#wayBack();
    this.replace("");
    this.undo = undo;
  }

  /** Another text, to which no correction applies. */
  replace(text: string): void {
    this.corrections = {};
    this.edit(text);
  }

  edit(text: string): void {
    this.#hold(text);
    // Readings and solutions are numbered anew for each text.
    const { reading, solution, ...lasting } = this.corrections;
    this.correct(text === "" ? {} : lasting, true);
  }

  async open(content: File): Promise<void> {
    this.corrections = {};
    try {
      if (content.size <= MOST_EDITED) {
        this.replace(await readText(content));
        // An empty field asks for a text, but an empty file is one.
        if (!this.result) this.#show(checkText(new Uint8Array(), {}));
        return;
      }
      this.file = { name: content.name, content };
      this.correct({});
    } catch (error) {
      this.failure = error;
    }
  }

  correct(corrections: CheckOptions, afresh = false): void {
    this.corrections = { ...(!afresh && this.corrections), ...corrections };
    this.model.set({ work: "" });
    this.#keep();
    this.check();
  }

  check(): void {
    this.cancel();
    this.result = this.failure = undefined;
    const { pegs, rule } = this.model.settings;
    const options = { ...this.corrections, pegs, rule };
    const { file, text } = this;
    if (file && file.content.size <= mostCheckedBytes()) this.#inWorker(file.content, options);
    else if (file) this.#show(checkText(undefined, options));
    else if (text.trim()) this.#show(checkText(new TextEncoder().encode(text), options));
  }

  cancel(): void {
    this.#job?.abort();
    this.#job = undefined;
  }

  #wayBack(): Check["undo"] {
    const { text, file, corrections } = this;
    if (!file && text === "") return undefined;
    return () => {
      Object.assign(this, { text, file, undo: undefined });
      this.correct(corrections, true);
    };
  }

  #hold(text: string, name?: string): void {
    const content = text.length > MOST_EDITED && new Blob([text]);
    this.text = content ? "" : text;
    this.file = content ? { name, content } : undefined;
    this.undo = undefined;
  }

  async #work(): Promise<Loose> {
    const { file, text, corrections } = this;
    return { output: file ? await readText(file.content) : text, name: file?.name, corrections };
  }

  async #keep(): Promise<void> {
    const { file, text, corrections } = this;
    this.#kept.change(() => (file ? {} : { output: text, corrections }));
    if (!file || file.content.size > MOST_KEPT_BYTES) return;
    // A file that cannot be read is reported by the check.
    const work = await this.#work().catch(() => ({}));
    if (this.file !== file || this.corrections !== corrections) return;
    this.#kept.change(() => work);
    this.model.changed();
  }

  async #inWorker(output: Blob, options: CheckOptions): Promise<void> {
    const job = new AbortController();
    this.#job = job;
    try {
      this.#show(await checkInWorker(output, options, job.signal));
    } catch (error) {
      if (job.signal.aborted) return;
      this.failure = error;
    }
    this.cancel();
    this.model.changed();
  }

  #show(checked: Checked): void {
    const [findings] = checked;
    const { settings, strings } = this.model;
    const player = this.model.playerOf(checkedTrace(checked, settings));
    const { verdict, detour } = findings;
    player.seek(verdict === "solved" && detour ? BigInt(detour.number) : player.trace.lastStep);
    const { puzzle, names } = player.trace;
    this.result = { findings, player, solution: { ...solvedTrace(puzzle), names } };
    this.model.announce({ view: "check", ...reportOf(findings, settings, strings) });
  }
}
