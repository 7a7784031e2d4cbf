// Reads a student's own timings: sizes and times, typed by hand, printed by a program or saved from
// a spreadsheet. A line that is not used is always reported.

import { median } from "../numbers";
import type { Point } from "./measure";

export const UNITS = { s: 1, ms: 1e-3, µs: 1e-6, ns: 1e-9 };
export type Unit = keyof typeof UNITS;

export const MOST_CHARACTERS = 200_000;
const MOST_DISKS = 100;

export interface Note {
  line: number;
  text: string;
  cause: "unreadable" | "manyNumbers" | "size" | "zero" | "ambiguous" | "tooLong";
}

export interface OwnTimes {
  points: Point[];
  notes: Note[];
}

/** NFKC has already turned the micro sign into a Greek mu. */
const UNIT_WORDS: [RegExp, number][] = [
  [/^(ns|nsec|nanosec(ond)?s?|나노초)$/, 1e-9],
  [/^([μu]s|[μu]sec|microsec(ond)?s?|마이크로초)$/, 1e-6],
  [/^(ms|msec|millis(ec(ond)?s?)?|밀리초)$/, 1e-3],
  [/^(s|sec(ond)?s?|초)$/, 1],
  [/^(min(ute)?s?|분)$/, 60],
];
const SIZE_WORD = /^(n|dis[kc]s?|size|원판|원반|개|크기)/;
const TIME_WORD = /^(time|elapsed|duration|runtime|median|took|t$|.*시간)/;

const wordsOf = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];

function unitIn(text: string): number | undefined {
  return wordsOf(text).flatMap((word) => UNIT_WORDS.filter(([name]) => name.test(word)))[0]?.[1];
}

interface Cell {
  digits: string;
  /** The words just before and after the number. */
  before: string;
  after: string;
}

