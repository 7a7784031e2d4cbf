const LONGEST_QUOTE = 40;

/** A user's text, cut to a length that a message can quote. */
export function shortened(text: string, most = LONGEST_QUOTE): string {
  const chars = [...text.trim().slice(0, 2 * most + 2)];
  return chars.length > most ? `${chars.slice(0, most).join("")}…` : chars.join("");
}
