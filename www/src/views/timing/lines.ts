// Splits a text into lines of cells. What the cells mean is for hanoi-core's `timings` to say.

import Papa from "papaparse";
import type { TimingLine } from "#bindings";

/** A comma may be a decimal mark, so it is left to be the parser's last resort. */
const DELIMITERS = ["\t", ";", "|", "│"];

/** A terminal's colour codes, whose "32m" is no time, and marks of no width. */
const UNSEEN = /(?!\s)\p{Cc}\[[\d;]*m|\p{Cf}/gu;

export const LINE_BREAK = /\r*\n|\r/g;

export interface Lines {
  lines: TimingLine[];
  /** The numbers of the lines that a stray quotation mark has run together. */
  misquoted: number[];
}

export function splitLines(text: string): Lines {
  // NFKC turns full-width digits and signs into the usual ones.
  const plain = text
    .replace(UNSEEN, "")
    .normalize("NFKC")
    .replaceAll("−", "-")
    .replace(LINE_BREAK, "\n");
  const { lines, misquoted }: Lines = { lines: [], misquoted: [] };
  let at = 0;
  let number = 1;
  Papa.parse(plain, {
    delimitersToGuess: DELIMITERS,
    newline: "\n",
    skipEmptyLines: true,
    step({ data: cells, errors, meta }) {
      // The record comes after any empty lines, and a quoted cell may hold line breaks.
      const written = plain.slice(at, meta.cursor).split("\n");
      const own = written.flatMap((line, index) => (line ? number + index : []));
      const text = written.join(" ").trim();
      const isMisquoted = errors.some(({ type }) => type === "Quotes");
      const byCommas = meta.delimiter === ",";
      // A line that is not CSV, such as one of JSON, may still be read as a sentence.
      if (isMisquoted && own.length > 1) misquoted.push(...own);
      else
        lines.push({
          number: own[0] ?? number,
          text,
          cells: isMisquoted ? [text] : cells,
          byCommas,
        });
      number += written.length - 1;
      at = meta.cursor;
    },
  });
  return { lines, misquoted };
}
