// Rewrites a program so that it reports its calls, lines and values. worker.ts reads the notes.

import { isHanoi, type Job } from "../run";
import type { TopFunction } from "../sandbox/entry";
import { MAIN, Outline } from "../sandbox/outline";
import { holderOf, markChanges } from "./changes";
import { classLines } from "./classes";
import { orderDicts } from "./dicts";
import { makeCompatible } from "./expressions";
import { markSites, markYields } from "./flow";
import { markKeeps } from "./keeps";
import { mistakeIn } from "./mistakes";
import * as names from "./names";
import { allIn, calleeOf, is, type Node, parse, statementsIn } from "./tree";
import { Writer } from "./writer";

export interface Program {
  code: string;
  /** For each line of `code`, the line of the source that it came from. */
  lines: number[];
  outline: Outline;
  topFunctions: TopFunction[];
}

interface Scope extends ReturnType<typeof names.namesOf> {
  /** Its function. A class has that of the code around it. */
  id: number;
  outer: Scope | undefined;
  isClass?: boolean;
}

const RECEIVERS = ["self", "cls"];

function ownerOf(name: string, scope: Scope | undefined): number {
  if (!scope || scope.globals.has(name)) return MAIN;
  return scope.locals.has(name) ? scope.id : ownerOf(name, scope.outer);
}

class Instrumenter {
  code = "";
  readonly lines: number[] = [];
  readonly outline = new Outline();
  /** Variables, and values on their way, are reported too. */
  readonly #showsValues: boolean;
  #scope: Scope | undefined;
  #depth = 0;

  constructor(
    private readonly writer: Writer,
    private readonly job: Job,
  ) {
    this.#showsValues = job.traced && !isHanoi(job);
    makeCompatible(writer);
    orderDicts(writer);
    if (job.traced) markChanges(writer);
    if (job.traced) (isHanoi(job) ? markKeeps : markYields)(writer);
  }

  statements(block: Node): void {
    for (const statement of statementsIn(block)) this.#statement(statement);
  }

