// Marks where a program may change an object, so that guest/values.ts describes it again.

import type { AnyNode } from "acorn";
import type { Edits } from "./edits";
import { HOOKS } from "./notes";
import { nameIn, targetsOf } from "./syntax";

const METHODS =
  /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|set|add|delete|clear)$/;

function changedBy(node: AnyNode): AnyNode[] {
  if (node.type !== "CallExpression")
    return targetsOf(node).flatMap((target) =>
      target.type === "MemberExpression" ? target.object : [],
    );
  const { callee } = node;
  if (callee.type !== "MemberExpression") return [];
  if (nameIn(callee.object) === "Object" && nameIn(callee) === "assign")
    return node.arguments.slice(0, 1);
  return METHODS.test(nameIn(callee) ?? "") ? [callee.object] : [];
}

/** Brackets inside `a?.b.push()` would end its short cut. */
const isInChain = (node: AnyNode): boolean =>
  (node.type === "MemberExpression" && (node.optional || isInChain(node.object))) ||
  (node.type === "CallExpression" && (node.optional || isInChain(node.callee)));

export function markChanges(node: AnyNode, edits: Edits): void {
  const changed = changedBy(node).filter(
    ({ type }) => type !== "Super" && type !== "SpreadElement",
  );
  if (changed.length === 0 || isInChain(node) || changed.some(isInChain)) return;
  for (const object of changed) edits.wrap(object, ` ${HOOKS}.touch(`, ")");
  edits.wrap(node, ` ${HOOKS}.after(${HOOKS}.mark(),`, ")");
}
