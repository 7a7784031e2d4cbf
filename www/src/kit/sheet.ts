// Someone else's CSV file, in which some cells are changed and every other byte is left as it was.

import Papa from "papaparse";
import { binaryOf, bytesOf } from "./bytes";
import { encodingOf } from "./decode";

/**
 * A file as one character for each byte, or for each unit of UTF-16. No encoding uses the bytes of
 * commas, quotes or line ends inside another character, so this parses as the text does.
 */
export interface Units {
  units: string;
  encoding: string;
}

const isWide = (encoding: string): boolean => /^utf-16/i.test(encoding);

export async function unitsOf(file: Blob): Promise<Units> {
  const [encoding, bytes] = [await encodingOf(file), new Uint8Array(await file.arrayBuffer())];
  const units = isWide(encoding)
    ? new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes)
    : binaryOf(bytes);
  return { units, encoding };
}

export class Sheet {
  readonly rows: string[][] = [];
  /** The first row with a quote that does not close. */
  brokenRow: number | undefined;
  #delimiter = ",";
  readonly #mark: string;
  readonly #records: string[] = [];

  constructor(private readonly file: Units) {
    const { units, encoding } = file;
    this.#mark = /^(\ufeff|\xef\xbb\xbf)?/.exec(units)?.[0] ?? "";
    const text = units.slice(this.#mark.length);
    const decoder = new TextDecoder(encoding);
    const decoded = (cell: string): string =>
      isWide(encoding) ? cell : decoder.decode(bytesOf(cell));
    // Line ends may be mixed, so a carriage return before one is left in the last cell, as a space.
    const newline = text.includes("\n") ? "\n" : "\r";
    // Empty lines would mislead the guess, but each has to stay a row of its own.
    Papa.parse(text, {
      delimitersToGuess: [",", ";", "\t"],
      newline,
      skipEmptyLines: "greedy",
      step: ({ meta }) => {
        this.#delimiter = meta.delimiter;
      },
    });
    let start = 0;
    Papa.parse(text, {
      delimiter: this.#delimiter,
      newline,
      skipEmptyLines: false,
      step: ({ data, errors, meta }) => {
        if (errors.length > 0) this.brokenRow ??= this.rows.length;
        this.rows.push(data.map((cell) => decoded(cell).trim()));
        this.#records.push(text.slice(start, meta.cursor));
        start = meta.cursor;
      },
    });
  }

  /** Whether a text can be written into it. Browsers write no encodings but Unicode's. */
  canHold(text: string): boolean {
    return /^utf/i.test(this.file.encoding) || /^[ -~]*$/.test(text);
  }

  /** `cells` are by row. */
  with(column: number, cells: Map<number, string>): Blob {
    const records = this.#records.map((record, row) => {
      const text = cells.get(row);
      return text === undefined ? record : this.#changed(record, row, column, text);
    });
    const units = this.#mark + records.join("");
    const { encoding } = this.file;
    if (!isWide(encoding)) return new Blob([bytesOf(units)], { type: "text/csv" });
    const view = new DataView(new ArrayBuffer(2 * units.length));
    for (let at = 0; at < units.length; at++)
      view.setUint16(2 * at, units.charCodeAt(at), /le$/i.test(encoding));
    return new Blob([view], { type: "text/csv" });
  }

  #changed(record: string, row: number, column: number, text: string): string {
    const delimiter = this.#delimiter;
    const lacking = Math.max(0, column + 1 - (this.rows[row]?.length ?? 0));
    const whole = record.replace(/[\r\n]*$/, (end) => delimiter.repeat(lacking) + end);
    const cell = `(?:"(?:[^"]|"")*")?[^${delimiter}\\r\\n]*`;
    const units = isWide(this.file.encoding) ? text : binaryOf(new TextEncoder().encode(text));
    return whole.replace(
      new RegExp(`^((?:${cell}${delimiter}){${column}})(${cell})`),
      (_, before, old) => {
        const isQuoted = old.startsWith('"') || text.includes('"') || text.includes(delimiter);
        return before + (isQuoted ? `"${units.replaceAll('"', '""')}"` : units);
      },
    );
  }
}
