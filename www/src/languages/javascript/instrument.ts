// Rewrites a program as one function that reports its calls and lines through guest/hooks.ts.

import type { AnyNode, Function as FunctionNode, ImportDeclaration } from "acorn";
import { fullAncestor, simple } from "acorn-walk";
import { isHanoi, type Job } from "../run";
import { type Entry, entryOf } from "../sandbox/entry";
import { Outline } from "../sandbox/outline";
import { markChanges } from "./changes";
import { Edits } from "./edits";
import { Flow } from "./flow";
import { isJoined, keptBy } from "./keeps";
import { CALL, HOOKS, RESULT } from "./notes";
import {
  boundNames,
  callsIn,
  functionName,
  isFunction,
  lineOf,
  nameIn,
  parseProgram,
  topFunctions,
} from "./syntax";

export interface Program {
  code: string;
  outline: Outline;
  entry: Entry | undefined;
}

const LOOP = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;
const LIST = /^(Program|BlockStatement|StaticBlock|SwitchCase)$/;
const STATEMENT = /^(?!Block|Empty|Try).*Statement$|^VariableDeclaration$/;
const ASIDE = [`{${HOOKS}.beginAside();try{`, `}finally{${HOOKS}.endAside()}}`] as const;

const isDirective = (node: AnyNode): boolean => "directive" in node && node.directive !== undefined;

function asRequire({ specifiers, source }: ImportDeclaration): string {
  const bindings = specifiers.map((each) => {
    const member = each.type === "ImportSpecifier" ? `.${nameIn(each.imported)}` : "";
    return `const ${each.local.name}=${HOOKS}.require(${source.raw})${member};`;
  });
  return bindings.join("");
}

/** A method's receiver tells its calls apart. A constructor may have none yet. */
function isMethod(node: AnyNode, parent: AnyNode | undefined): boolean {
  const isMember =
    parent?.type === "MethodDefinition"
      ? parent.kind !== "constructor" && !parent.static
      : parent?.type === "Property";
  let usesThis = false;
  if (isMember && node.type === "FunctionExpression")
    simple(node, { ThisExpression: () => (usesThis = true) });
  return usesThis;
}

