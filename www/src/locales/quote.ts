const LONGEST_QUOTE = 40;

/** A user's text, cut to a length that a message can quote. */
export function shortened(text: string): string {
  const chars = [...text.trim().slice(0, 2 * LONGEST_QUOTE + 2)];
  return chars.length > LONGEST_QUOTE
    ? `${chars.slice(0, LONGEST_QUOTE).join("")}…`
    : chars.join("");
}
