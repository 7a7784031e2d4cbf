// A student's text for one task, in each language that they have tried.

import type { Loose } from "../../../../kit/storage";
import { RUNNABLE, type Runnable, runnableOf } from "../../../../languages";
import type { Program } from "./judge";

export class Sources {
  /** The latest text that a fresh start or another program took away. */
  cleared: string | undefined;
  /** Only those that are no longer as they were given. */
  #own = new Map<Runnable, string>();

  constructor(
    public language: Runnable,
    private readonly starterIn: (language: Runnable) => string,
  ) {}

  get text(): string {
    return this.#own.get(this.language) ?? this.starterIn(this.language);
  }

  get isChanged(): boolean {
    return this.#own.has(this.language);
  }

  /** A look at another language's starter does not take back what was written. */
  get written(): Program | undefined {
    const language = [this.language, ...RUNNABLE].find((each) => this.#own.has(each));
    return language && { language, source: this.#own.get(language) ?? "" };
  }

  get draft(): Loose {
    const { language, cleared } = this;
    const others = RUNNABLE.filter((each) => each !== language && this.#own.has(each));
    return {
      language,
      source: this.#own.get(language),
      others:
        others.length > 0
          ? Object.fromEntries(others.map((each) => [each, this.#own.get(each)]))
          : undefined,
      cleared,
    };
  }

  restore({ language: name, source, others, cleared }: Loose): boolean {
    const language = RUNNABLE.find((each) => each === name);
    if (!language || (source !== undefined && typeof source !== "string")) return false;
    const all: Loose = { ...Object(others), [language]: source };
    this.#own = new Map(
      RUNNABLE.flatMap((each) => (typeof all[each] === "string" ? [[each, all[each]]] : [])),
    );
    this.language = language;
    this.cleared = typeof cleared === "string" ? cleared : undefined;
    return true;
  }

  choose(language: Runnable): void {
    this.language = language;
  }

  /** A program that is plainly in another language goes there. What it displaces can be brought back. */
  edit(text: string): void {
    const found = runnableOf(text, this.language);
    if (found === this.language) this.#write(text);
    else this.replace({ language: found, source: text });
  }

  replace({ language, source }: Program): void {
    this.language = language;
    if (this.cleared === source) this.cleared = undefined;
    if (this.isChanged && this.text !== source) this.cleared = this.text;
    this.#write(source);
  }

  restart(): void {
    this.replace({ language: this.language, source: this.starterIn(this.language) });
  }

  bringBack(): void {
    const { cleared: source = this.text, language } = this;
    this.replace({ language: runnableOf(source, language), source });
  }

  #write(text: string): void {
    if (text === this.starterIn(this.language)) this.#own.delete(this.language);
    else this.#own.set(this.language, text);
  }
}