export function instrument(job: Job): Program {
  const { source, traced, aside = [] } = job;
  const tree = parseProgram(source);
  const edits = new Edits(source);
  const outline = new Outline();
  const nodes = new Map<AnyNode, AnyNode | undefined>();
  // Inner nodes come before outer ones, as `Edits` needs.
  fullAncestor(tree, (node, _, path) => nodes.set(node, path.at(-2)));
  const functions = new Map<AnyNode, number>();
  const parameters = new Map<AnyNode, string[]>();
  for (const [node, parent] of nodes) {
    outline.statements.push(lineOf(node));
    const name = isFunction(node) && functionName(node, parent);
    if (!name) continue;
    const names = [...(isMethod(node, parent) ? ["this"] : []), ...node.params.flatMap(boundNames)];
    parameters.set(node, names);
    functions.set(node, outline.define(name, lineOf(node), names, names[0] === "this"));
  }
  const own = new Set(outline.functions.slice(1).map(({ name }) => name));
  const gathers = traced && isHanoi(job);
  const flow =
    traced && !gathers
      ? new Flow({ source, parents: nodes, edits, outline, functions })
      : undefined;
  // If it also pushes what is yielded, each move would count twice.
  const yields = !callsIn(tree).has("push");
  const reached = new Set<AnyNode>();
  const numbers = new Map([...nodes.keys()].map((node, number) => [node, number]));
  const isAside = (node: AnyNode): boolean => aside.includes(numbers.get(node) ?? -1);

  function reach(node: AnyNode): string {
    reached.add(node);
    return `${HOOKS}.line(${numbers.get(node)});`;
  }

  function markFunction(node: AnyNode & FunctionNode): void {
    const id = functions.get(node);
    const isTraced = traced && id !== undefined;
    let [enter, leave] = [id === undefined ? "" : `${HOOKS}.count(${id});`, ""];
    // An error can reach a paused function, and so can the end of the loop that uses it.
    const resume =
      flow && isTraced && (node.generator || node.async) ? `${HOOKS}.resume(${CALL});` : "";
    if (isTraced) {
      enter = `let ${RESULT},${CALL}=${HOOKS}.enter(${id},[${parameters.get(node)}]);`;
      leave = `finally{${resume}${HOOKS}.leave(${id},${RESULT})}`;
    }
    const opening = `;${enter}try{`;
    const closing = `}catch(error){throw ${HOOKS}.threw(error,${isTraced})}${leave}`;
    const { body } = node;
    if (body.type === "BlockStatement") {
      const start = body.body.findLast(isDirective)?.end ?? body.start + 1;
      edits.wrap({ start, end: body.end - 1 }, opening, closing);
    } else {
      edits.wrap(body, `return ${isTraced ? `${RESULT}=` : ""}(`, ")");
      if (isAside(body)) edits.wrap(body, ...ASIDE);
      edits.wrap(body, `{${opening}${traced ? reach(body) : ""}`, `${closing}}`);
    }
  }

  function markResult(value: AnyNode): void {
    let around: AnyNode | undefined = nodes.get(value);
    while (around && !isFunction(around)) around = nodes.get(around);
    if (around && functions.has(around)) edits.wrap(value, ` ${RESULT}=(`, ")");
  }

  /** Loops and `throw` report their line even when untraced, so that an ending can name it. */
  function markStatement(node: AnyNode, parent: AnyNode): void {
    if (LOOP.test(parent.type) && "body" in parent) {
      if (parent.body !== node) return;
      const first = traced && STATEMENT.test(node.type) ? reach(node) : "";
      const item = "left" in parent ? flow?.reportOf(parent.left, parent) : "";
      edits.wrap(node, `{${reach(parent)}${item ?? ""};${first}`, "}");
    } else if (STATEMENT.test(node.type) && !isDirective(node)) {
      if (!traced && node.type !== "ThrowStatement") return;
      if (LIST.test(parent.type)) edits.wrap(node, `;${reach(node)}`);
      else if (parent.type === "IfStatement") edits.wrap(node, `{${reach(node)}`, "}");
    }
  }

  for (const [node, parent] of nodes) {
    const kept = gathers && keptBy(node, parent, own, yields);
    if (kept) edits.wrap(kept, ` ${HOOKS}.keep(`, ")");
    if (traced) markChanges(node, edits);
    flow?.mark(node, parent);
    if (gathers && isJoined(node, nodes)) edits.wrap(node, ` ${HOOKS}.join(`, ")");
    if (traced && node.type === "ReturnStatement" && node.argument) markResult(node.argument);
    if (/^(Expression|Return)Statement$/.test(node.type) && isAside(node))
      edits.wrap(node, ...ASIDE);
    if (isFunction(node)) markFunction(node);
    if (node.type === "CatchClause") edits.wrap(node.body, `{${HOOKS}.caught();`, "}");
    if (node.type === "ImportDeclaration") edits.replace(node, `;${asRequire(node)}`);
    if (node.type === "ExportNamedDeclaration" || node.type === "ExportDefaultDeclaration") {
      const { declaration: inner, start } = node;
      const isValue = inner && !("id" in inner && inner.id) && inner.type !== "VariableDeclaration";
      edits.replace({ start, end: inner?.start ?? node.end }, isValue ? ";0," : ";");
    }
    if (parent) markStatement(node, parent);
  }

  if (flow)
    for (const node of reached) outline.written[numbers.get(node) ?? 0] = flow.written(node);

  const entry = entryOf(topFunctions(tree), job);
  const isModule = tree.sourceType === "module";
  const head = isModule ? 'async function(){"use strict";' : "function(){";
  const body = String(edits).replace(/^#!/, "//");
  const tail = entry ? `;${HOOKS}.entry=()=>${entry.call}` : "";
  const code = `${HOOKS}.start(${head}${body}\n${tail}})`;
  return { code, outline, entry };
}
