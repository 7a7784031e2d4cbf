// Finds the values that a program gathers.

import type { AnyNode } from "acorn";
import { callsIn, nameIn } from "./syntax";

const looksLikeMove = (node: AnyNode | null | undefined): boolean =>
  /^(Array|Object)Expression$|^TemplateLiteral$/.test(node?.type ?? "");

function candidate(node: AnyNode, parent: AnyNode | undefined, yields: boolean) {
  switch (node.type) {
    case "CallExpression": {
      const last = node.arguments.at(-1);
      return node.callee.type === "MemberExpression" && nameIn(node.callee) === "push" && last;
    }
    case "AssignmentExpression":
      return node.operator === "+=" && node.right;
    case "YieldExpression":
      // A bare name is what an inner generator made, passed on.
      return yields && !node.delegate && node.argument?.type !== "Identifier" && node.argument;
    case "ArrayExpression": {
      // As in `return [[a, c]]`, `.concat([[a, c]])` or `[...hanoi(…), [a, c], ...hanoi(…)]`.
      const [item, ...more] = node.elements.filter((each) => each?.type !== "SpreadElement");
      const joined =
        node.elements.length > 1 ||
        /^(ReturnStatement|ConditionalExpression)$/.test(parent?.type ?? "") ||
        (parent?.type === "CallExpression" && nameIn(parent.callee) === "concat");
      return joined && more.length === 0 && looksLikeMove(item) && item;
    }
    default:
      return false;
  }
}

/** `own` names the program's functions. Their results were marked where they were made. */
export function keptBy(
  node: AnyNode,
  parent: AnyNode | undefined,
  own: Set<string>,
  yields: boolean,
): AnyNode | undefined {
  const value = candidate(node, parent, yields);
  if (!value || value.type === "SpreadElement") return undefined;
  return [...callsIn(value)].some((name) => own.has(name)) ? undefined : value;
}

const PASSING = /^(Conditional|Parenthesized)Expression$/;

const isSum = (node: AnyNode | undefined): boolean =>
  node?.type === "BinaryExpression" && node.operator === "+";

/** Whether it is a piece of a text that is returned or assigned, or the second `s` of `s = s + …`. */
export function isJoined(node: AnyNode, parents: Map<AnyNode, AnyNode | undefined>): boolean {
  const parent = parents.get(node);
  let user = parent;
  while (user && (isSum(user) || PASSING.test(user.type))) user = parents.get(user);
  const target = user?.type === "AssignmentExpression" && user.operator === "=" && user.left;
  if (!target && !/^(ReturnStatement|ArrowFunctionExpression)$/.test(user?.type ?? ""))
    return false;
  if (node.type === "TemplateLiteral") return node.expressions.length > 0;
  if (node.type === "Literal") return typeof node.value === "string" && isSum(parent);
  // As in `moves[count++] = [a, c]`.
  if (target && target.type === "MemberExpression" && target.computed) return looksLikeMove(node);
  const name = target && nameIn(target);
  if (!name) return false;
  if (node.type === "ArrayExpression")
    return node.elements.some(
      (each) => each?.type === "SpreadElement" && nameIn(each.argument) === name,
    );
  if (node.type === "CallExpression")
    return node.callee.type === "MemberExpression" && nameIn(node.callee) === "concat";
  return isSum(parent) && nameIn(node) === name;
}
