// The recursion as a whole program, in each language and textbook style.

import type { CodeLanguage, Order } from "./settings";
import type { Frame, Moment } from "./timeline";

/** The lines that can be running. */
export type Mark =
  "main" | "test" | "baseMove" | "baseReturn" | "first" | "move" | "second" | "end";

export interface CodeLine {
  text: string;
  mark?: Mark;
}

export interface ListingStyle {
  code: CodeLanguage;
  base: 0 | 1;
  order: Order;
  names: readonly string[];
}

/** The words of the pseudocode, and a comment, in the reader's language. */
export interface ListingWords {
  test(base: number): string;
  move: string;
  return: string;
  noCall: string;
}

interface Language {
  /** Lines that hold `$` are replaced by the function's body and by the first call. */
  frame(parameters: (declare: (name: string) => string) => string, pegType: 0 | 1): string[];
  test(base: number): string;
  move: string;
  return: string;
  braces: boolean;
  comment: string;
  hasChars?: boolean;
}

const braced = {
  test: (base: number) => `if (n == ${base}) {`,
  return: "return;",
  braces: true,
  comment: "//",
};

const LANGUAGES: Record<Exclude<CodeLanguage, "pseudocode">, Language> = {
  python: {
    frame: (each) => [`def hanoi(n, ${each(String)}):`, "    $body", "", "$main"],
    test: (base) => `if n == ${base}:`,
    move: 'print(src, "->", dst)',
    return: "return",
    braces: false,
    comment: "#",
  },
  cpp: {
    ...braced,
    frame: (each, type) => [
      "#include <iostream>",
      `void hanoi(int n, ${each((name) => `${["char", "std::string"][type]} ${name}`)}) {`,
      "  $body",
      "int main() {",
      "  $main",
      "}",
    ],
    move: `std::cout << src << " -> " << dst << '\\n';`,
    hasChars: true,
  },
  java: {
    ...braced,
    frame: (each, type) => [
      "public class Main {",
      `  static void hanoi(int n, ${each((name) => `${["char", "String"][type]} ${name}`)}) {`,
      "    $body",
      "  public static void main(String[] args) {",
      "    $main",
      "  }",
      "}",
    ],
    move: 'System.out.println(src + " -> " + dst);',
    hasChars: true,
  },
  javascript: {
    ...braced,
    frame: (each) => [`function hanoi(n, ${each(String)}) {`, "  $body", "", "$main"],
    test: (base) => `if (n === ${base}) {`,
    move: 'console.log(src + " -> " + dst);',
  },
  rust: {
    ...braced,
    frame: (each, type) => [
      `fn hanoi(n: u32, ${each((name) => `${name}: ${["char", "&str"][type]}`)}) {`,
      "  $body",
      "fn main() {",
      "  $main",
      "}",
    ],
    test: (base) => `if n == ${base} {`,
    move: 'println!("{src} -> {dst}");',
    hasChars: true,
  },
};

function pseudocode({ test, move, return: back }: ListingWords): Language {
  const frame: Language["frame"] = (each) => [
    `hanoi(n, ${each(String)}):`,
    "    $body",
    "",
    "$main",
  ];
  return { frame, test, move, return: back, braces: false, comment: "#" };
}

export function inOrder<T>(order: Order, { from, via, to }: Record<"from" | "via" | "to", T>): T[] {
  return order === "from-via-to" ? [from, via, to] : [from, to, via];
}

/** The names that the listings give to the three roles. */
export const PARAMETERS = { from: "src", via: "via", to: "dst" } as const;

/** `first` is the main program's call, if it makes one. */
export function listing(
  style: ListingStyle,
  first: Frame | undefined,
  words: ListingWords,
): CodeLine[] {
  const { code, base, order, names } = style;
  const language = code === "pseudocode" ? pseudocode(words) : LANGUAGES[code];
  const { braces } = language;
  const call = (n: string, from: string, via: string, to: string): string =>
    `hanoi(${n}, ${inOrder(order, { from, via, to }).join(", ")})${braces ? ";" : ""}`;
  const chars = language.hasChars && names.every((name) => /^\w$/.test(name));
  const literal = (peg: number): string => {
    const name = names[peg] ?? "";
    return code === "pseudocode" ? name : chars ? `'${name}'` : JSON.stringify(name);
  };

  const indent = braces ? "  " : "    ";
  const body: CodeLine[] = [
    { text: language.test(base), mark: "test" },
    ...(base === 1 ? [{ text: indent + language.move, mark: "baseMove" } as const] : []),
    { text: indent + language.return, mark: "baseReturn" },
    ...(braces ? [{ text: "}" }] : []),
    { text: call("n - 1", "src", "dst", "via"), mark: "first" },
    { text: language.move, mark: "move" },
    { text: call("n - 1", "via", "src", "dst"), mark: "second" },
  ];
  const { disks = 0, from = 0, via = 0, to = 0 } = first?.call ?? {};
  const main = first
    ? call(String(disks), literal(from), literal(via), literal(to))
    : `${language.comment} ${words.noCall}`;

  const parameters = (declare: (name: string) => string): string =>
    inOrder(order, PARAMETERS).map(declare).join(", ");
  return language.frame(parameters, chars ? 0 : 1).flatMap((line): CodeLine[] => {
    const [margin = "", slot] = line.split("$");
    if (slot === "main") return [{ text: margin + main, mark: "main" }];
    if (slot !== "body") return [{ text: line }];
    const end = braces ? `${margin.slice(indent.length)}}` : margin + language.return;
    return [
      ...body.map((each) => ({ ...each, text: margin + each.text })),
      { text: end, mark: "end" },
    ];
  });
}

/** The line that a statement of a body stands on. No frame means the main program. */
export function markOfSite(frame: Frame | undefined, site: number): Mark {
  if (!frame) return "main";
  return frame.isBase ? "baseMove" : ((["first", "move", "second"] as const)[site] ?? "end");
}

/** The running line; none before the start and after the end. */
export function runningMark({ event, site, frames }: Moment): Mark | undefined {
  const frame = frames.at(-1);
  if (event === "enter") return frame && "test";
  if (event === "return") return frame && (frame.isBase ? "baseReturn" : "end");
  return markOfSite(frame, site);
}
