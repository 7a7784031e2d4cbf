import { compiled } from "../compiler/runner";
import type { Language } from "../language";
import { BRACED, operands } from "../syntax";
import { judge } from "./judge";

const TYPES = { int: "int", char: "char", string: "String" };

export const java = {
  syntax: () => ({
    ...BRACED,
    name: "Java",
    around: { before: ["public class Main {"], after: ["}"], depth: 1 },
    declare: (name, type) => `${TYPES[type]} ${name}`,
    define: (name, parameters, isValued) =>
      `static ${isValued ? "int" : "void"} ${name}(${parameters}) {`,
    table: (name, type) => [`static ${TYPES[type]}[] ${name} = {`, "};"],
    move: (from, to) => `System.out.println(${from} + " -> " + ${to});`,
    main: "public static void main(String[] args) {",
    hasChars: true,
  }),
  shows:
    /^\s*(import java\.|(public|private) +\w+[ <[])|\bSystem\.(out|in)\b|\b(int|String)(\[\])+ +\w/m,
  // A class with a type in it, which JavaScript's have not.
  suggests: /^\s*class \w[^{#]*\{[^#]*\b(int|long|void) +\w+\(/m,
  runner: compiled(judge, {
    imports: ["import java.util.*;", ""],
    read: ["int n = new Scanner(System.in).nextInt();"],
    print: (pieces) => `System.out.println(${operands(pieces).join(" + ")});`,
  }),
} satisfies Language;
