// Marks where values go: into the statement that called for them, and out of a generator.

import type { Hole, Written } from "../../trace/written";
import { isGenerator, isScope } from "./names";
import { allIn, calleeOf, is, type Node } from "./tree";
import type { Writer } from "./writer";

function isRead({ targets }: Writer, node: Node): boolean {
  const siblings = node.parent?.children ?? [];
  const isKeyword = is(siblings[siblings.indexOf(node) + 1], "AssignOp");
  return node.kind === "VariableName" && !targets.has(node) && !isKeyword;
}

/** Of a simple statement, or of the head of a compound one. */
export function markSites(writer: Writer, parts: Node[]): Written {
  const start = parts[0]?.from ?? 0;
  const nodes = parts.flatMap((part) => (isScope(part) ? [] : allIn(part, isScope)));
  // What a loop goes over is worked out once, and its names may have changed since.
  const showsNames = !is(parts[0], "for", "ImportStatement", "ScopeStatement", "DeleteStatement");
  const holes: Hole[] = [];
  for (const node of nodes) {
    const place = { from: node.from - start, to: node.to - start };
    const called = writer.own.get(calleeOf(node) ?? "");
    if (called && !isGenerator(called)) {
      writer.pass(node, "_hanoi_got", holes.length);
      holes.push({ ...place, site: holes.length });
    } else if (showsNames && isRead(writer, node)) holes.push({ ...place, name: node.text });
  }
  return { text: writer.textOf(parts), holes };
}

/** `_hanoi_call` names the generator's own call. */
export function markYields(writer: Writer): void {
  for (const node of writer.nodes.filter(({ kind }) => kind.startsWith("Yield"))) {
    const [, first, inner] = node.children;
    writer.rewrite(node, () =>
      is(first, "from")
        ? `(yield from _hanoi_through(_hanoi_call, ${writer.write(inner)}))`
        : `_hanoi_resume(_hanoi_call, (yield _hanoi_pause((${writer.write(first) || "None"}))))`,
    );
  }
}
