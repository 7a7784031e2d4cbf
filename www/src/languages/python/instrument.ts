// Rewrites a program so that it reports its calls and lines. worker.ts reads the notes.

import type { Job } from "../run";
import type { TopFunction } from "../sandbox/entry";
import type { Outline } from "../sandbox/source";
import { classLines } from "./classes";
import { write, writeStatement } from "./expressions";
import { GATHERERS, markJoins, markKeeps } from "./keeps";
import { everyStatement, type Statement, statementsOf } from "./statements";
import { flatten, is, split, type Token, token } from "./tokens";

export interface Program extends Outline {
  code: string;
  /** For each line of `code`, the line of the source that it came from. */
  lines: number[];
  topFunctions: TopFunction[];
}

const UNMARKED = ["else", "try", "except", "finally", "def", "class", "global", "nonlocal"];

const tokensIn = (statements: Statement[]): Token[] =>
  everyStatement(statements).flatMap(({ tokens }) => flatten(tokens));

function signature({ tokens, body }: Statement) {
  const at = is(tokens[0], "async") ? 1 : 0;
  const [keyword, name, list] = tokens.slice(at);
  if (!body || !is(keyword, "def") || !name || !list || !is(list, "(")) return undefined;
  const parameters = split(list.inner, ",").filter(([first]) => !is(first, "/"));
  const head = write(tokens.slice(0, at + 2));
  return { name: name.text, parameters, header: `${head}(${parameters.map(write).join(", ")})` };
}

function topFunction(statement: Statement): TopFunction[] {
  const found = signature(statement);
  if (!found) return [];
  const required = found.parameters
    .filter((each) => each[0]?.kind === "name" && !each.some((part) => is(part, "=")))
    .map((each) => each[0]?.text ?? "");
  const mentions = new Set(tokensIn(statement.body ?? []).map(({ text }) => text));
  return [{ name: found.name, line: statement.line, required, mentions }];
}

/** An `input(…)` whose answer is thrown away only waits for Enter. */
const isPause = (tokens: Token[]): boolean =>
  tokens.length === 2 && is(tokens[0], "input") && is(tokens[1], "(");

export function instrument({ source, traced, aside = [] }: Job): Program {
  const statements = statementsOf(source);
  const own = new Set(everyStatement(statements).flatMap((each) => signature(each)?.name ?? []));
  // If it also appends what is yielded, each move would count twice.
  const yields = !tokensIn(statements).some((each) => is(each, ...GATHERERS));
  const topFunctions = statements.flatMap(topFunction);
  const program: Program = { code: "", lines: [], definitions: [], statements: [], topFunctions };

  function emit(depth: number, line: number, ...texts: string[]): void {
    for (const text of texts) {
      program.code += `${" ".repeat(depth)}${text}\n`;
      program.lines.push(...text.split("\n").map(() => line));
    }
  }

  function emitFunction(statement: Statement, depth: number): boolean {
    const found = signature(statement);
    if (!found) return false;
    const { line, body = [] } = statement;
    const parameters = found.parameters
      .flatMap((each) => each.find(({ kind }) => kind === "name")?.text ?? [])
      .filter((name) => name !== "self" && name !== "cls");
    const id = program.definitions.push({ name: found.name, parameters, line }) - 1;
    emit(depth, line, `${found.header}:`);
    if (!traced) {
      emit(depth + 1, line, `_hanoi_note("c${id}")`);
      emitBlock(body, depth + 1, false);
      return true;
    }
    emit(depth + 1, line, `_hanoi_show(${parameters.join(", ")})`);
    emit(depth + 1, line, `_hanoi_note("c${id}")`, "try:");
    emitBlock(body, depth + 2, false);
    emit(depth + 1, line, "except:", ' _hanoi_note("x")', " raise");
    emit(depth + 1, line, "finally:", ` _hanoi_note("r${id}")`);
    return true;
  }

  /** Loops report their line even when untraced, so that an endless one can be found and stopped. */
  function emitBlock(block: Statement[], depth: number, inFor: boolean): void {
    for (const [index, statement] of block.entries()) {
      if (emitFunction(statement, depth)) continue;
      const { line, body } = statement;
      const id = program.statements.push(line) - 1;
      let { tokens } = statement;
      if (isPause(tokens) && !own.has("input")) tokens = [token("name", "pass")];
      if (traced && !body) tokens = markKeeps(markJoins(tokens), own, yields);
      const [first] = tokens;
      const loops = is(first, "while") || (inFor && index === 0);
      const note = `_hanoi_note("l${id}")`;
      const isComment = tokens.every(({ kind }) => kind === "string");
      const marked = (traced || loops) && !isComment && !is(first, "@", ...UNMARKED);
      let text = writeStatement(tokens);
      if (marked && is(first, "while", "elif") && tokens.length > 1) {
        text = `${first?.text} ${note} and (${write(tokens.slice(1))})`;
      } else if (marked) emit(depth, line, note);
      if (body) {
        emit(depth, line, ...(is(first, "class") ? classLines(statement) : [`${text}:`]));
        emitBlock(body, depth + 1, is(first, "for"));
      } else if (aside.includes(id)) {
        emit(depth, line, '_hanoi_note("a")', `try: ${text}`, 'finally: _hanoi_note("b")');
      } else emit(depth, line, text);
    }
  }

  emitBlock(statements, 0, false);
  return program;
}
