// Logical lines as a tree of statements. MicroPython judges the rest of the grammar.

import { BadSyntax } from "../sandbox/source";
import { is, type Line, linesOf, split, type Token, token } from "./tokens";

export interface Statement {
  line: number;
  /** Of a compound statement, the part before its colon. */
  tokens: Token[];
  body?: Statement[];
}

const COMPOUND = "if elif else for while try except finally with def class async".split(" ");

/** `name = lambda …` becomes a `def`, so that it is traced as one. */
function simple(tokens: Token[], line: number): Statement {
  const [name, equals, lambda] = tokens;
  const colon = tokens.findIndex((each) => is(each, ":"));
  const rest = tokens.slice(colon + 1);
  const alone = colon > 0 && split(rest, ",").length === 1;
  if (!name || !is(equals, "=") || !is(lambda, "lambda") || !alone) return { line, tokens };
  return {
    line,
    tokens: [token("name", "def"), name, token("group", "(", tokens.slice(3, colon))],
    body: [{ line, tokens: [token("name", "return"), ...rest] }],
  };
}

const simpleAll = (tokens: Token[], line: number): Statement[] =>
  split(tokens, ";").map((each) => simple(each, line));

/** Takes the lines of one block off the end of `pending`, which is in reverse order. */
function block(pending: Line[], outer: number): Statement[] {
  const statements: Statement[] = [];
  const indent = pending.at(-1)?.indent ?? 0;
  for (let next = pending.at(-1); next && next.indent > outer; next = pending.at(-1)) {
    const { number: line, tokens } = next;
    if (next.indent !== indent) {
      const unexpected = next.indent > indent;
      const problem = unexpected ? "unexpected indent" : "unindent does not match any outer level";
      throw new BadSyntax(`IndentationError: ${problem}`, line);
    }
    pending.pop();
    if (is(tokens[0], "match") && is(tokens.at(-1), ":")) {
      throw new BadSyntax("SyntaxError: MicroPython has no match statement; use if and elif", line);
    }
    if (!is(tokens[0], ...COMPOUND)) {
      statements.push(...simpleAll(tokens, line));
      continue;
    }
    const colon = tokens.findIndex((each) => is(each, ":"));
    if (colon < 0) throw new BadSyntax("SyntaxError: expected ':'", line);
    const rest = tokens.slice(colon + 1);
    const body = rest.length > 0 ? simpleAll(rest, line) : block(pending, indent);
    if (body.length === 0) {
      const where = pending.at(-1)?.number ?? line;
      throw new BadSyntax(`IndentationError: expected an indented block after line ${line}`, where);
    }
    statements.push({ line, tokens: tokens.slice(0, colon), body });
  }
  return statements;
}

export const statementsOf = (source: string): Statement[] => block(linesOf(source).reverse(), -1);

export const everyStatement = (statements: Statement[]): Statement[] =>
  statements.flatMap((each) => [each, ...everyStatement(each.body ?? [])]);
