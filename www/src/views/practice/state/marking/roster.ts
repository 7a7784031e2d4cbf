// The students in a gradebook, and which row each result belongs to.

import { range } from "../../../../kit/numbers";
import { tidy } from "../../../../kit/readers";
import { identity } from "../draw";
import type { Handed } from "./pile";

const exact = (text: string): string => identity(tidy(text));

/** A spreadsheet drops leading zeros or adds ".0". An ID may have hyphens, or begin an address. */
const loose = (text: string): string =>
  exact(text)
    .replace(/@.*|\.0$|[-,']/g, "")
    .replace(/^0+(?=\d+$)/, "");

const wordsIn = (text: string): string[] =>
  tidy(text)
    .toLowerCase()
    .match(/[\p{L}\p{M}\d]+/gu) ?? [];

/** Platforms write a name or an ID into a path as one word or as several. */
function phrasesIn(path: string): Set<string> {
  const words = wordsIn(path);
  return new Set(
    words.flatMap((_, at) => range(1, 5).map((n) => words.slice(at, at + n).join(""))),
  );
}

const filled = (cells: string[]): number => cells.filter(Boolean).length;

const NAME_HEADING = /^student$|name|이름|성명|^성$|^학생$/i;
/** Canvas has this row under its headings. */
const POINTS_POSSIBLE = /^points possible$/i;
/** Moodle's grading worksheet has this column after the grade. */
const MAXIMUM_HEADING = /^(maximum grade|최[고대] ?(성적|점수))$/i;
/** As a teacher writes it: "(10점)" or "[10 pts]". */
const POINTS_IN_HEADING = /[([] ?(\d[\d.,]*) ?(?:점|pts?\b|points\b)/i;

/** For a row or a column. */
export const NONE = -1;

export class Roster {
  readonly headerRow: number;
  readonly headings: string[];
  /** The rows that stand for someone. */
  readonly students: number[];
  readonly decimalMark: string;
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
    this.decimalMark = rows.flat().some((cell) => /^\d+,\d\d?$/.test(cell)) ? "," : ".";
    this.#names = rows.map((cells) => {
      const forms = cells.flatMap((cell, at) => {
        const next = cells[at + 1] ?? "";
        return [cell, cell.split(",").reverse().join(""), cell + next, next + cell];
      });
      return new Set(forms.map(loose).filter((form) => /\p{L}/u.test(form)));
    });
  }

  cell(row: number, column: number): string {
    return this.rows[row]?.[column] ?? "";
  }

  /** What a column is out of, if the file says. Blackboard has it in brackets in the heading. */
  maximumOf(column: number): number | undefined {
    const { rows, headings, students } = this;
    const stated =
      rows.find(([first = ""]) => POINTS_POSSIBLE.test(first))?.[column] ??
      /\[[^\]\d]+: ?([\d.,]+)/.exec(headings[column] ?? "")?.[1] ??
      POINTS_IN_HEADING.exec(headings[column] ?? "")?.[1] ??
      (MAXIMUM_HEADING.test(headings[column + 1] ?? "")
        ? this.cell(students[0] ?? NONE, column + 1)
        : "");
    return Number(stated.replace(/,(?=\d{3}(?!\d))/, "").replace(",", ".")) || undefined;
  }

  /** The column that has most of these results' IDs, if any has one. */
  idColumnFor(results: Handed[]): number {
    const counts = this.headings.map(
      (_, column) =>
        results.filter(({ student }) => this.#withId(student, column).length > 0).length,
    );
    return counts.indexOf(Math.max(1, ...counts));
  }

  /** A result with no name is from version 1, whose one field may hold a name. */
  rowsFor({ student, name }: Handed, idColumn: number): number[] {
    const rows = this.#withId(student, idColumn);
    const goesByName = rows.length === 0 && (!name || idColumn === NONE);
    return goesByName ? this.withName(name || student) : rows;
  }

  withName(name: string): number[] {
    const form = loose(name);
    return this.students.filter((row) => this.#names[row]?.has(form));
  }

  hasName(row: number, name: string): boolean {
    return this.#names[row]?.has(loose(name)) ?? false;
  }

  label(row: number, idColumn: number): string {
    const parts = this.#nameParts(row, idColumn);
    // A Korean name is one word, which starts with the short family name.
    const isKorean = parts.every((part) => /^[가-힣]+$/.test(part));
    const name = isKorean
      ? parts.toSorted((a, b) => a.length - b.length).join("")
      : parts.join(" ");
    return tidy(`${this.cell(row, idColumn === NONE ? 0 : idColumn)} ${name}`);
  }

  /** For each row, the files whose paths have that student's ID, or a name that no other row has. */
  filesOf(rows: number[], idColumn: number, files: string[]): string[][] {
    const paths = files.map((file) => ({ file, phrases: phrasesIn(file) }));
    const namesOf = (row: number): string[] => {
      const parts = this.#nameParts(row, idColumn).flatMap((part) => part.split(","));
      return [parts, parts.toReversed()].map((each) => wordsIn(each.join(" ")).join(""));
    };
    const bearers = new Map<string, number>();
    for (const name of this.students.flatMap((row) => [...new Set(namesOf(row))]))
      bearers.set(name, (bearers.get(name) ?? 0) + 1);
    return rows.map((row) => {
      const id = wordsIn(this.cell(row, idColumn)).join("");
      const signs = [id, ...namesOf(row).filter((name) => bearers.get(name) === 1)];
      return paths.flatMap(({ file, phrases }) =>
        signs.some((sign) => phrases.has(sign)) ? file : [],
      );
    });
  }

  #nameParts(row: number, idColumn: number): string[] {
    const others = [...this.headings.keys()].filter((at) => at !== Math.max(0, idColumn));
    const named = others.filter((at) => NAME_HEADING.test(this.headings[at] ?? ""));
    return (named.length > 0 ? named.slice(0, 2) : others.slice(0, 1)).map((at) =>
      this.cell(row, at),
    );
  }

  #withId(id: string, column: number): number[] {
    const forms = [exact, loose];
    this.#columns[column] ??= forms.map((form) => {
      const rows = new Map<string, number[]>();
      for (const row of this.students) {
        const key = form(this.cell(row, column));
        if (key) rows.set(key, [...(rows.get(key) ?? []), row]);
      }
      return rows;
    });
    return forms.map((form, at) => this.#columns[column]?.[at]?.get(form(id))).find(Boolean) ?? [];
  }
}
