import Papa from "papaparse";

/** A spreadsheet would run it, or take it for an error. */
const FORMULA = /^\s*[=+\-@#＝＋－＠]/;

/** Any other number is shown rounded or trimmed. */
const WHOLE = /^(0|[1-9]\d{0,10})$/;

// What a spreadsheet in English or Korean reads as part of a number, a date or a time: the letters
// of 12E3, 1T10:30 and 3p, some words, and the first three or more letters of others.
const SIGNS = /\d[. ]*e(?=[ +-]*\d)|\dt(?=\d+:)|(?<!\d)\d\d? *[ap]\b/g;
const UNITS = /^([ap]m|usd|krw|eur|gbp|오[전후]|.요일|[년월화수목금토일시분초원年月日])$/;
const CALENDAR =
  " january february march april may june july august september october november december" +
  " monday tuesday wednesday thursday friday saturday sunday";

const isOrdinary = (word: string): boolean =>
  !UNITS.test(word) && (word.length < 3 || !CALENDAR.includes(` ${word}`));

/** Text is safe if it has no digit, or has an ordinary word, or is a plain whole number. */
function staysAsItIs(cell: string): boolean {
  const text = cell.normalize("NFKC").toLowerCase().trim();
  if (!/\p{N}/u.test(text)) return text !== "true" && text !== "false";
  const words = text.replace(SIGNS, " ").match(/\p{L}+/gu) ?? [];
  return words.some(isOrdinary) || WHOLE.test(cell);
}

/** Strings stay text, by an apostrophe if they need one. The byte-order mark tells Excel of UTF-8. */
export function csv(rows: (string | number | bigint)[][]): string {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell !== "string" || staysAsItIs(cell) ? cell : `'${cell}`)),
  );
  // Excel parts cells at semicolons and tabs too, where the comma is the decimal mark.
  const quotes = (cell: unknown): boolean => /^'|[;\t]/.test(String(cell));
  const text = Papa.unparse(cells, { escapeFormulae: FORMULA, quotes });
  return `${Papa.BYTE_ORDER_MARK}${text}\r\n`;
}
