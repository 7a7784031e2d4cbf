import type { Language } from "../language";
import { BRACED } from "../syntax";

const TYPES = { int: "usize", char: "char", string: "&str" };

export const rust = {
  syntax: () => ({
    ...BRACED,
    name: "Rust",
    declare: (name, type) => `${name}: ${TYPES[type]}`,
    define: (name, parameters, isValued) =>
      `fn ${name}(${parameters})${isValued ? ` -> ${TYPES.int}` : ""} {`,
    table: (name, type) => [`const ${name}: &[${TYPES[type]}] = &[`, "];"],
    let: "let ",
    test: (size) => `if n == ${size} {`,
    differ: "if src != dst {",
    move: (from, to) =>
      /^[a-z]+$/.test(from + to)
        ? `println!("{${from}} -> {${to}}");`
        : `println!("{} -> {}", ${from}, ${to});`,
    main: "fn main() {",
    hasChars: true,
  }),
  shows: /^\s*fn main\(/m,
} satisfies Language;
