// A platform's gradebook, to be handed back with one column filled.

import { Sheet, type Units, unitsOf } from "../../../../kit/sheet";
import { type Kept, type Loose, listIn, type Store, textIn } from "../../../../kit/storage";
import { type Choices, type Filling, fillingOf } from "./filling";
import type { Handed, Table } from "./pile";
import { NONE, Roster } from "./roster";

export const SHEET_LIMITS = { megabytes: 2, rows: 5000 };

type Stored = Units & Choices & { name: string };

const EMPTY: Stored = { name: "", units: "", encoding: "utf-8", pairs: [] };

function read({ name, units, encoding, idColumn, column, outOf, pairs }: Loose): Stored {
  const number = (value: unknown): number | undefined =>
    typeof value === "number" ? value : undefined;
  return {
    name: textIn(name),
    units: textIn(units),
    encoding: textIn(encoding) || EMPTY.encoding,
    idColumn: number(idColumn),
    column: number(column),
    outOf: number(outOf),
    pairs: listIn(pairs).map((pair) => [Number(listIn(pair)[0]), Number(listIn(pair)[1])]),
  };
}

export class Gradebook {
  sheet: Sheet | undefined;
  /** The latest file that could not be one. The gradebook from before it stays. */
  refusal:
    | { name: string; why: "workbook" | "tooLarge" | "noRows" | "broken"; row?: number }
    | undefined;
  readonly #kept: Kept<Stored>;
  #roster: Roster | undefined;

  constructor(
    store: Store,
    private readonly changed: () => void,
  ) {
    this.#kept = store.ofTab("gradebook", { version: 1, read });
    this.#parse();
  }

  get name(): string {
    return this.#kept.value.name;
  }

  async open(file: File): Promise<void> {
    const { name } = file;
    this.refusal = { name, why: "tooLarge" };
    if (file.size > SHEET_LIMITS.megabytes * 1e6) return;
    const found = await unitsOf(file);
    const sheet = found.units.includes("\0") ? undefined : new Sheet(found);
    if (!sheet) this.refusal = { name, why: "workbook" };
    else if (sheet.rows.length > SHEET_LIMITS.rows) this.refusal = { name, why: "tooLarge" };
    else if (sheet.brokenRow !== undefined)
      this.refusal = { name, why: "broken", row: sheet.brokenRow + 1 };
    else if (new Roster(sheet.rows).students.length === 0) this.refusal = { name, why: "noRows" };
    else this.#replace({ ...EMPTY, ...found, name });
  }

  /** Returns what takes that back. */
  clear(): () => void {
    const { value } = this.#kept;
    this.#replace(EMPTY);
    return () => this.#replace(value);
  }

  choose(choices: Partial<Choices>): void {
    this.#kept.change((old) => ({ ...old, ...choices }));
    this.changed();
  }

  /** A result that was put in that row before is in doubt again. */
  pair({ number }: Handed, row: number): void {
    const others = this.#kept.value.pairs.filter(
      ([of, at]) => of !== number && (at !== row || at === NONE),
    );
    this.choose({ pairs: [...others, [number, row]] });
  }

  filling(table: Table): Filling | undefined {
    return this.#roster && fillingOf(this.#roster, table, this.#kept.value);
  }

  /** What a column is called that the file does not have yet. */
  newHeading(title: string): string {
    return this.sheet?.canHold(title)
      ? `Hanoi ${title.replace(/^hanoi\b ?/i, "")}`.trim()
      : "Hanoi";
  }

  filled({ roster, column = 0, cells }: Filling, title: string): Blob {
    const { rows, headerRow, headings } = roster;
    const written = new Map<number, string>();
    if (column === headings.length) {
      // A new column runs through every row, so that all stay as long as each other.
      for (const [row, { length }] of rows.entries()) if (length === column) written.set(row, "");
      written.set(headerRow, this.newHeading(title));
    }
    return (this.sheet as Sheet).with(column, new Map([...written, ...cells]));
  }

  #replace(stored: Stored): void {
    this.#kept.change(() => stored);
    this.refusal = undefined;
    this.#parse();
    this.changed();
  }

  #parse(): void {
    const { value } = this.#kept;
    this.sheet = value.units ? new Sheet(value) : undefined;
    this.#roster = this.sheet && new Roster(this.sheet.rows);
  }
}
