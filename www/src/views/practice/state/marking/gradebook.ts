// A platform's gradebook, to be handed back with one column filled.

import { tidy } from "../../../../kit/readers";
import { Sheet, type Units, unitsOf } from "../../../../kit/sheet";
import { type Kept, type Loose, listIn, type Store, textIn } from "../../../../kit/storage";
import { POINTS } from "../activity";
import { type Handed, type Table, totalOf } from "./pile";
import { POINTS_POSSIBLE, Roster } from "./roster";

export const SHEET_LIMITS = { megabytes: 2, rows: 5000 };

/** What the teacher has chosen, where the file's own signs are not to decide. */
interface Choices {
  idColumn?: number | undefined;
  /** One past the last is a new one. */
  column?: number | undefined;
  outOf?: number | undefined;
  /** A result's number, and its row or -1 for none. */
  pairs: [number, number][];
}

type Stored = Units & Choices & { name: string };

const NONE: Stored = { name: "", units: "", encoding: "utf-8", pairs: [] };

function read({ name, units, encoding, idColumn, column, outOf, pairs }: Loose): Stored {
  const number = (value: unknown): number | undefined =>
    typeof value === "number" ? value : undefined;
  return {
    name: textIn(name),
    units: textIn(units),
    encoding: textIn(encoding) || NONE.encoding,
    idColumn: number(idColumn),
    column: number(column),
    outOf: number(outOf),
    pairs: listIn(pairs).map((pair) => [Number(listIn(pair)[0]), Number(listIn(pair)[1])]),
  };
}

export interface Match {
  result: Handed;
  /** Where its mark goes, if anywhere. */
  row: number | undefined;
  /** Why the teacher should have a look. */
  doubt: "nobody" | "several" | "shared" | "otherName" | "chosen" | undefined;
}

/** What saving would write. */
export interface Filling {
  roster: Roster;
  idColumn: number;
  column: number | undefined;
  outOf: number;
  matches: Match[];
  /** The rows that have no result, and are not waiting for a choice between several. */
  missing: number[];
  /** By row. */
  cells: Map<number, string>;
  /** How many of those cells hold something else now. */
  replaced: number;
}

/** The one heading that has the title in it, where Week 1 is not in Week 10. */
function titledColumn(headings: string[], title: string): number | undefined {
  const words = (text: string): string =>
    ` ${tidy(text)
      .toLowerCase()
      .match(/\p{L}+|\d+/gu)
      ?.join(" ")} `;
  const found = [...headings.keys()].filter((at) =>
    words(headings[at] ?? "").includes(words(title)),
  );
  return title && found.length === 1 ? found[0] : undefined;
}

/** Canvas says it in a row of its own, and Blackboard in the heading. */
function statedMaximum({ rows, headings }: Roster, column: number): number | undefined {
  const inRow = rows.find(([first = ""]) => POINTS_POSSIBLE.test(first))?.[column];
  const stated = inRow ?? /Total Pts: ([\d.,]+)/.exec(headings[column] ?? "")?.[1] ?? "";
  return Number(stated.replace(/,(?=\d{3})/, "").replace(",", ".")) || undefined;
}

function matched(
  roster: Roster,
  results: Handed[],
  idColumn: number,
  pairs: Choices["pairs"],
): Match[] {
  const found = results.map((result): Match => {
    const chosen = pairs.find(([number]) => number === result.number)?.[1];
    if (chosen !== undefined)
      return { result, row: chosen < 0 ? undefined : chosen, doubt: "chosen" };
    const [row, ...others] = roster.rowsFor(result, idColumn);
    if (others.length > 0) return { result, row: undefined, doubt: "several" };
    return { result, row, doubt: row === undefined ? "nobody" : undefined };
  });
  const agrees = ({ result, row }: Match): boolean =>
    row !== undefined && roster.hasName(row, result.name);
  // A gradebook may have no names, or have them in another script.
  const hasNames = found.some(agrees);
  return found.map((match): Match => {
    if (match.doubt) return match;
    if (found.some((other) => other !== match && other.row === match.row))
      return { ...match, row: undefined, doubt: "shared" };
    return hasNames && match.result.name && !agrees(match)
      ? { ...match, doubt: "otherName" }
      : match;
  });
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
    else this.#replace({ ...NONE, ...found, name });
  }

  /** Returns what takes that back. */
  clear(): () => void {
    const { value } = this.#kept;
    this.#replace(NONE);
    return () => this.#replace(value);
  }

  choose(choices: Partial<Choices>): void {
    this.#kept.change((old) => ({ ...old, ...choices }));
    this.changed();
  }

  pair({ number }: Handed, row: number): void {
    const others = this.#kept.value.pairs.filter(([of]) => of !== number);
    this.choose({ pairs: [...others, [number, row]] });
  }

  filling({ assignment, counted, conflicts }: Table): Filling | undefined {
    const roster = this.#roster;
    const [first] = [...counted, ...conflicts.flatMap(({ results }) => results)];
    if (!roster || !first) return undefined;
    const chosen = this.#kept.value;
    const waiting = conflicts.flatMap(({ results, chosen }) => (chosen ? [] : results));
    const idColumn = chosen.idColumn ?? roster.idColumnFor([...counted, ...waiting]);
    const wanted = chosen.column ?? titledColumn(roster.headings, assignment?.title ?? "");
    const column = wanted === idColumn ? undefined : wanted;
    const full = POINTS * first.outcomes.length;
    const outOf = chosen.outOf ?? statedMaximum(roster, column ?? -1) ?? full;
    const matches = matched(roster, counted, idColumn, chosen.pairs);
    const taken = [
      ...matches.map(({ row }) => row),
      ...waiting.flatMap((each) => roster.rowsFor(each, idColumn)),
    ];
    const mark = roster.rows.some((cells) => cells.some((cell) => /^\d+,\d\d?$/.test(cell)))
      ? ","
      : ".";
    const cells = new Map<number, string>();
    let replaced = 0;
    for (const { result, row } of matches) {
      const total = totalOf(result);
      if (row === undefined || total === undefined) continue;
      const score = Math.round((100 * total * outOf) / full) / 100;
      const old = roster.rows[row]?.[column ?? -1] ?? "";
      cells.set(row, String(score).replace(".", mark));
      // Moodle writes a dash for no grade.
      replaced += Number(old !== "" && old !== "-" && Number(old.replace(",", ".")) !== score);
    }
    const missing = roster.students.filter((row) => !taken.includes(row));
    return { roster, idColumn, column, outOf, matches, missing, cells, replaced };
  }

  /** What a column is called that the file does not have yet. */
  newHeading(title: string): string {
    return this.sheet?.canHold(title) ? `Hanoi ${title}`.trim() : "Hanoi";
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
