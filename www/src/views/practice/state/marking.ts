import { readText } from "../../../kit/decode";
import { Maker } from "../../../kit/making";
import { sum } from "../../../kit/numbers";
import { type Kept, type Loose, listIn, type Store, textIn } from "../../../kit/storage";
import { fileOf, readWork, resultsIn, type Unusable } from "./result-file";
import { type Assignment, identity } from "./tasks";

/** A result file is about a kilobyte. */
const MOST_BYTES = 200_000;

export interface Mark {
  file: string;
  student: string;
  saved: string;
  points: number[];
}

export interface Refused {
  file: string;
  why: Unusable | "otherHomework" | "duplicate" | "better";
  /** The same student's file that counts. */
  instead?: string | undefined;
}

type Marked = Mark & Assignment;

const keyOf = ({ title, tasks }: Assignment): string => `${title}\n${tasks}`;

/** A file as it is kept: its text, or why it has none that can be marked. */
type Entry = { file: string; text: string } | { file: string; why: Unusable };

const UNUSABLE = ["foreign", "damaged", "newer"] as const;

function readEntry(value: unknown): Entry {
  const { file, text, why } = Object(value) as Loose;
  const known = UNUSABLE.find((each) => each === why);
  return known ? { file: textIn(file), why: known } : { file: textIn(file), text: textIn(text) };
}

/** A result that was copied may come in a file with other words, or with other results. */
async function entriesOf(file: File): Promise<Entry[]> {
  if (file.size > MOST_BYTES) return [{ file: file.name, why: "foreign" }];
  try {
    const whole = await readText(file);
    const results = resultsIn(whole);
    return (results.length > 0 ? results : [whole]).map((text) => ({ file: file.name, text }));
  } catch {
    return [{ file: file.name, why: "damaged" }];
  }
}

/** A class's results. */
export class Marking {
  /** What is pasted and holds no result. */
  pasted = "";
  undo: (() => void) | undefined;
  /** Of the table as a file. */
  readonly maker = new Maker();
  readonly #kept: Kept<{ entries: Entry[] }>;
  /** By their text, so that a result that comes twice counts as one. */
  readonly #marked = new Map<string, Marked>();
  readonly #unusable = new Map<string, { file: string; why: Unusable }>();

  constructor(store: Store) {
    const read = ({ entries }: Loose) => ({ entries: listIn(entries).map(readEntry) });
    this.#kept = store.ofTab("marks", { version: 1, read });
    for (const entry of this.#kept.value.entries) this.#mark(entry);
  }

  get isKept(): boolean {
    return this.#kept.isKept;
  }

  async add(files: File[]): Promise<void> {
    for (const file of files) {
      for (const entry of await entriesOf(file)) this.#mark(entry);
    }
    this.#keep();
  }

  type(text: string): void {
    this.pasted = text;
  }

  /** `name` is what the nth result is listed as. */
  paste(text: string, name: (number: number) => string): void {
    const results = resultsIn(text);
    for (const result of results)
      this.#mark({ file: name(this.#marked.size + this.#unusable.size + 1), text: result });
    this.pasted = results.length > 0 ? "" : text;
    this.#keep();
  }

  clear(): void {
    const { entries } = this.#kept.value;
    this.#marked.clear();
    this.#unusable.clear();
    this.#keep();
    this.undo = () => {
      for (const entry of entries) this.#mark(entry);
      this.#keep();
    };
  }

  #mark(entry: Entry): void {
    const { file } = entry;
    const work = "why" in entry ? entry.why : readWork(entry.text);
    if (typeof work === "string") {
      this.#unusable.set(`${work} ${file}`, { file, why: work });
      return;
    }
    const text = JSON.stringify(fileOf(work));
    if (!this.#marked.has(text)) this.#marked.set(text, { ...work, file });
  }

  #keep(): void {
    const marked = [...this.#marked].map(([text, { file }]) => ({ file, text }));
    this.#kept.change(() => ({ entries: [...marked, ...this.#unusable.values()] }));
    this.maker.forget();
    this.undo = undefined;
  }

  /** For the homework that most files answer. Of one student's files, the latest counts. */
  get table(): { assignment: Assignment | undefined; marks: Mark[]; refused: Refused[] } {
    const all = [...this.#marked.values()];
    const counts = new Map<string, number>();
    for (const key of all.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
    const share = (one: Marked): number => counts.get(keyOf(one)) ?? 0;
    const [assignment] = all.toSorted((a, b) => share(b) - share(a));
    const marks = new Map<string, Mark>();
    const refused: Refused[] = [...this.#unusable.values()];
    for (const mark of all.toSorted((a, b) => b.saved.localeCompare(a.saved))) {
      const [file, student] = [mark.file, identity(mark.student)];
      const latest = marks.get(student);
      const why = latest && sum(mark.points) > sum(latest.points) ? "better" : "duplicate";
      if (assignment && keyOf(mark) !== keyOf(assignment))
        refused.push({ file, why: "otherHomework" });
      else if (latest) refused.push({ file, why, instead: latest.file });
      else marks.set(student, mark);
    }
    const byName = (a: Mark, b: Mark): number =>
      a.student.localeCompare(b.student, undefined, { numeric: true });
    return { assignment, marks: [...marks.values()].sort(byName), refused };
  }
}
