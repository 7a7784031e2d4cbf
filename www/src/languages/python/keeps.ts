// Marks the values that a Hanoi solution gathers, by passing them through `_hanoi_keep` or `_hanoi_join`.

import { allIn, argumentsOf, calleeOf, childOf, is, isList, itemsOf, type Node } from "./tree";
import type { Writer } from "./writer";

const GATHERERS = ["append", "appendleft", "extend"];

const isText = (node: Node | undefined): boolean => /String$/.test(node?.kind ?? "");

const isSum = (node: Node | undefined): boolean =>
  node?.kind === "BinaryExpression" && node.children[1]?.text === "+";

function keptBy(node: Node, yields: boolean): (Node | undefined)[] {
  const { kind, children, parent } = node;
  if (kind === "UpdateStatement") return children[1]?.text === "+=" ? [children[2]] : [];
  // A generator that yields a bare name is passing on what an inner one made.
  if (kind.startsWith("Yield"))
    return yields && !is(children[1], "from", "VariableName") ? [children[1]] : [];
  if (GATHERERS.includes(calleeOf(node) ?? "")) {
    const [[value, more] = [], second] = argumentsOf(node);
    return more || second ? [] : [value];
  }
  // As in `return hanoi(…) + [(a, c)] + hanoi(…)`, or the same with stars.
  const isJoined = isSum(parent) || is(parent, "ReturnStatement", "ConditionalExpression");
  if (kind !== "ArrayExpression" || !isJoined) return [];
  const items = itemsOf(node).map(([first]) => first);
  return items.length === 1 || childOf(node, "*")
    ? items.filter((it) => isList(it) || isText(it))
    : [];
}

/** The strings that text is being built from, as in `f"{a} {c}"` or `a + " " + c`. */
function piecesOf(node: Node): Node[] {
  const { kind, children, parent } = node;
  if (isText(node))
    return kind !== "String" || is(parent, "BinaryExpression", "MemberExpression") ? [node] : [];
  if (is(node, "CallExpression", "MemberExpression")) return children.slice(0, 1).flatMap(piecesOf);
  return /^(Binary|Conditional|Parenthesized)Expression$/.test(kind)
    ? children.flatMap(piecesOf)
    : [];
}

/** In what is returned or assigned, the pieces of text, or the second `s` of `s = s + …`. */
function joinedBy({ kind, children }: Node): Node[] {
  const [target, value] = [children[0], children.at(-1)];
  if (!value || !/^(Return|Assign)Statement$|^LambdaExpression$/.test(kind)) return [];
  // As in `moves[count] = (a, c)`.
  if (childOf(target, "Subscript") && isList(value)) return [value];
  let first: Node | undefined = value;
  while (isSum(first)) first = first?.children[0];
  return first && first !== value && first.text === target?.text ? [first] : piecesOf(value);
}

export function markKeeps(writer: Writer): void {
  const { nodes, own } = writer;
  // If it also appends what is yielded, each move would count twice.
  const yields = !nodes.some((node) => GATHERERS.includes(calleeOf(node) ?? ""));
  // The results of the program's own functions were marked where they were made.
  const callsOwn = (value: Node): boolean =>
    allIn(value).some((node) => own.has(calleeOf(node) ?? ""));
  for (const piece of nodes.flatMap(joinedBy)) writer.pass(piece, "_hanoi_join");
  const kept = new Set<Node>();
  for (const value of nodes.flatMap((node) => keptBy(node, yields))) {
    if (!value || kept.has(value) || callsOwn(value)) continue;
    writer.pass(value, "_hanoi_keep");
    for (const inner of allIn(value)) kept.add(inner);
  }
}
