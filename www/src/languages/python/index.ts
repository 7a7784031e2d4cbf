import type { Language } from "../language";
import { INDENTED, interpolated, operands } from "../syntax";
import { gallery } from "./gallery";
import { slipsBehind } from "./slips";
import { starters } from "./starters";

export const python = {
  syntax: () => ({
    ...INDENTED,
    name: "Python",
    define: (name, parameters) => `def ${name}(${parameters}):`,
    test: (size) => `if n == ${size}:`,
    differ: "if src != dst:",
    move: (from, to) => `print(${from}, "->", ${to})`,
    return: "return",
  }),
  shows: /^\s*def \S+ *\(.*:/m,
  runner: {
    part: "python",
    first: starters.judge,
    examples: { starters, gallery },
    judged: {
      read: ["n = int(input())"],
      total: "2 ** n - 1",
      print: (pieces) =>
        `print(${pieces.length > 1 ? `f"${interpolated(pieces, (value) => `{${value}}`)}"` : operands(pieces)})`,
    },
    comment: "#.*",
    slipsBehind,
  },
} satisfies Language;