const NUMBER = /((?:(?<![\p{L}\d])-)?(?:\d+(?:[.,']\d+)*|\.\d+)(?:e[-+]?\d+)?)/u;

function numbersIn(text: string): Cell[] {
  const parts = text.split(NUMBER);
  return parts.flatMap((digits, i) => {
    if (i % 2 === 0) return [];
    return {
      digits,
      before: wordsOf(parts[i - 1] ?? "").at(-1) ?? "",
      after: wordsOf(parts[i + 1] ?? "")[0] ?? "",
    };
  });
}

/** A comma separates columns only where nothing else does: it may be a decimal mark. */
function delimiterOf(lines: string[]): string | undefined {
  const rows = lines.filter((line) => numbersIn(line.replaceAll(",", " ")).length > 1);
  const most = (test: (row: string) => boolean): boolean =>
    rows.filter(test).length * 2 > rows.length;
  const found = ["\t", ";", "|"].find((mark) => most((row) => row.includes(mark)));
  return (
    found ??
    (most((row) => /^[\s,"]*\d+(\.0+)?"?\s*,/.test(row) || /^[^\s,]*,/.test(row)) ? "," : undefined)
  );
}

function columnsOf(line: string, delimiter: string | undefined): string[] {
  if (!delimiter) return line.trim().split(/\s+(?![([])/);
  // A delimiter counts when an even number of quotes follows it.
  const cells = line.split(new RegExp(`[${delimiter}](?=(?:[^"]*"[^"]*")*[^"]*$)`));
  return cells.map((cell) => cell.replace(/(?<=\d) (?=\d{3}\b)/g, ""));
}

interface Header {
  size: number;
  time: number;
  unit: number | undefined;
}

function headerOf(columns: string[]): Header | undefined {
  const isTime = (name: string): boolean =>
    wordsOf(name).some((word) => TIME_WORD.test(word)) || !!unitIn(name);
  const time = columns.findIndex(isTime);
  const size = columns.findIndex(
    (name) => !isTime(name) && wordsOf(name).some((word) => SIZE_WORD.test(word)),
  );
  if (time < 0 || size < 0 || numbersIn(columns.join(" ")).length > 0) return undefined;
  return { size, time, unit: unitIn(columns[time] ?? "") };
}

/** The size and the time of one line, or the numbers that it has if they cannot be told apart. */
function pairOf(line: string, delimiter: string | undefined, header: Header | undefined): Cell[] {
  const columns = columnsOf(line, delimiter);
  if (header) {
    const named = [header.size, header.time].flatMap((index) => numbersIn(columns[index] ?? ""));
    if (named.length === 2 && (delimiter || !/\p{L}{2}/u.test(line))) return named;
  }
  const cells = numbersIn(delimiter ? columns.join(" ; ") : line);
  const times = cells.filter(({ before, after }) => unitIn(after) || TIME_WORD.test(before));
  const [time] = times;
  const others = cells.filter((cell) => cell !== time);
  const size =
    others.find(({ before, after }) => SIZE_WORD.test(before) || SIZE_WORD.test(after)) ??
    others[0];
  return time && size && times.length === 1 ? [size, time] : cells;
}

/** "1,234" is a thousand or so, or one and a bit: the other times in the list say which. */
function commaIsDecimal(times: string[]): boolean | undefined {
  if (times.some((time) => /(^0,|,\d{1,2}(e|$)|,\d{4}|\.\d+,)/.test(time))) return true;
  if (times.some((time) => /\.|,\d+,/.test(time) || /^\d{1,3}$/.test(time))) return false;
  return undefined;
}

export function readTimes(text: string, unit: Unit): OwnTimes {
  if (text.length > MOST_CHARACTERS)
    return { points: [], notes: [{ line: 0, text: "", cause: "tooLong" }] };
  const typed = text.split(/\r\n|[\r\n]/);
  const lines = typed.map((line) =>
    line.slice(0, 500).normalize("NFKC").replaceAll("−", "-").toLowerCase(),
  );
  const delimiter = delimiterOf(lines);
  const headers = lines.map((line) => headerOf(columnsOf(line, delimiter)));
  const headerAt = headers.findLastIndex(Boolean);
  const header = headers[headerAt];
  const firstRow =
    headers.findIndex((each) => each && each.size === header?.size && each.time === header.time) +
    1;

  const notes: Note[] = [];
  const note = (index: number, cause: Note["cause"]): never[] => {
    notes.push({ line: index + 1, text: typed[index] ?? "", cause });
    return [];
  };
  const rows = lines.flatMap((line, index) => {
    // Whatever stands above the header is a title.
    if (index < firstRow || headers[index] || !/[\p{L}\d]/u.test(line) || /^\W*sep=/.test(line))
      return [];
    const [size, time, ...more] = pairOf(line, delimiter, header);
    if (!size || !time) return note(index, "unreadable");
    return more.length > 0 ? note(index, "manyNumbers") : { index, size, time };
  });

  const decimal = commaIsDecimal(rows.map(({ time }) => time.digits));
  const seconds = new Map<number, number[]>();
  for (const { index, size, time } of rows) {
    const digits = decimal
      ? time.digits.replace(/\.(?=\d{3}[.,])/g, "").replace(",", ".")
      : time.digits;
    const scale = unitIn(time.after) ?? header?.unit ?? UNITS[unit];
    const value = Number(digits.replace(/[,']/g, "")) * scale;
    const disks = Number(size.digits.replace(/[.,]0{1,2}$/, ""));
    if (!(Number.isInteger(disks) && disks >= 1 && disks <= MOST_DISKS)) note(index, "size");
    else if (decimal === undefined && digits.includes(",")) note(index, "ambiguous");
    else if (value === 0) note(index, "zero");
    else if (!(value > 1e-15 && value < 1e30)) note(index, "unreadable");
    else seconds.set(disks, [...(seconds.get(disks) ?? []), value]);
  }
  const points = [...seconds].map(([disks, all]) => ({
    disks,
    median: median(all),
    min: Math.min(...all),
    max: Math.max(...all),
  }));
  return {
    points: points.sort((a, b) => a.disks - b.disks),
    notes: notes.sort((a, b) => a.line - b.line),
  };
}
