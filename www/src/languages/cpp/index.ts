import type { Language } from "../language";
import { BRACED } from "../syntax";

const TYPES = { int: "int", char: "char", string: "std::string" };

export const cpp = {
  syntax: () => ({
    ...BRACED,
    name: "C++",
    around: { before: ["#include <iostream>"], after: [], depth: 0 },
    declare: (name, type) => `${TYPES[type]} ${name}`,
    define: (name, parameters) => `void ${name}(${parameters}) {`,
    announces: true,
    table: (name, type) => [`const ${TYPES[type]} ${name}[] = {`, "};"],
    move: (from, to) => `std::cout << ${from} << " -> " << ${to} << '\\n';`,
    main: "int main() {",
    hasChars: true,
  }),
  shows: /^\s*(#include\s*[<"]|using namespace |int main\s*\()/m,
} satisfies Language;
