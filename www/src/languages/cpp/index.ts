import { compiled, LIKE_C } from "../compiler/runner";
import type { Language } from "../language";
import { BRACED, operands } from "../syntax";
import { judge } from "./judge";

const TYPES = { int: "int", char: "char", string: "std::string" };

export const cpp = {
  syntax: () => ({
    ...BRACED,
    name: "C++",
    around: { before: ["#include <iostream>"], after: [], depth: 0 },
    declare: (name, type) => `${TYPES[type]} ${name}`,
    define: (name, parameters, isValued) => `${isValued ? "int" : "void"} ${name}(${parameters}) {`,
    announces: true,
    table: (name, type) => [`const ${TYPES[type]} ${name}[] = {`, "};"],
    move: (from, to) => `std::cout << ${from} << " -> " << ${to} << '\\n';`,
    main: "int main() {",
    hasChars: true,
  }),
  shows:
    /#\s*include *<(bits.*|\w+)>|using namespace |\bcout *<<|\bcin *>>|\bvector *<\w|\bpublic *:\s/,
  suggests: LIKE_C,
  runner: compiled(judge, {
    read: ["int n;", "std::cin >> n;"],
    print: (pieces) => `std::cout << ${operands(pieces).join(" << ")} << '\\n';`,
  }),
} satisfies Language;
