// MicroPython's dicts forget their order, and those that keep it are searched from end to end.
// So a dict keeps its order unless the program can never see it, as with a memo.

import { parameterNames } from "./names";
import { argumentsOf, calleeOf, childOf, is, itemsOf, type Node, nameOf } from "./tree";
import type { Writer } from "./writer";

const LOOKUPS = /^(get|setdefault|pop|clear)$/;

function isLookup({ targets, own }: Writer, use: Node): boolean {
  const { parent } = use;
  const [first, sign] = parent?.children ?? [];
  if (targets.has(use) || is(parent, "ParamList", "ScopeStatement")) return true;
  if (parent?.kind === "MemberExpression") return LOOKUPS.test(nameOf(parent) ?? "get");
  if (parent?.kind === "BinaryExpression")
    return first === use ? is(sign, "is") : childOf(parent, "in") !== undefined;
  const callee = parent?.kind === "ArgList" ? calleeOf(parent.parent) : undefined;
  const definition = own.get(callee ?? "");
  if (!parent || !definition) return callee === "len";
  // It is handed on under the same name.
  const place = itemsOf(parent).findIndex((item) => item.includes(use));
  const names = parameterNames(definition).filter((name) => name !== "self");
  return names[place] === nameOf(use);
}

function isOnlyLookedUp(writer: Writer, made: Node): boolean {
  const siblings = made.parent?.children ?? [];
  const at = siblings.indexOf(made);
  const isNamed =
    made.parent?.kind === "ParamList" ||
    siblings.filter(({ kind }) => kind === "AssignOp").length === 1;
  const target = siblings.slice(0, at - 1).findLast(({ kind }) => kind !== "TypeDef");
  const name =
    isNamed &&
    made.parent?.kind !== "ArgList" &&
    is(siblings[at - 1], "AssignOp") &&
    nameOf(target);
  return (
    Boolean(name) && writer.nodes.every((use) => nameOf(use) !== name || isLookup(writer, use))
  );
}

function ordered(writer: Writer, node: Node): string {
  const pair = ([key, , value]: Node[]): string => `(${writer.write(key)}, ${writer.write(value)})`;
  const inner = node.children.slice(1, -1);
  if (node.kind === "DictionaryComprehensionExpression")
    return `_hanoi_dict([${pair(inner)} ${writer.writeAll(inner.slice(3))}])`;
  const lists = itemsOf(node).map((item) =>
    item[0]?.kind === "**" ? `(${writer.write(item[1])}).items()` : `[${pair(item)}]`,
  );
  return `_hanoi_dict(${lists.join(", ")})`;
}

export function orderDicts(writer: Writer): void {
  for (const node of writer.nodes) {
    const [callee] = node.children;
    if (node.kind.startsWith("Dictionary")) {
      if (childOf(node, "**") || !isOnlyLookedUp(writer, node))
        writer.rewrite(node, () => ordered(writer, node));
    } else if (
      callee &&
      calleeOf(node) === "dict" &&
      (argumentsOf(node).length > 0 || !isOnlyLookedUp(writer, node))
    ) {
      writer.pass(callee, "_hanoi_ordered");
    } else if (callee && calleeOf(node) === "defaultdict" && isOnlyLookedUp(writer, node)) {
      writer.pass(callee, "_hanoi_hashed");
    }
  }
}
