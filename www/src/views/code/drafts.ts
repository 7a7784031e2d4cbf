// A student's programs in one language. All tabs share the list, and each shows one of it.

import { type Kept, type Loose, listIn, parsed, type Store } from "../../kit/storage";
import { LANGUAGES, type Runnable } from "../../languages";
import { isExample } from "../../languages/examples";

export const MOST_PROGRAMS = 20;
/** Losing fewer characters than this is a correction, however short the program. */
const LEAST_WIPED = 4;

export interface Program {
  id: number;
  text: string;
  /** Of the latest edit, in milliseconds since 1970; 0 if that is not known. */
  time: number;
}

interface Shelf {
  /** The latest used comes first. */
  programs: Program[];
  /** The first release's draft, as it was when it was last taken in. */
  taken: string | undefined;
}

const nextId = (programs: Program[]): number => Math.max(0, ...programs.map(({ id }) => id)) + 1;

function isProgram(value: unknown): value is Program {
  const { id, text, time } = Object(value) as Loose;
  return typeof id === "number" && typeof text === "string" && typeof time === "number";
}

/** The first release kept one text, and the one that it had replaced. */
function readShelf(fields: Loose, released: string | undefined): Shelf {
  const programs = listIn(fields.programs).filter(isProgram);
  const { text, replaced } = parsed(released === fields.taken ? "" : released);
  for (const old of [replaced, text]) {
    if (typeof old === "string" && !programs.some((program) => program.text === old))
      programs.unshift({ id: nextId(programs), text: old, time: 0 });
  }
  return { programs, taken: released };
}

/** Whether an edit takes away most of a text, as pasting over it does. */
export function wipes(before: string, after: string): boolean {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end >= Math.max(LEAST_WIPED, before.length / 2);
}

export class Drafts {
  readonly #language: Runnable;
  readonly #shelf: Kept<Shelf>;
  readonly #chosen: Kept<Loose>;
  #shown: Program | undefined;

  constructor(store: Store, language: Runnable) {
    this.#language = language;
    const read = (fields: Loose): Shelf => readShelf(fields, store.released(`code:${language}`));
    this.#shelf = store.ofBrowser(`programs:${language}`, { version: 1, read });
    this.#chosen = store.ofTab(`program:${language}`, { version: 1, read: (fields) => fields });
    const { id: chosen, taken } = this.#chosen.value;
    // What a copy of the first release has written since is newer than this tab's choice.
    const isChosen = ({ id }: Program): boolean =>
      id === chosen && taken === this.#shelf.value.taken;
    this.#show(this.#programs.find(isChosen) ?? this.#programs[0]);
  }

  get text(): string {
    return this.#shown?.text ?? LANGUAGES[this.#language].runner.first;
  }

  /** Whether the browser took the latest change. */
  get isKept(): boolean {
    return this.#shelf.isKept;
  }

  /** Whether the student has written this, rather than chosen a starter. */
  isOwn(text: string): boolean {
    return text.trim() !== "" && !isExample(this.#language, text);
  }

  /** What the student has written, besides this text. */
  besides(shown: string): Program[] {
    const isFirst = ({ text }: Program, at: number, all: Program[]): boolean =>
      all.findIndex((other) => other.text === text) === at;
    // This element's own comes first, whatever was typed in others since.
    const rank = ({ id }: Program): number => Number(id !== this.#shown?.id);
    return this.#programs
      .toSorted((a, b) => rank(a) - rank(b))
      .filter(({ text }) => text !== shown && this.isOwn(text))
      .filter(isFirst);
  }

  /** Changes the program that is shown. A text that this would lose stays as another program. */
  edit(text: string): void {
    const before = this.#shown;
    this.#putFirst((programs) => {
      const old = programs.find(({ id }) => id === before?.id);
      const others = programs.filter((program) => program !== old);
      const id = old?.id ?? nextId(programs);
      const isLost =
        old &&
        (old.text !== before?.text || wipes(old.text, text)) &&
        !others.some((other) => other.text === old.text);
      const saved = isLost ? [{ ...old, id: nextId(programs) }] : [];
      return [{ id, text, time: Date.now() }, ...saved, ...others];
    });
  }

  /** Shows another program, and leaves the present one as it is. */
  open(text: string): void {
    this.#putFirst((programs) => {
      const known = programs.find((program) => program.text === text);
      const others = programs.filter((program) => program !== known);
      return [known ?? { id: nextId(programs), text, time: Date.now() }, ...others];
    });
  }

  /** For a shared computer. */
  eraseBesides(shown: string): void {
    this.#shown = undefined;
    this.#putFirst((programs) => programs.filter(({ text }) => text === shown));
  }

  /** Shows the program that has this text, if there is one. */
  turnTo(text: string): boolean {
    if (text !== this.text) this.#show(this.#programs.find((program) => program.text === text));
    return text === this.text;
  }

  /** Follows another tab's edits to the same program. Returns whether the list has changed. */
  refresh(): boolean {
    const before = this.#programs;
    // A text that did not fit exists nowhere else.
    if (this.isKept) this.#shelf.refresh();
    const shown = this.#shown;
    this.#show(this.#programs.find(({ id }) => !shown || id === shown.id));
    return this.#programs !== before;
  }

  get #programs(): Program[] {
    return this.#shelf.value.programs;
  }

  #show(program: Program | undefined): void {
    if (!program) return;
    this.#chosen.change(() => ({ id: program.id, taken: this.#shelf.value.taken }));
    this.#shown = program;
  }

  #putFirst(arrange: (programs: Program[]) => Program[]): void {
    this.#shelf.change(({ programs, taken }) => {
      const all = arrange(programs);
      // Starters and empty texts are counted apart, so they push out nothing that was written.
      const own = all.filter(({ text }) => this.isOwn(text));
      const others = all.filter((program) => !own.includes(program));
      const tooOld = [own, others].flatMap((each) => each.slice(MOST_PROGRAMS));
      return { programs: all.filter((program) => !tooOld.includes(program)), taken };
    });
    this.#show(this.#programs[0]);
  }
}
