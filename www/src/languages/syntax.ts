// How a language writes the few things that a listing is made of.

export type Type = "int" | "char" | "string";

export interface Syntax {
  /** As the menu shows it. */
  name: string;
  /** What a program starts and ends with, and how deep that puts its functions. */
  around?: { before: string[]; after: string[]; depth: number };
  declare(name: string, type: Type): string;
  /** `isValued` if it returns an `int`. */
  define(name: string, parameters: string, isValued?: boolean): string;
  /** Where a function must be declared before it is called. */
  announces?: boolean;
  /** The brackets of a constant list. */
  table(name: string, type: Type): [open: string, close: string];
  let: string;
  test(size: string): string;
  differ: string;
  /** `type` is that of the pegs' names. */
  move(from: string, to: string, type: Type): string;
  return: string;
  returnValue(value: string): string;
  /** The function that the first call stands in, if any. */
  main?: string;
  braces: boolean;
  /** Of a statement. */
  end: string;
  comment: string;
  hasChars?: boolean;
  /** Text stands without quotation marks. */
  isBare?: boolean;
}

/** Words to print as they are, or an expression. */
export type Piece = string | { value: string; type: Type };

/** What a program for a judge needs besides. */
export interface Judged {
  imports?: string[];
  /** The statements that read `n`. */
  read: string[];
  /** 2ⁿ − 1. */
  total: string;
  /** Prints one line. */
  print(pieces: Piece[]): string;
}

/** As one string, with each expression as `mark` writes it. */
export const interpolated = (
  pieces: Piece[],
  mark: (value: string, type: Type) => string,
): string => pieces.map((it) => (typeof it === "string" ? it : mark(it.value, it.type))).join("");

/** Each as an expression of its own. */
export const operands = (pieces: Piece[]): string[] =>
  pieces.map((it) => (typeof it === "string" ? `"${it}"` : it.value));

export const INDENTED = {
  declare: String,
  table: (name: string): [string, string] => [`${name} = [`, "]"],
  returnValue: (value: string) => `return ${value}`,
  let: "",
  braces: false,
  end: "",
  comment: "#",
};

export const BRACED = {
  test: (size: string) => `if (n == ${size}) {`,
  differ: "if (src != dst) {",
  return: "return;",
  returnValue: (value: string) => `return ${value};`,
  let: "int ",
  braces: true,
  end: ";",
  comment: "//",
};
