// The program that the Code view shows: the student's own, or one that came from elsewhere.

import type { Texts } from "../../kit/settings";
import {
  isRunnable,
  LANGUAGES,
  type LanguageName,
  languageOf,
  mayBeIn,
  RUNNABLE,
  type Runnable,
} from "../../languages";
import { examplesOf, loadExamples } from "../../languages/examples";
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
  /** A given program waits while another language is shown. */
  #aside: { language: Runnable; source: string } | undefined;
  /** What a link's program cannot be in. Its `code` may be meant only for the listing of other views. */
  #ruledOut: LanguageName[] = [];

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
    return isRunnable(language) && !this.#ruledOut.includes(language) ? language : "python";
  }

  get drafts(): Drafts {
    return this.#draftsIn(this.language);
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

  hasOwn(language: Runnable): boolean {
    const drafts = this.#draftsIn(language);
    return drafts.isOwn(drafts.text);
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
    this.#ruledOut = source ? RUNNABLE.filter((name) => !mayBeIn(name, source)) : [];
    if (this.model.settings.figure) this.given = unindented(source) || undefined;
    else this.given = source && !this.drafts.turnTo(source) ? source : undefined;
  }

  /** A script says which language it means. */
  protected giveExactly(source: string): void {
    this.#ruledOut = [];
    this.given = source;
  }

  protected switchTo(language: Runnable): void {
    const [waiting, source] = [this.#aside, this.given];
    this.#aside =
      source && language !== this.language ? { language: this.language, source } : undefined;
    this.#ruledOut = [];
    this.model.set({ code: language });
    this.showOwn();
    if (waiting?.language === language) this.model.set({ source: waiting.source });
  }

  protected showOwn(input = this.input): void {
    const stays = this.#ruledOut.includes(this.model.settings.code) && { code: this.language };
    this.#ruledOut = [];
    this.model.set({ source: "", work: "", input, ...stays });
    this.given = this.givenInput = undefined;
  }

  /** For a program that has solved the tower. A starter or a link's program is nobody's work. */
  protected credit(): void {
    if (this.given === undefined && this.hasOwn(this.language)) this.model.creditOwn();
  }

  #draftsIn(language: Runnable): Drafts {
    const { model } = this;
    // If they cannot be had, that is said when one is chosen.
    if (!this.#drafts[language] && !examplesOf(language))
      loadExamples(language).then(model.changed, () => {});
    this.#drafts[language] ??= new Drafts(model.store, language);
    return this.#drafts[language];
  }

  get #isUntouched(): boolean {
    const isFirst = this.source === LANGUAGES[this.language].runner.first;
    return this.source === "" || (isFirst && this.given === undefined);
  }
}
