// A student's own timings: the text, what was chosen about it, and what it comes to.

import type { TimingCause, TimingChoices, TimingSeries, TimingTable } from "#bindings";
import { readTimings } from "#bindings";
import { readText } from "../../kit/decode";
import { median } from "../../kit/numbers";
import type { Point } from "../../tower/timing/measure";
import { LINE_BREAK, splitLines } from "./lines";

export const MOST_CHARACTERS = 200_000;

export interface OwnSeries {
  /** From a column, or empty. */
  name: string;
  /** Its table's index and caption, where the tables are curves of their own. */
  table: number | undefined;
  title: string;
  points: Point[];
}

export interface LeftOut {
  line: number;
  text: string;
  cause: TimingCause | "quote";
}

export type Refusal = { why: "tooLong" } | { why: "emptyFile" | "unopened"; name: string };

/** One for each size, in order. Repeats give their median and their range. */
function pointsOf({ samples }: TimingSeries): Point[] {
  const sizes = [...new Set(samples.map(([disks]) => disks))].sort((a, b) => a - b);
  return sizes.map((disks) => {
    const all = samples.filter(([size]) => size === disks).map(([, seconds]) => seconds);
    return { disks, median: median(all), min: Math.min(...all), max: Math.max(...all) };
  });
}

export class OwnTimes {
  text = "";
  tables: TimingTable[] = [];
  series: OwnSeries[] = [];
  leftOut: LeftOut[] = [];
  refusal: Refusal | undefined;
  /** For each table in turn. */
  choices: TimingChoices[] = [];
  undo: (() => void) | undefined;

  /** `edited` hears of each change by the reader. */
  constructor(private readonly edited = (): void => {}) {}

  /** What was kept or shared. */
  restore(text: string, choices: TimingChoices[]): void {
    this.text = text;
    this.choices = choices;
    this.#read();
  }

  /** Another text, to which nothing that was chosen applies. */
  replace(text: string): void {
    this.restore(text, []);
    this.edited();
  }

  /** A correction by hand. The choices stand for as long as the columns do. */
  edit(text: string): void {
    const layout = (): string => JSON.stringify(this.tables.map(({ columns }) => columns));
    const before = layout();
    this.text = text;
    this.#read();
    if (this.choices.length > 0 && layout() !== before) this.restore(text, []);
    this.edited();
  }

  /** A file that is refused still ends the text before it, whose plot would pass for the file's. */
  async open(file: File): Promise<void> {
    const offerUndo = this.#undoing();
    await this.#open(file);
    offerUndo();
  }

  /** Times that another view has measured. */
  bring(text: string): void {
    const offerUndo = this.#undoing();
    this.replace(text);
    offerUndo();
  }

  /** Returns what offers the way back to the present text, once another has taken its place. */
  #undoing(): () => void {
    const { text, choices } = this;
    const undo = (): void => {
      this.restore(text, choices);
      this.edited();
    };
    return () => {
      if (text.trim() !== "") this.undo = undo;
    };
  }

  async #open(file: File): Promise<void> {
    let text: string;
    try {
      // Enough of a huge file to see that it is past the limit, at four bytes a character.
      text = await readText(file.slice(0, 4 * MOST_CHARACTERS + 8));
    } catch {
      return this.#refuse({ why: "unopened", name: file.name });
    }
    if (text.length > MOST_CHARACTERS) this.#refuse({ why: "tooLong" });
    else if (text.trim() === "") this.#refuse({ why: "emptyFile", name: file.name });
    else this.replace(text);
  }

  choose(table: number, choice: TimingChoices): void {
    const { size, time, ...ofTime } = this.choices[table] ?? {};
    const kept: TimingChoices = {
      // One column cannot be both, and a unit belongs to the column that it was chosen for.
      size: size === choice.time ? undefined : size,
      time: time === choice.size ? undefined : time,
      ...(choice.time === undefined ? ofTime : {}),
    };
    this.choices = this.tables.map((_, index) =>
      index === table ? { ...kept, ...choice } : (this.choices[index] ?? {}),
    );
    this.#read();
    this.edited();
  }

  #refuse(refusal: Refusal): void {
    this.replace("");
    this.refusal = refusal;
  }

  #read(): void {
    this.undo = undefined;
    this.refusal = this.text.length > MOST_CHARACTERS ? { why: "tooLong" } : undefined;
    const text = this.refusal ? "" : this.text;
    const { lines, misquoted } = splitLines(text);
    const { tables, series, leftOut } = readTimings(lines, this.choices);
    const written = text.split(LINE_BREAK);
    this.tables = tables;
    this.series = series.map((each) => ({
      name: each.name,
      table: each.table,
      title: tables[each.table ?? 0]?.caption ?? "",
      points: pointsOf(each),
    }));
    this.leftOut = [...leftOut, ...misquoted.map((line) => [line, "quote"] as const)]
      .map(([line, cause]) => ({ line, cause, text: written[line - 1] ?? "" }))
      .sort((a, b) => a.line - b.line);
  }
}
