// Rewrites a program as one function that reports its calls and lines through guest/hooks.ts.

import type { AnyNode, Function as FunctionNode, ImportDeclaration } from "acorn";
import { fullAncestor } from "acorn-walk";
import type { Job } from "../run";
import { type Entry, entryOf } from "../sandbox/entry";
import type { Definition, Outline } from "../sandbox/source";
import { Edits } from "./edits";
import { isJoined, keptBy } from "./keeps";
import { HOOKS } from "./notes";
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

export interface Program extends Outline {
  code: string;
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

export function instrument(job: Job): Program {
  const { source, traced, aside = [] } = job;
  const tree = parseProgram(source);
  const edits = new Edits(source);
  const definitions: Definition[] = [];
  const nodes = new Map<AnyNode, AnyNode | undefined>();
  // Inner nodes come before outer ones, as `Edits` needs.
  fullAncestor(tree, (node, _, path) => nodes.set(node, path.at(-2)));
  const own = new Set(
    [...nodes].flatMap(([node, parent]) => (isFunction(node) && functionName(node, parent)) || []),
  );
  // If it also pushes what is yielded, each move would count twice.
  const yields = !callsIn(tree).has("push");
  const numbers = new Map([...nodes.keys()].map((node, number) => [node, number]));
  const reach = (node: AnyNode): string => `${HOOKS}.line(${numbers.get(node)});`;
  const isAside = (node: AnyNode): boolean => aside.includes(numbers.get(node) ?? -1);

  function markFunction(node: FunctionNode, name: string | undefined): void {
    let [enter, leave] = ["", ""];
    if (name) {
      const parameters = node.params.flatMap(boundNames);
      const id = definitions.push({ name, parameters, line: lineOf(node) }) - 1;
      enter = traced ? `${HOOKS}.enter(${id},[${parameters}]);` : `${HOOKS}.count(${id});`;
      leave = traced ? `finally{${HOOKS}.leave(${id})}` : "";
    }
    const opening = `;${enter}try{`;
    const closing = `}catch(error){throw ${HOOKS}.threw(error,${Boolean(leave)})}${leave}`;
    const { body } = node;
    if (body.type === "BlockStatement") {
      const start = body.body.findLast(isDirective)?.end ?? body.start + 1;
      edits.wrap({ start, end: body.end - 1 }, opening, closing);
    } else {
      edits.wrap(body, "return(", ")");
      if (isAside(body)) edits.wrap(body, ...ASIDE);
      edits.wrap(body, `{${opening}${traced ? reach(body) : ""}`, `${closing}}`);
    }
  }

  /** Loops and `throw` report their line even when untraced, so that an ending can name it. */
  function markStatement(node: AnyNode, parent: AnyNode): void {
    if (LOOP.test(parent.type) && "body" in parent) {
      if (parent.body !== node) return;
      const first = traced && STATEMENT.test(node.type) ? reach(node) : "";
      edits.wrap(node, `{${reach(parent)}${first}`, "}");
    } else if (STATEMENT.test(node.type) && !isDirective(node)) {
      if (!traced && node.type !== "ThrowStatement") return;
      if (LIST.test(parent.type)) edits.wrap(node, `;${reach(node)}`);
      else if (parent.type === "IfStatement") edits.wrap(node, `{${reach(node)}`, "}");
    }
  }

  for (const [node, parent] of nodes) {
    const kept = traced && keptBy(node, parent, own, yields);
    if (kept) edits.wrap(kept, ` ${HOOKS}.keep(`, ")");
    if (traced && isJoined(node, nodes)) edits.wrap(node, ` ${HOOKS}.join(`, ")");
    if (/^(Expression|Return)Statement$/.test(node.type) && isAside(node))
      edits.wrap(node, ...ASIDE);
    if (isFunction(node)) markFunction(node, functionName(node, parent));
    if (node.type === "CatchClause") edits.wrap(node.body, `{${HOOKS}.caught();`, "}");
    if (node.type === "ImportDeclaration") edits.replace(node, `;${asRequire(node)}`);
    if (node.type === "ExportNamedDeclaration" || node.type === "ExportDefaultDeclaration") {
      const { declaration: inner, start } = node;
      const isValue = inner && !("id" in inner && inner.id) && inner.type !== "VariableDeclaration";
      edits.replace({ start, end: inner?.start ?? node.end }, isValue ? ";0," : ";");
    }
    if (parent) markStatement(node, parent);
  }

  const entry = entryOf(topFunctions(tree), job);
  const isModule = tree.sourceType === "module";
  const head = isModule ? 'async function(){"use strict";' : "function(){";
  const body = String(edits).replace(/^#!/, "//");
  const tail = entry ? `;${HOOKS}.entry=()=>${entry.call}` : "";
  const code = `${HOOKS}.start(${head}${body}\n${tail}})`;
  return { code, definitions, statements: [...nodes.keys()].map(lineOf), entry };
}