  #emit(line: number, ...texts: string[]): void {
    for (const text of texts) {
      this.code += `${" ".repeat(this.#depth)}${text}\n`;
      this.lines.push(...text.split("\n").map(() => line));
    }
  }

  #inside(emit: () => void, scope = this.#scope): void {
    const outer = this.#scope;
    this.#scope = scope;
    this.#depth += 1;
    emit();
    this.#depth -= 1;
    this.#scope = outer;
  }

  #statement(node: Node): void {
    const { writer } = this;
    const [definition, last] = [names.definitionIn(node), node.children.at(-1)];
    if (definition) this.#function(node, definition);
    else if (node.kind === "DecoratedStatement" && last) {
      for (const each of node.children.slice(0, -1)) this.#emit(each.line, writer.write(each));
      this.#statement(last);
    } else if (node.kind === "ClassDefinition" && last) {
      this.#emit(node.line, ...classLines(writer, node, last));
      const none = new Set<string>();
      const scope = { locals: none, globals: none, id: MAIN, outer: this.#scope, isClass: true };
      this.#inside(() => this.statements(last), scope);
    } else if (last?.kind === "Body") {
      let start = 0;
      for (const [at, body] of node.children.entries()) {
        if (body.kind !== "Body") continue;
        this.#clause(node.children.slice(start, at), body);
        start = at + 1;
      }
    } else this.#simple(node);
  }

  #function(node: Node, definition: names.Definition): void {
    const { name, body } = definition;
    const { line } = node;
    const parameters = names.parameterNames(definition);
    const id = this.outline.define(name, line, parameters, RECEIVERS.includes(parameters[0] ?? ""));
    const list = definition.parameters.map((each) => this.writer.writeAll(each)).join(", ");
    const own = (): void =>
      body.kind === "Body" ? this.statements(body) : this.#simple(body, true);
    const pauses = this.#showsValues && names.isGenerator(definition);
    const traced = (): void => {
      this.#emit(line, `_hanoi_call = _hanoi_enter(${[id, ...parameters].join(", ")})`);
      this.#emit(line, "_hanoi_result = None", "try:");
      this.#inside(own);
      this.#emit(
        line,
        "except BaseException as _hanoi_error:",
        " _hanoi_throw(_hanoi_error)",
        " raise",
      );
      this.#emit(line, "finally:", ...(pauses ? [" _hanoi_resume(_hanoi_call)"] : []));
      this.#emit(line, ` _hanoi_leave(${id}, _hanoi_result)`);
    };
    const counted = (): void => {
      this.#emit(line, `_hanoi_note("c${id}")`);
      own();
    };
    this.#emit(line, `${is(node.children[0], "async") ? "async " : ""}def ${name}(${list}):`);
    this.#inside(this.job.traced ? traced : counted, {
      ...names.namesOf(definition),
      id,
      outer: this.#scope,
    });
  }

  /** Numbers a statement, or the head of one. */
  #numbered(parts: Node[]): number {
    const id = this.outline.statements.push(parts[0]?.line ?? 0) - 1;
    if (!this.#showsValues) return id;
    this.outline.written[id] = markSites(this.writer, parts);
    for (const node of parts.flatMap((part) => allIn(part, names.isScope))) {
      const [name] = node.kind === "NamedExpression" ? node.children : [];
      if (name) this.writer.pass(node, "_hanoi_assigned", this.#variable(name.text));
    }
    return id;
  }

  #variable(name: string): number {
    return this.outline.variable({ name, owner: ownerOf(name, this.#scope) });
  }

  #reportAssigned(node: Node): void {
    if (!this.#showsValues || this.#scope?.isClass) return;
    for (const name of names.namesAmong(names.targetsOf(node))) {
      const id = this.#variable(name);
      const isGone = node.kind === "DeleteStatement";
      this.#emit(node.line, isGone ? `_hanoi_note("s${id} ")` : `_hanoi_assigned(${id}, ${name})`);
    }
  }

  /** Loops report their line even when untraced, so that an endless one can be found and stopped. */
  #clause(head: Node[], body: Node): void {
    const { writer, job } = this;
    const [keyword, ...rest] = head;
    if (!keyword) return;
    const { line } = keyword;
    const note = `_hanoi_note("l${this.#numbered(head)}")`;
    if (keyword.kind === "while" || (job.traced && keyword.kind === "elif")) {
      this.#emit(line, `${keyword.kind} ${note} and (${writer.writeAll(rest)}):`);
    } else {
      if (job.traced && is(keyword, "if", "for", "with")) this.#emit(line, note);
      this.#emit(line, `${writer.writeAll(head)}:`);
    }
    this.#inside(() => {
      if (keyword.kind === "for") this.#emit(line, note);
      this.#reportAssigned({ ...keyword, children: head });
      this.statements(body);
    });
  }

  /** `isResult` is for the body of a lambda. */
  #simple(node: Node, isResult = false): void {
    const { writer, job } = this;
    const { kind, children, line } = node;
    const id = this.#numbered([node]);
    const value = isResult ? node : kind === "ReturnStatement" ? children[1] : undefined;
    const only = kind === "ExpressionStatement" ? children[0] : undefined;
    let text = writer.write(node);
    // An `input(…)` whose answer is thrown away only waits for Enter.
    if (isHanoi(job) && calleeOf(only) === "input" && !writer.own.has("input")) text = "pass";
    if (value && this.#scope && !this.#scope.isClass)
      text = job.traced
        ? `_hanoi_result = (${writer.write(value)}); return _hanoi_result`
        : `return (${writer.write(value)})`;
    if (job.traced && kind !== "ScopeStatement" && only?.kind !== "String")
      this.#emit(line, `_hanoi_note("l${id}")`);
    const stores = job.traced && names.targetsOf(node).some(holderOf);
    if (stores) this.#emit(line, "_hanoi_touched = _hanoi_mark()");
    if (job.aside?.includes(id))
      this.#emit(line, '_hanoi_note("a")', `try: ${text}`, 'finally: _hanoi_note("b")');
    else this.#emit(line, text);
    if (stores) this.#emit(line, "_hanoi_after(_hanoi_touched)");
    this.#reportAssigned(node);
  }
}

export function instrument(job: Job): Program {
  const tree = parse(job.source);
  const mistake = mistakeIn(tree);
  if (mistake) throw mistake;
  const instrumenter = new Instrumenter(new Writer(tree), job);
  instrumenter.statements(tree);
  const { code, lines, outline } = instrumenter;
  return { code, lines, outline, topFunctions: names.topFunctions(tree) };
}
