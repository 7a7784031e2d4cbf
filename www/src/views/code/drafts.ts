// What a student has written, kept in the browser.

import { keep, recall } from "../../kit/storage";
import { LANGUAGES, type Runnable } from "../../languages";

const VERSION = 1;

interface Draft {
  text: string;
  /** Their own last text, from before a starter or a link took its place. */
  replaced?: string | undefined;
}

function recalled(language: Runnable): Draft {
  try {
    const { version, text, replaced } = JSON.parse(recall(`code:${language}`) ?? "");
    if (version === VERSION && typeof text === "string")
      return { text, replaced: typeof replaced === "string" ? replaced : undefined };
  } catch {
    // Nothing is kept yet.
  }
  return { text: LANGUAGES[language].runner.starters.judge };
}

export class Drafts {
  /** Whether the browser took the latest change. */
  isKept = true;
  readonly #drafts: Partial<Record<Runnable, Draft>> = {};

  of(language: Runnable): Draft {
    this.#drafts[language] ??= recalled(language);
    return this.#drafts[language];
  }

  edit(language: Runnable, text: string): void {
    const draft = Object.assign(this.of(language), { text });
    this.isKept = keep(`code:${language}`, JSON.stringify({ version: VERSION, ...draft }));
  }

  /** Puts a whole other program in place, and keeps the student's own within reach. */
  replace(language: Runnable, text: string): void {
    const draft = this.of(language);
    const isOwn =
      draft.text.trim() !== "" &&
      !Object.values(LANGUAGES[language].runner.starters).includes(draft.text);
    if (text === draft.replaced) draft.replaced = undefined;
    if (isOwn && text !== draft.text) draft.replaced = draft.text;
    this.edit(language, text);
  }
}
