/** A spreadsheet would run the first kind as a formula, and round or trim the second as a number. */
const NOT_TAKEN_AS_TEXT = /^[\s]*[=+\-@＝＋－＠]|^(0\d+|\d{12,})$/;

function cell(value: string | number): string {
  if (typeof value === "number") return String(value);
  const text = NOT_TAKEN_AS_TEXT.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** With the byte-order mark by which Excel knows UTF-8. */
export function csv(rows: (string | number)[][]): string {
  return `\ufeff${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}
