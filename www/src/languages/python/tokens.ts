// Python's text as tokens, with brackets nested and f-strings taken apart.

import { BadSyntax } from "../sandbox/source";

export interface Token {
  kind: "name" | "number" | "string" | "operator" | "group";
  /** Of a group, its opening bracket. Of an f-string, a pattern for `str.format`. */
  text: string;
  /** What a group holds, or an f-string's expressions with a comma after each. */
  inner: Token[];
  formatted?: boolean;
}

/** A logical line, which may span several of the source. */
export interface Line {
  number: number;
  indent: number;
  tokens: Token[];
}

export const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };

const BLANK = /(?:[ \t\f]|\\\n|#.*)*/y;
const QUOTE = /(?:[rbuf]|[bf]r|r[bf])?(?:"""|'''|"|')/iy;
const NAME = /[\p{ID_Start}_]\p{ID_Continue}*/uy;
const NUMBER = /0[box][\da-f_]+|(?:\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(?:e[+-]?\d+)?j?/iy;
const OPERATOR = /\.\.\.|->|(?:\*\*|\/\/|<<|>>|[-+*/%@&|^<>=!:])=?|[~.,;]/y;

export const token = (kind: Token["kind"], text: string, inner: Token[] = []): Token => ({
  kind,
  text,
  inner,
});

class Scanner {
  private at = 0;
  private line = 1;

  constructor(private readonly source: string) {}

  lines(): Line[] {
    const lines: Line[] = [];
    while (this.at < this.source.length) {
      // Four, because a mix of tabs and spaces comes from an editor that showed them so.
      const indent = this.take(/[ \t]*/y).replace(/ {0,3}\t| {4}/g, "    ").length;
      const line: Line = { number: this.line, indent, tokens: [] };
      while (this.skip(false) && !this.take(/\n/y)) line.tokens.push(this.token());
      if (line.tokens.length > 0) lines.push(line);
    }
    return lines;
  }

  private fail(message: string, line = this.line): never {
    throw new BadSyntax(`SyntaxError: ${message}`, line);
  }

  private take(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    const text = pattern.exec(this.source)?.[0] ?? "";
    this.at += text.length;
    for (const letter of text) if (letter === "\n") this.line += 1;
    return text;
  }

  /** The next character that matters, if there is one. */
  private skip(newlines: boolean): string | undefined {
    do this.take(BLANK);
    while (newlines && this.take(/\n/y));
    return this.source[this.at];
  }

  private token(): Token {
    const opening = this.take(QUOTE);
    if (opening) return this.string(opening);
    const bracket = this.take(/[([{]/y);
    if (bracket) return this.group(bracket);
    const patterns = [
      ["name", NAME],
      ["number", NUMBER],
      ["operator", OPERATOR],
    ] as const;
    for (const [kind, pattern] of patterns) {
      const text = this.take(pattern);
      if (text) return token(kind, text);
    }
    const stray = this.take(/./uy);
    return this.fail(`${")]}".includes(stray) ? "unmatched" : "invalid character"} '${stray}'`);
  }

  private group(bracket: string): Token {
    const [line, inner] = [this.line, [] as Token[]];
    for (let next = this.skip(true); next !== CLOSERS[bracket]; next = this.skip(true)) {
      if (!next || ")]}".includes(next)) this.fail(`'${bracket}' was never closed`, line);
      inner.push(this.token());
    }
    this.at += 1;
    return token("group", bracket, inner);
  }

  private string(opening: string): Token {
    const [line, inner] = [this.line, [] as Token[]];
    const quote = opening.replace(/^\w*/, "");
    const formatted = /f/i.test(opening);
    let text = opening.replace(/[fu]/i, "");
    while (!this.source.startsWith(quote, this.at)) {
      const piece = this.take(formatted ? /\{\{|\\[^{}]|./sy : /\\.|./sy);
      if (!piece || (piece === "\n" && quote.length === 1)) {
        this.fail("unterminated string literal", line);
      }
      text += formatted && piece === "{" ? this.field(inner) : piece;
    }
    this.at += quote.length;
    return { ...token("string", text + quote, inner), formatted };
  }

  /** Reads an f-string's field after its brace. Adds to `values`, and returns its pattern. */
  private field(values: Token[]): string {
    const [start, line, expression] = [this.at, this.line, [] as Token[]];
    const end = /[}:]|![rsa]|=\s*(?=[}:!])/y;
    const atEnd = (): boolean => Object.assign(end, { lastIndex: this.at }).test(this.source);
    while (this.skip(true) && !atEnd()) expression.push(this.token());
    if (expression.length === 0) this.fail("f-string: expected an expression", line);
    const labelled = this.take(/=\s*/y) !== "";
    const comma = token("operator", ",");
    if (labelled)
      values.push(token("string", JSON.stringify(this.source.slice(start, this.at))), comma);
    values.push(token("group", "(", expression), comma);

    let format = this.take(/![rsa]/y).replace("a", "r");
    while (!this.take(/\}/y)) {
      const piece = this.take(/./y) || this.fail("f-string: expecting '}'", line);
      format += piece === "{" ? this.field(values) : piece;
    }
    return labelled ? `{}{${format || "!r"}}` : `{${format}}`;
  }
}

export const linesOf = (source: string): Line[] => new Scanner(source).lines();

/** Whether it is this keyword, name, operator or kind of bracket. */
export const is = (each: Token | undefined, ...texts: string[]): boolean =>
  each !== undefined && texts.includes(each.text);

/** The pieces between separators, without the empty one that a trailing separator leaves. */
export function split(tokens: Token[], separator: string): Token[][] {
  const pieces: Token[][] = [[]];
  for (const each of tokens) {
    if (is(each, separator)) pieces.push([]);
    else pieces.at(-1)?.push(each);
  }
  return pieces.at(-1)?.length === 0 ? pieces.slice(0, -1) : pieces;
}

export const flatten = (tokens: Token[]): Token[] =>
  tokens.flatMap((each) => [each, ...flatten(each.inner)]);
