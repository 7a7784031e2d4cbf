// Reading a program's syntax tree.

import type { AnyNode, Function as FunctionNode, Pattern, Program } from "acorn";
import { parse } from "acorn";
import { full } from "acorn-walk";
import type { TopFunction } from "../sandbox/entry";
import { BadSyntax } from "../sandbox/source";

type ParseError = SyntaxError & { pos: number; loc: { line: number } };

export const lineOf = (node: AnyNode | FunctionNode): number => node.loc?.start.line ?? 1;

/** As a script, or else as a module, as Node does. */
export function parseProgram(source: string): Program {
  const options = { ecmaVersion: "latest", locations: true, preserveParens: true } as const;
  const errors: ParseError[] = [];
  for (const sourceType of ["commonjs", "module"] as const) {
    try {
      return parse(source, { ...options, sourceType });
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      errors.push(error as ParseError);
    }
  }
  // The reading that got further is the one that was meant.
  const { message, loc } = errors.reduce((a, b) => (b.pos > a.pos ? b : a));
  throw new BadSyntax(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`, loc.line);
}

export const isFunction = (node: AnyNode | null | undefined): node is AnyNode & FunctionNode =>
  /^(Arrow)?Function(Declaration|Expression)$/.test(node?.type ?? "");

/** The last name in `a`, `a.b` or `a.#b`. */
export function nameIn(node: AnyNode | null | undefined): string | undefined {
  if (node?.type === "MemberExpression") return node.computed ? undefined : nameIn(node.property);
  return node?.type === "Identifier" || node?.type === "PrivateIdentifier" ? node.name : undefined;
}

/** Its own name, or that of what it is assigned to. A callback has none. */
export function functionName(node: FunctionNode, parent: AnyNode | undefined): string | undefined {
  if (node.id) return node.id.name;
  if (parent?.type === "VariableDeclarator") return nameIn(parent.id);
  if (parent?.type === "AssignmentExpression") return nameIn(parent.left);
  return parent && "key" in parent ? nameIn(parent.key) : undefined;
}

function unpacked(target: AnyNode | null): AnyNode[] {
  switch (target?.type) {
    case "AssignmentPattern":
      return unpacked(target.left);
    case "RestElement":
      return unpacked(target.argument);
    case "ParenthesizedExpression":
      return unpacked(target.expression);
    case "ArrayPattern":
      return target.elements.flatMap(unpacked);
    case "ObjectPattern":
      return target.properties.flatMap((each) => unpacked("value" in each ? each.value : each));
    default:
      return target ? [target] : [];
  }
}

export const boundNames = (pattern: Pattern | null): string[] =>
  unpacked(pattern).flatMap((target) => (target.type === "Identifier" ? target.name : []));

/** The names and the members that an expression assigns to or deletes. */
export function targetsOf(node: AnyNode): AnyNode[] {
  if (node.type === "AssignmentExpression") return unpacked(node.left);
  const deletes = node.type === "UnaryExpression" && node.operator === "delete";
  if (deletes) return node.argument.type === "MemberExpression" ? [node.argument] : [];
  return node.type === "UpdateExpression" ? unpacked(node.argument) : [];
}

/** The names of what is called anywhere inside. */
export function callsIn(node: AnyNode): Set<string> {
  const names = new Set<string>();
  full(node, (each) => {
    if (each.type === "CallExpression") names.add(nameIn(each.callee) ?? "");
  });
  return names;
}

function isEmpty(node: AnyNode): boolean {
  if (node.type === "ConditionalExpression")
    return isEmpty(node.consequent) || isEmpty(node.alternate);
  if (node.type === "Literal") return !node.value;
  return /^(Array|Object|New)Expression$/.test(node.type);
}

/** The names that a function can do without, as in `out = out || []` or `if (log) …`. */
function dispensable(body: AnyNode, tested: boolean): Set<string | undefined> {
  const names = new Set<string | undefined>();
  full(body, (each) => {
    if (each.type === "LogicalExpression" && (tested || isEmpty(each.right)))
      names.add(nameIn(each.left));
    if (each.type === "AssignmentExpression" && isEmpty(each.right)) names.add(nameIn(each.left));
    if (each.type === "IfStatement" && tested) names.add(nameIn(each.test));
  });
  return names;
}

export function topFunctions({ body }: Program): TopFunction[] {
  const named = body.flatMap((statement): [string | undefined, AnyNode | null | undefined][] => {
    const node = "declaration" in statement ? statement.declaration : statement;
    if (node?.type === "VariableDeclaration") {
      return node.declarations.map(({ id, init }) => [nameIn(id), init]);
    }
    return isFunction(node) ? [[node.id?.name, node]] : [];
  });
  return named.flatMap(([name, node]) => {
    if (!name || !isFunction(node)) return [];
    const required = node.params.flatMap((each) => nameIn(each) ?? []);
    // Up to four, a name that is only tested may well be the size or a peg.
    while (required.length > 1 && dispensable(node.body, required.length > 4).has(required.at(-1)))
      required.pop();
    return { name, line: lineOf(node), required, mentions: callsIn(node.body) };
  });
}
