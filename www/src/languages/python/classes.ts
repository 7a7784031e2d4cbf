// MicroPython has no metaclasses and drops annotations. These lines tell classes.py what they would.

import { definitionIn } from "./names";
import { childOf, is, itemsOf, type Node, nameOf, statementsIn } from "./tree";
import type { Writer } from "./writer";

/** The head of a class, with what goes before it and what goes first inside it. */
export function classLines(writer: Writer, node: Node, body: Node): string[] {
  const namesBefore = (sign: string): string =>
    JSON.stringify(
      statementsIn(body).flatMap(
        ({ children }) => (is(children[1], sign) && children[0]?.text) || [],
      ),
    );
  const list = childOf(node, "ArgList");
  // `Stack[int]` is a `Stack`, and a keyword such as `metaclass=` has no effect.
  const bases = (list ? itemsOf(list) : [])
    .flatMap(([base, sign]) => (base && !sign ? base : []))
    .map((base) => (childOf(base, "Subscript") ? base.children[0] : base));
  const written = bases.map((base) => `_hanoi_base(${writer.write(base)})`);
  const head = `class ${childOf(node, "VariableName")?.text}(${written.join(", ")}):`;
  if (bases.some((base) => nameOf(base) === "Enum"))
    return [`@_hanoi_enum(${namesBefore("AssignOp")})`, head];
  // A class with no fields of its own keeps those of its base.
  const fields = namesBefore("TypeDef");
  // CPython turns `a > b` round by itself, and MicroPython compares tuples with it.
  const methods = statementsIn(body).map((statement) => definitionIn(statement)?.name);
  const isOneSided = methods.includes("__lt__") && !methods.includes("__gt__");
  return [
    head,
    ...(fields === "[]" ? [] : [` _hanoi_fields = ${fields}`]),
    ...(isOneSided ? [" __gt__ = lambda self, other: other < self"] : []),
  ];
}
