// How each language writes the few things that a listing is made of.

import type { CodeLanguage } from "../settings";

export type Type = "int" | "char" | "string";

/** The words of the pseudocode, and a comment, in the reader's language. */
export interface ListingWords {
  test(size: string): string;
  differ: string;
  move(from: string, to: string): string;
  return: string;
  noCall: string;
}

export interface Language {
  /** What a program starts and ends with, and how deep that puts its functions. */
  around?: { before: string[]; after: string[]; depth: number };
  declare(name: string, type: Type): string;
  define(name: string, parameters: string): string;
  /** Where a function must be declared before it is called. */
  announces?: boolean;
  /** The brackets of a constant list. */
  table(name: string, type: Type): [open: string, close: string];
  let: string;
  test(size: string): string;
  differ: string;
  move(from: string, to: string): string;
  return: string;
  /** The function that the first call stands in, if any. */
  main?: string;
  braces: boolean;
  comment: string;
  hasChars?: boolean;
}

const indented = {
  declare: String,
  table: (name: string): [string, string] => [`${name} = [`, "]"],
  let: "",
  braces: false,
  comment: "#",
};

const braced = {
  test: (size: string) => `if (n == ${size}) {`,
  differ: "if (src != dst) {",
  return: "return;",
  let: "int ",
  braces: true,
  comment: "//",
};

const CPP = { int: "int", char: "char", string: "std::string" };
const JAVA = { int: "int", char: "char", string: "String" };
const RUST = { int: "usize", char: "char", string: "&str" };

const LANGUAGES: Record<Exclude<CodeLanguage, "pseudocode">, Language> = {
  python: {
    ...indented,
    define: (name, parameters) => `def ${name}(${parameters}):`,
    test: (size) => `if n == ${size}:`,
    differ: "if src != dst:",
    move: (from, to) => `print(${from}, "->", ${to})`,
    return: "return",
  },
  cpp: {
    ...braced,
    around: { before: ["#include <iostream>"], after: [], depth: 0 },
    declare: (name, type) => `${CPP[type]} ${name}`,
    define: (name, parameters) => `void ${name}(${parameters}) {`,
    announces: true,
    table: (name, type) => [`const ${CPP[type]} ${name}[] = {`, "};"],
    move: (from, to) => `std::cout << ${from} << " -> " << ${to} << '\\n';`,
    main: "int main() {",
    hasChars: true,
  },
  java: {
    ...braced,
    around: { before: ["public class Main {"], after: ["}"], depth: 1 },
    declare: (name, type) => `${JAVA[type]} ${name}`,
    define: (name, parameters) => `static void ${name}(${parameters}) {`,
    table: (name, type) => [`static ${JAVA[type]}[] ${name} = {`, "};"],
    move: (from, to) => `System.out.println(${from} + " -> " + ${to});`,
    main: "public static void main(String[] args) {",
    hasChars: true,
  },
  javascript: {
    ...braced,
    declare: String,
    define: (name, parameters) => `function ${name}(${parameters}) {`,
    table: (name) => [`const ${name} = [`, "];"],
    let: "const ",
    test: (size) => `if (n === ${size}) {`,
    differ: "if (src !== dst) {",
    move: (from, to) => `console.log(${from} + " -> " + ${to});`,
  },
  rust: {
    ...braced,
    declare: (name, type) => `${name}: ${RUST[type]}`,
    define: (name, parameters) => `fn ${name}(${parameters}) {`,
    table: (name, type) => [`const ${name}: &[${RUST[type]}] = &[`, "];"],
    let: "let ",
    test: (size) => `if n == ${size} {`,
    differ: "if src != dst {",
    move: (from, to) =>
      /^[a-z]+$/.test(from + to)
        ? `println!("{${from}} -> {${to}}");`
        : `println!("{} -> {}", ${from}, ${to});`,
    main: "fn main() {",
    hasChars: true,
  },
};

export function languageOf(code: CodeLanguage, words: ListingWords): Language {
  if (code !== "pseudocode") return LANGUAGES[code];
  return { ...indented, ...words, define: (name, parameters) => `${name}(${parameters}):` };
}
