// The program that the Code view shows: the student's own, or one that came from elsewhere.

import type { Texts } from "../../kit/settings";
import { isRunnable, LANGUAGES, languageOf, type Runnable } from "../../languages";
import type { Model } from "../../tower/model";
import { unindented } from "../../trace/source";
import type { Shared, ViewState } from "../view";
import { Drafts, type Program } from "./drafts";

/** Longer addresses are cut by some chat and mail programs. */
const LONGEST_LINKED = 4000;

export interface CodeSettings {
  source: string;
  input: string;
}

export class ProgramText {
  /** A program that came with a link or from a script. It is the student's own once they edit it. */
  given: string | undefined;
  /** The input that came with it, if not as a setting. */
  protected givenInput: string | undefined;
  readonly #drafts: Partial<Record<Runnable, Drafts>> = {};
  /** A given program waits while the other language is shown. */
  #aside: { language: Runnable; source: string } | undefined;

  constructor(protected readonly model: Model<CodeSettings>) {}

  /** It shows an author's listing, which no reader edits. */
  get isFigure(): boolean {
    return this.model.settings.figure && this.given !== undefined;
  }

  get language(): Runnable {
    const { code } = this.model.settings;
    const found =
      this.isFigure && !this.model.isChosen("code") ? languageOf(this.given ?? "") : undefined;
    const language = found ?? code;
    return isRunnable(language) ? language : "python";
  }

  get drafts(): Drafts {
    const drafts = this.#drafts[this.language] ?? new Drafts(this.model.store, this.language);
    this.#drafts[this.language] = drafts;
    return drafts;
  }

  get source(): string {
    return this.given ?? this.drafts.text;
  }

  get input(): string {
    return this.givenInput ?? this.model.settings.input;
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

  share({ source: _, input: __, ...texts }: Texts): Shared {
    const { source, input } = this;
    if (this.#isUntouched) return { opens: "starter", texts };
    const own = input ? { source, input } : { source };
    const isShort =
      String(new URLSearchParams(own as Record<string, string>)).length <= LONGEST_LINKED;
    return isShort
      ? { opens: "program", texts: { ...texts, ...own } }
      : { opens: "program", texts, work: own };
  }

  protected refreshDrafts(): boolean {
    return Object.values(this.#drafts).filter((drafts) => drafts.refresh()).length > 0;
  }

  protected give(source: string): void {
    if (this.model.settings.figure) this.given = unindented(source) || undefined;
    else this.given = source && !this.drafts.turnTo(source) ? source : undefined;
  }

  protected switchTo(language: Runnable): void {
    const [waiting, source] = [this.#aside, this.given];
    this.#aside =
      source && language !== this.language ? { language: this.language, source } : undefined;
    this.model.set({ code: language });
    this.showOwn();
    if (waiting?.language === language) this.model.set({ source: waiting.source });
  }

  protected showOwn(input = this.input): void {
    this.model.set({ source: "", work: "", input });
    this.given = this.givenInput = undefined;
  }

  get #isUntouched(): boolean {
    const isFirst = this.source === LANGUAGES[this.language].runner.starters.judge;
    return this.source === "" || (isFirst && this.given === undefined);
  }
}
