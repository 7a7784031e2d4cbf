// Splits a text into lines of cells. What the cells mean is for hanoi-core's `timings` to say.

import Papa from "papaparse";
import type { TimingLine } from "#bindings";

/** A comma may be a decimal mark, so it is left to be the parser's last resort. */
const DELIMITERS = ["\t", ";", "|", "│"];

export const LINE_BREAK = /\r*\n|\r/g;

export interface Lines {
  lines: TimingLine[];
  /** The numbers of the lines that a stray quotation mark has run together. */
  misquoted: number[];
}

export function splitLines(text: string): Lines {
  // Full-width digits and signs become the usual ones.
  const plain = text.replaceAll(Papa.BYTE_ORDER_MARK, "").normalize("NFKC").replaceAll("−", "-").replace(LINE_BREAK, "\n");
  const { lines, misquoted }: Lines = { lines: [], misquoted: [] };
  let at = 0;
  let number = 1;
  Papa.parse<string[]>(plain, {
    delimitersToGuess: DELIMITERS,
    newline: "\n",
    skipEmptyLines: true,
    step({ data: cells, errors, meta }) {
      // The record comes after any empty lines, and a quoted cell may hold line breaks.
      const written = plain.slice(at, meta.cursor).split("\n");
      const own = written.flatMap((line, index) => (line ? number + index : []));
      const line = { number: own[0] ?? number, text: written.join(" ").trim(), cells };
      if (errors.some(({ type }) => type === "Quotes")) misquoted.push(...own);
      else lines.push({ ...line, byCommas: meta.delimiter === "," });
      number += written.length - 1;
      at = meta.cursor;
    },
  });
  return { lines, misquoted };
}
