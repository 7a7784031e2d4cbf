// What a program's names stand for: its functions, and what each statement assigns to.

import type { TopFunction } from "../sandbox/entry";
import { allIn, childOf, is, isList, itemsOf, type Node, nameOf, statementsIn } from "./tree";

/** A `def`, or a lambda that a statement gives a name. */
export interface Definition {
  name: string;
  parameters: Node[][];
  /** A block, or an expression. */
  body: Node;
}

export function definitionIn(statement: Node): Definition | undefined {
  const { kind, children } = statement;
  const isLambda =
    kind === "AssignStatement" && children.length === 3 && is(children[2], "LambdaExpression");
  const node = isLambda ? children[2] : kind === "FunctionDefinition" ? statement : undefined;
  const [name, list] = [childOf(statement, "VariableName"), childOf(node, "ParamList")];
  const body = node?.children.at(-1);
  if (!name || !list || !body) return undefined;
  return {
    name: name.text,
    parameters: itemsOf(list).filter(([first]) => first?.text !== "/"),
    body,
  };
}

export const parameterNames = ({ parameters }: Definition): string[] =>
  parameters.flatMap((each) => each.find(({ kind }) => kind === "VariableName")?.text ?? []);

/** Its names are its own, or it runs at another time. */
export const isScope = (node: Node): boolean =>
  /Definition$|Lambda|Comprehension/.test(node.kind) ||
  (node.kind === "ArgList" && childOf(node, "for") !== undefined);

const isYield = (node: Node): boolean => is(node, "YieldStatement", "YieldExpression");

export const isGenerator = ({ body }: Definition): boolean => allIn(body, isScope).some(isYield);

function unpacked(target: Node | undefined): Node[] {
  if (!target) return [];
  return [target, ...(isList(target) ? target.children.flatMap(unpacked) : [])];
}

/** The names, items and attributes that it assigns to or deletes, and the tuples around them. */
export function targetsOf({ kind, children }: Node): Node[] {
  const after = (word: string): Node[] => children.filter((_, at) => is(children[at - 1], word));
  const last = children.findLastIndex((child) => is(child, "AssignOp", "UpdateOp"));
  if (/^(Assign|Update)Statement$|^NamedExpression$/.test(kind))
    return children.slice(0, Math.max(last, 0)).flatMap(unpacked);
  if (kind === "DeleteStatement") return children.flatMap(unpacked);
  return kind === "ImportStatement" ? [] : [...after("for"), ...after("as")].flatMap(unpacked);
}

export const namesAmong = (nodes: Node[]): string[] =>
  nodes.flatMap((node) => (node.kind === "VariableName" ? node.text : []));

/** The names that a function makes its own, and those that it declares global. */
export function namesOf(definition: Definition): { locals: Set<string>; globals: Set<string> } {
  const nodes = allIn(definition.body, isScope);
  const declared = (word: string): string[] =>
    nodes.flatMap(({ children }) => (is(children[0], word) ? namesAmong(children) : []));
  const [globals, outer] = [new Set(declared("global")), declared("nonlocal")];
  const assigned = namesAmong(nodes.flatMap(targetsOf));
  const own = assigned.filter((name) => !globals.has(name) && !outer.includes(name));
  return { locals: new Set([...parameterNames(definition), ...own]), globals };
}

export function topFunctions(tree: Node): TopFunction[] {
  return statementsIn(tree).flatMap((each) => {
    const statement = childOf(each, "FunctionDefinition") ?? each;
    const definition = definitionIn(statement);
    if (!definition) return [];
    const plain = definition.parameters.filter(
      (parts) => !parts.some((part) => is(part, "AssignOp")),
    );
    const required = namesAmong(plain.flatMap(([first]) => first ?? []));
    const mentions = new Set(allIn(definition.body).flatMap((node) => nameOf(node) ?? []));
    return { name: definition.name, line: statement.line, required, mentions };
  });
}
