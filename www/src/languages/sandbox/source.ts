// What every engine needs to know about a program's text.

export class BadSyntax extends Error {
  constructor(
    message: string,
    readonly line: number | undefined,
  ) {
    super(message);
  }
}

/** The engine is not as it was built to be, which is no fault of the program. */
export class EngineFault extends Error {}

/** Undoes what editors and blogs do to code. Every line keeps its number. */
export function tidy(source: string): string {
  return (
    source
      .replace(/\r\n?/g, "\n")
      .replace(/[\ufeff\u200b\u2060]/g, "")
      .replace(/[\u00a0\u2000-\u200a\u2028\u2029\u202f]/g, " ")
      // A full-width space in a string is meant: it is as wide as a Korean letter.
      .replace(/("(?:\\.|[^"\\\n])*"?)|\u3000/g, (_, text) => text ?? " ")
  );
}
