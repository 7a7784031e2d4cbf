// Marks where values go: into variables, into the statement that called for them, and out of a
// generator or an async function.

import type { AnyNode, Pattern } from "acorn";
import { full } from "acorn-walk";
import type { Hole, Written } from "../../trace/written";
import { MAIN, type Outline } from "../sandbox/outline";
import type { Edits } from "./edits";
import { CALL, HOOKS } from "./notes";
import { type Parents, Scopes } from "./scopes";
import { boundNames, isFunction, lineOf, nameIn, targetsOf } from "./syntax";

interface Program {
  source: string;
  parents: Parents;
  edits: Edits;
  outline: Outline;
  /** The number of each function that has a name. */
  functions: Map<AnyNode, number>;
}

export class Flow {
  readonly #scopes: Scopes;
  /** The functions whose call gives their result. */
  readonly #own = new Set<string | undefined>();
  readonly #sites = new Map<AnyNode, number>();

  constructor(private readonly program: Program) {
    this.#scopes = new Scopes(program.parents);
    for (const [node, id] of program.functions)
      if (isFunction(node) && !node.generator && !node.async)
        this.#own.add(program.outline.functions[id]?.name);
  }

  /** Inner nodes come first. */
  mark(node: AnyNode, parent: AnyNode | undefined): void {
    const { edits } = this.program;
    if (
      node.type === "CallExpression" &&
      this.#own.has(nameIn(node.callee)) &&
      !this.#textOf(node.callee).includes("?.")
    ) {
      this.#sites.set(node, this.#sites.size);
      edits.wrap(node, ` ${HOOKS}.got(${this.#sites.get(node)},`, ")");
    }
    const assigned = this.#listed(
      targetsOf(node).flatMap((target) => (target.type === "Identifier" ? target.name : [])),
      node,
    );
    if (assigned) edits.wrap(node, ` ${HOOKS}.assigned(`, `${assigned})`);
    const isLoopHead = parent && "left" in parent && parent.left === node;
    if (node.type === "VariableDeclaration" && !isLoopHead) {
      for (const declarator of node.declarations) {
        const report = this.reportOf(declarator.id, node);
        // One more declarator, which declares nothing.
        if (report) edits.wrap(declarator, "", `,{}=${report}`);
      }
    }
    if (node.type === "YieldExpression" || node.type === "AwaitExpression") this.#markPause(node);
  }

  /** An expression that reports the variables of a pattern, or nothing if it has none to show. */
  reportOf(pattern: AnyNode, at: AnyNode): string {
    const patterns =
      pattern.type === "VariableDeclaration"
        ? pattern.declarations.map(({ id }) => id)
        : [pattern as Pattern];
    const listed = this.#listed(patterns.flatMap(boundNames), at);
    return listed && `${HOOKS}.assigned(0${listed})`;
  }

  /** A statement up to its body, if it has one. Its own nodes must have been marked. */
  written(node: AnyNode): Written {
    const { source, parents } = this.program;
    const body =
      node.type === "IfStatement"
        ? node.consequent
        : /^(While|For)/.test(node.type) && "body" in node && node.body;
    const end = body && "start" in body ? body.start : node.end;
    // The parts of a loop's head run at different times.
    const showsNames = !/^(For|Do|Switch|Labeled)/.test(node.type);
    const holes: Hole[] = [];
    const around = this.#scopes.functionOf(node);
    full(node, (inner) => {
      if (inner.end > end || this.#scopes.functionOf(inner) !== around) return;
      const place = { from: inner.start - node.start, to: inner.end - node.start };
      const [site, parent] = [this.#sites.get(inner), parents.get(inner)];
      if (site !== undefined) holes.push({ ...place, site });
      if (inner.type !== "Identifier" || !showsNames || !parent) return;
      const isWritten =
        /Pattern$|^(UpdateExpression|RestElement)$/.test(parent.type) ||
        ("shorthand" in parent && parent.shorthand);
      const isTarget =
        parent.start === inner.start &&
        /^(AssignmentExpression|VariableDeclarator)$/.test(parent.type);
      if (!isWritten && !isTarget) holes.push({ ...place, name: inner.name });
    });
    return { text: source.slice(node.start, end).trimEnd(), holes };
  }

  #textOf({ start, end }: AnyNode): string {
    return this.program.source.slice(start, end);
  }

  /** Each variable's number and name, after a comma. Those of a callback are in no frame. */
  #listed(names: string[], at: AnyNode): string {
    const { outline, functions } = this.program;
    const listed = names.map((name) => {
      const scope = this.#scopes.scopeOf(name, at);
      const around = scope && this.#scopes.functionOf(scope);
      const owner = around && isFunction(around) ? functions.get(around) : MAIN;
      if (owner === undefined) return "";
      const lines: [number, number] | undefined =
        scope && scope !== around ? [lineOf(scope), scope.loc?.end.line ?? 0] : undefined;
      return `,${outline.variable({ name, owner, lines })},${name}`;
    });
    return listed.join("");
  }

  #markPause(node: AnyNode & { argument?: AnyNode | null | undefined; delegate?: boolean }): void {
    const { edits, functions } = this.program;
    const around = this.#scopes.functionOf(node);
    if (!functions.has(around)) return;
    if (node.delegate && node.argument) {
      if (isFunction(around) && !around.async)
        edits.wrap(node.argument, ` ${HOOKS}.through(${CALL},`, ")");
      return;
    }
    if (node.argument)
      edits.wrap(node.argument, ` ${HOOKS}.pause(`, node.type === "AwaitExpression" ? ",1)" : ")");
    else edits.wrap(node, "", ` ${HOOKS}.pause()`);
    edits.wrap(node, ` ${HOOKS}.resume(${CALL},`, ")");
  }
}
