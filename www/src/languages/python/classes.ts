// MicroPython has no metaclasses and drops annotations. These lines tell classes.py what they would.

import { write } from "./expressions";
import type { Statement } from "./statements";
import { flatten, is, split } from "./tokens";

/** The head of a class, with what goes before it and what goes first inside it. */
export function classLines({ tokens: [, name, ...rest], body = [] }: Statement): string[] {
  const namesBefore = (sign: string): string =>
    JSON.stringify(body.flatMap(({ tokens }) => (is(tokens[1], sign) && tokens[0]?.text) || []));
  // `Stack[int]` is a `Stack`, and a keyword such as `metaclass=` has no effect.
  const bases = split(rest.find((each) => is(each, "("))?.inner ?? [], ",")
    .filter((base) => !is(base[1], "="))
    .map((base) => (is(base.at(-1), "[") ? base.slice(0, -1) : base));
  const head = `class ${name?.text}(${bases.map((base) => `_hanoi_base(${write(base)})`).join(", ")}):`;
  if (flatten(rest).some((each) => is(each, "Enum")))
    return [`@_hanoi_enum(${namesBefore("=")})`, head];
  // A class with no fields of its own keeps those of its base.
  const fields = namesBefore(":");
  return fields === "[]" ? [head] : [head, ` _hanoi_fields = ${fields}`];
}
