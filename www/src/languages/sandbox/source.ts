// What both languages need to know about a program's text.

export class BadSyntax extends Error {
  constructor(
    message: string,
    readonly line: number | undefined,
  ) {
    super(message);
  }
}

/** One of the program's named functions. */
export interface Definition {
  name: string;
  parameters: string[];
  line: number;
}

/** A program's functions and statements, which it names by their place in these lists. */
export interface Outline {
  definitions: Definition[];
  /** The line of each. */
  statements: number[];
}

/** Undoes what editors and blogs do to code. Every line keeps its number. */
export function tidy(source: string): string {
  return source
    .replace(/\r\n?/g, "\n")
    .replace(/[\ufeff\u200b\u2060]/g, "")
    .replace(/[\u00a0\u2000-\u200a\u2028\u2029\u202f\u3000]/g, " ");
}
