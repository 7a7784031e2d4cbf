import { compiled, LIKE_C } from "../compiler/runner";
import type { Language } from "../language";
import { BRACED, interpolated, operands, type Piece } from "../syntax";
import { judge } from "./judge";

const TYPES = { int: "int ", char: "char ", string: "const char *" };

const FORMATS = { int: "%d", char: "%c", string: "%s" };

function print(pieces: Piece[]): string {
  const format = interpolated(pieces, (_, type) => FORMATS[type]);
  const values = pieces.filter((piece) => typeof piece !== "string");
  return `printf(${operands([`${format}\\n`, ...values]).join(", ")});`;
}

export const c = {
  syntax: () => ({
    ...BRACED,
    name: "C",
    around: { before: ["#include <stdio.h>"], after: [], depth: 0 },
    declare: (name, type) => TYPES[type] + name,
    define: (name, parameters, isValued) => `${isValued ? "int" : "void"} ${name}(${parameters}) {`,
    announces: true,
    table: (name, type) => [`${TYPES[type]}${name}[] = {`, "};"],
    move: (from, to, type) =>
      `printf("${type === "char" ? "%c -> %c" : "%s -> %s"}\\n", ${from}, ${to});`,
    main: "int main(void) {",
    hasChars: true,
  }),
  // C++ would want a cast.
  shows: /= *(m|c|re)alloc *\(/,
  suggests: LIKE_C,
  runner: compiled(judge, { read: ["int n;", 'scanf("%d", &n);'], print }),
} satisfies Language;
