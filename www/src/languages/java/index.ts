import type { Language } from "../language";
import { BRACED } from "../syntax";

const TYPES = { int: "int", char: "char", string: "String" };

export const java = {
  syntax: () => ({
    ...BRACED,
    name: "Java",
    around: { before: ["public class Main {"], after: ["}"], depth: 1 },
    declare: (name, type) => `${TYPES[type]} ${name}`,
    define: (name, parameters) => `static void ${name}(${parameters}) {`,
    table: (name, type) => [`static ${TYPES[type]}[] ${name} = {`, "};"],
    move: (from, to) => `System.out.println(${from} + " -> " + ${to});`,
    main: "public static void main(String[] args) {",
    hasChars: true,
  }),
  shows: /^\s*import java\./m,
  suggests: /^\s*(public +)?(static +)?void +\w+\s*\(.*[\w\]] +\w/m,
} satisfies Language;
