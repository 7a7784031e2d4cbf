// What a student has written, kept in the browser.

import { keep, recall } from "../storage";
import { type Language, STARTERS } from "./starters";

const VERSION = 1;

interface Draft {
  text: string;
  /** Their own last text, from before a starter or a link took its place. */
  replaced?: string | undefined;
}

function recalled(language: Language): Draft {
  try {
    const { version, text, replaced } = JSON.parse(recall(`code:${language}`) ?? "");
    if (version === VERSION && typeof text === "string")
      return { text, replaced: typeof replaced === "string" ? replaced : undefined };
  } catch {
    // Nothing is kept yet.
  }
  return { text: STARTERS[language].judge };
}

export class Drafts {
  /** Whether the browser took the latest change. */
  isKept = true;
  readonly #drafts = { python: recalled("python"), javascript: recalled("javascript") };

  of(language: Language): Draft {
    return this.#drafts[language];
  }

  edit(language: Language, text: string): void {
    const draft = Object.assign(this.#drafts[language], { text });
    this.isKept = keep(`code:${language}`, JSON.stringify({ version: VERSION, ...draft }));
  }

  /** Puts a whole other program in place, and keeps the student's own within reach. */
  replace(language: Language, text: string): void {
    const draft = this.#drafts[language];
    const isOwn =
      draft.text.trim() !== "" && !Object.values(STARTERS[language]).includes(draft.text);
    if (text === draft.replaced) draft.replaced = undefined;
    if (isOwn && text !== draft.text) draft.replaced = draft.text;
    this.edit(language, text);
  }
}
