// Marks where a program may change an object, so that values.py describes it again.

import { argumentsOf, calleeOf, childOf, type Node, nameOf } from "./tree";
import type { Writer } from "./writer";

const METHODS =
  /^((append|extend|pop)(left)?|insert|popitem|remove|clear|sort|reverse|add|discard|(\w+_)?update|setdefault|rotate|subtract|move_to_end)$/;
/** They change their first argument. */
const FUNCTIONS = /^(heap(push|pop|ify|replace|pushpop)|insort\w*|shuffle|setattr)$/;

/** The object of an item or an attribute that is assigned to. */
export const holderOf = (target: Node): Node | undefined =>
  target.kind === "MemberExpression" ? target.children[0] : undefined;

export function markChanges(writer: Writer): void {
  // Inner nodes first, since one call may give the object that the next changes.
  for (const node of writer.nodes.toReversed()) {
    const holder = holderOf(node);
    if (holder && writer.targets.has(node)) writer.pass(holder, "_hanoi_touch");
    // As in `push = stack.append`.
    const isTaken = holder && node.parent?.kind === "AssignStatement" && !writer.targets.has(node);
    if (isTaken && METHODS.test(nameOf(node) ?? ""))
      writer.rewrite(node, () => `_hanoi_taken(${writer.write(holder)}, "${nameOf(node)}")`);

    const [callee] = node.children;
    const name = calleeOf(node) ?? "";
    let changed: Node | undefined;
    if (FUNCTIONS.test(name)) [changed] = argumentsOf(node)[0] ?? [];
    else if (METHODS.test(name) && childOf(callee, "PropertyName")) changed = callee?.children[0];
    if (!changed || changed.kind === "*" || calleeOf(changed) === "super") continue;
    writer.pass(changed, "_hanoi_touch");
    writer.pass(node, "_hanoi_after", "_hanoi_mark()");
  }
}
