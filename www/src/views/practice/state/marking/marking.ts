import { Maker } from "../../../../kit/making";
import { type Kept, type Loose, listIn, textIn } from "../../../../kit/storage";
import type { Model } from "../../../../tower/model";
import { Coding } from "../coding/coding";
import { resultsIn } from "../result-file";
import { Background } from "../runs";
import { Gradebook } from "./gradebook";
import { type Entry, entriesOf, WHYS } from "./inbox";
import {
  type Choice,
  type Conflict,
  type Handed,
  numbersOf,
  outcomeOf,
  Pile,
  type Table,
} from "./pile";

export const PAGES = ["marks", "summary", "gradebook"] as const;

/** Blackboard calls its text an .xls. A real workbook is refused with advice. */
const SPREADSHEET = /\.(csv|tsv|xlsx?|ods|numbers)$/i;

interface Marks {
  entries: Entry[];
  choices: Choice[];
}

function readEntry(value: unknown): Entry {
  const { file, text, why } = Object(value) as Loose;
  const known = WHYS.find((each) => each === why);
  return known ? { file: textIn(file), why: known } : { file: textIn(file), text: textIn(text) };
}

function readChoice(value: unknown): Choice {
  const [id, among, chosen] = listIn(value);
  return [textIn(id), listIn(among).map(Number), listIn(chosen).map(Number)];
}

const read = ({ entries, choices }: Loose): Marks => ({
  entries: listIn(entries).map(readEntry),
  choices: listIn(choices).map(readChoice),
});

/** A class's results. */
export class Marking {
  page: (typeof PAGES)[number] = "marks";
  table!: Table;
  /** What is pasted and holds no result. */
  pasted = "";
  /** The file that is being read. */
  reading: string | undefined;
  /** Why a file could not be, through no fault of its own. */
  trouble: unknown;
  /** A copy of one student's program, on show. */
  opened: { result: Handed; index: number; coding: Coding } | undefined;
  undo: (() => void) | undefined;
  /** Of the table or the gradebook as a file. */
  readonly maker = new Maker();
  readonly running = new Background();
  readonly gradebook: Gradebook;
  readonly #kept: Kept<Marks>;
  #pile!: Pile;

  constructor(private readonly model: Model) {
    this.#kept = model.store.ofTab("marks", { version: 2, read });
    this.gradebook = new Gradebook(model.store, () => this.maker.forget());
    this.#load(this.#kept.value);
  }

  get isKept(): boolean {
    return this.#kept.isKept;
  }

  get isEmpty(): boolean {
    return this.#pile.entries.size === 0 && !this.gradebook.sheet;
  }

  get undecided(): Conflict[] {
    return this.table.conflicts.filter(({ chosen }) => !chosen);
  }

  /** How many of the answers that take a run have had it. */
  get progress(): { done: number; all: number } {
    const all = this.#runnable;
    return { done: all.filter(([{ outcomes }, at]) => outcomes[at]).length, all: all.length };
  }

  get isMarked(): boolean {
    const { done, all } = this.progress;
    return done === all;
  }

  /** A spreadsheet that holds no results is the gradebook. */
  async add(files: File[]): Promise<void> {
    this.trouble = undefined;
    for (const file of files) {
      this.reading = file.name;
      this.model.changed();
      const entries = await entriesOf(file).catch((error): Entry[] => {
        this.trouble = error;
        return [];
      });
      const hasResults = entries.some((each) => "text" in each && resultsIn(each.text).length > 0);
      if (SPREADSHEET.test(file.name) && !hasResults) await this.openGradebook(file);
      else for (const entry of entries) this.#pile.add(entry);
    }
    this.reading = undefined;
    this.#keep();
  }

  async openGradebook(file: File): Promise<void> {
    await this.gradebook.open(file);
    this.page = "gradebook";
  }

  turnTo(page: Marking["page"]): void {
    this.page = page;
    this.maker.forget();
  }

  type(text: string): void {
    this.pasted = text;
  }

  /** `name` is what the nth result is listed as. */
  paste(text: string, name: (number: number) => string): void {
    const results = resultsIn(text);
    for (const result of results)
      this.#pile.add({ file: name(this.#pile.entries.size + 1), text: result });
    this.pasted = results.length > 0 ? "" : text;
    this.#keep();
  }

  choose(conflicts: Conflict[], pick: (results: Handed[]) => Handed[]): void {
    const made = conflicts.map(
      ({ id, results }): Choice => [id, numbersOf(results), numbersOf(pick(results))],
    );
    const others = this.#kept.value.choices.filter(([id]) => !made.some(([of]) => of === id));
    this.#keep([...others, ...made]);
  }

  clear(): void {
    const [marks, putBack] = [this.#kept.value, this.gradebook.clear()];
    this.#load({ entries: [], choices: [] });
    this.#keep([]);
    this.undo = () => {
      putBack();
      this.#load(marks);
      this.#keep(marks.choices);
    };
  }

  /** Marks the answers that take a run, one at a time. */
  runPrograms(): void {
    if (this.isMarked || !this.running.isIdle) return;
    const done = this.running.start(async (runs) => {
      for (const [{ activities, outcomes }, at] of this.#runnable) {
        const activity = activities[at];
        if (!activity || outcomes[at]) continue;
        await activity.mark?.(runs);
        outcomes[at] = outcomeOf(activity);
        runs.signal.throwIfAborted();
        this.model.changed();
      }
    });
    done.then(this.model.changed);
  }

  /** Whatever the teacher changes in it, the mark stays. */
  async open(result: Handed, index: number): Promise<void> {
    const original = result.activities[index];
    if (!(original instanceof Coding)) return;
    const coding = new Coding(original.task, this.model);
    coding.restore(original.answer);
    this.opened = { result, index, coding };
    if (!coding.isTooLong) await coding.run(this.model.changed).then(this.model.changed);
  }

  close(): void {
    this.opened?.coding.cancel();
    this.opened = undefined;
  }

  cancel(): void {
    this.running.cancel();
    this.opened?.coding.cancel();
  }

  get #runnable(): [Handed, number][] {
    const { counted, conflicts } = this.table;
    const results = new Set([...conflicts.flatMap(({ results }) => results), ...counted]);
    return [...results].flatMap((result) =>
      result.activities.flatMap((each, at): [Handed, number][] =>
        each.mark ? [[result, at]] : [],
      ),
    );
  }

  #load({ entries, choices }: Marks): void {
    this.running.cancel();
    this.#pile = new Pile(this.model);
    for (const entry of entries) this.#pile.add(entry);
    this.table = this.#pile.table(choices);
  }

  #keep(choices = this.#kept.value.choices): void {
    this.#kept.change(() => ({ entries: [...this.#pile.entries.values()], choices }));
    this.table = this.#pile.table(choices);
    this.maker.forget();
    this.undo = undefined;
  }
}
