import Papa from "papaparse";

/** A spreadsheet would run the first kind as a formula, and round or trim the second as a number. */
const NOT_TAKEN_AS_TEXT = /^\s*[=+\-@＝＋－＠]|^(0\d+|\d{12,})$/;

/** With the byte-order mark by which Excel knows UTF-8. */
export function csv(rows: (string | number | bigint)[][]): string {
  // Excel parts cells at these too, where the comma is the decimal mark.
  const quotes = (cell: unknown): boolean => /[;\t]/.test(String(cell));
  const text = Papa.unparse(rows, { escapeFormulae: NOT_TAKEN_AS_TEXT, quotes });
  return `${Papa.BYTE_ORDER_MARK}${text}\r\n`;
}
