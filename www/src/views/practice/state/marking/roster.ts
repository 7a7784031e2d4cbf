// The students in a gradebook, and which row each result belongs to.

import { tidy } from "../../../../kit/readers";
import { identity } from "../draw";
import type { Handed } from "./pile";

const exact = (text: string): string => identity(tidy(text));

/** A spreadsheet drops leading zeros or adds ".0". An ID may have hyphens, or begin an address. */
const loose = (text: string): string =>
  exact(text)
    .replace(/@.*|\.0$|[-,']/g, "")
    .replace(/^0+(?=\d+$)/, "");

const filled = (cells: string[]): number => cells.filter(Boolean).length;

const NAME_HEADING = /^student$|name|이름|성명|^성$|^학생$/i;
/** Canvas has this row under its headings. */
export const POINTS_POSSIBLE = /^points possible$/i;

export class Roster {
  readonly headerRow: number;
  readonly headings: string[];
  /** The rows that stand for someone. */
  readonly students: number[];
  readonly #columns: Map<string, number[]>[][] = [];
  /** A name may be split over two cells, in either order. */
  readonly #names: Set<string>[];

  constructor(readonly rows: string[][]) {
    // A title may come before the headings.
    const fullest = Math.max(...rows.map(filled));
    this.headerRow = rows.findIndex((cells) => 2 * filled(cells) > fullest);
    const width = Math.max(...rows.map(({ length }) => length));
    this.headings = Array.from({ length: width }, (_, at) => rows[this.headerRow]?.[at] ?? "");
    const isStudent = (cells: string[]): boolean =>
      cells.length >= Math.min(2, width) &&
      filled(cells.slice(0, 3)) > 0 &&
      !POINTS_POSSIBLE.test(cells[0] ?? "");
    this.students = [...rows.keys()].filter(
      (row) => row > this.headerRow && isStudent(rows[row] ?? []),
    );
    this.#names = rows.map((cells) => {
      const forms = cells.flatMap((cell, at) => {
        const next = cells[at + 1] ?? "";
        return [cell, cell.split(",").reverse().join(""), cell + next, next + cell];
      });
      return new Set(forms.map(loose).filter((form) => /\p{L}/u.test(form)));
    });
  }

  /** The column that has most of these results' IDs. */
  idColumnFor(results: Handed[]): number {
    const counts = this.headings.map(
      (_, column) =>
        results.filter(({ student }) => this.#withId(student, column).length > 0).length,
    );
    return counts.indexOf(Math.max(...counts));
  }

  /** A result with no name is from version 1, whose one field may hold a name. */
  rowsFor({ student, name }: Handed, idColumn: number): number[] {
    const rows = this.#withId(student, idColumn);
    return rows.length > 0 || name
      ? rows
      : this.students.filter((row) => this.hasName(row, student));
  }

  hasName(row: number, name: string): boolean {
    return this.#names[row]?.has(loose(name)) ?? false;
  }

  label(row: number, idColumn: number): string {
    const cells = this.rows[row] ?? [];
    const names = cells.filter(
      (_, at) => at !== idColumn && NAME_HEADING.test(this.headings[at] ?? ""),
    );
    const shown = names.length > 0 ? names.slice(0, 2) : cells.slice(0, 2);
    return tidy([...new Set([cells[idColumn] ?? "", ...shown])].join(" "));
  }

  #withId(id: string, column: number): number[] {
    const forms = [exact, loose];
    this.#columns[column] ??= forms.map((form) => {
      const rows = new Map<string, number[]>();
      for (const row of this.students) {
        const key = form(this.rows[row]?.[column] ?? "");
        if (key) rows.set(key, [...(rows.get(key) ?? []), row]);
      }
      return rows;
    });
    return forms.map((form, at) => this.#columns[column]?.[at]?.get(form(id))).find(Boolean) ?? [];
  }
}
