import type { Language, Slip } from "../language";
import type { Ending } from "../run";
import { BRACED, operands } from "../syntax";
import { gallery } from "./gallery";
import { starters } from "./starters";

function slipsBehind(ending: Ending): Slip[] {
  const isSpread = "message" in ending && /^RangeError: too many arguments/.test(ending.message);
  return isSpread ? [{ kind: "spread", line: 0, text: "" }] : [];
}

export const javascript = {
  syntax: () => ({
    ...BRACED,
    name: "JavaScript",
    declare: String,
    define: (name, parameters) => `function ${name}(${parameters}) {`,
    table: (name) => [`const ${name} = [`, "];"],
    let: "const ",
    test: (size) => `if (n === ${size}) {`,
    differ: "if (src !== dst) {",
    move: (from, to) => `console.log(${from} + " -> " + ${to});`,
  }),
  suggests: /^\s*(function\b.*\(|(const|let|var) +\S+ *=|console\.log\()/m,
  runner: {
    part: "javascript",
    first: starters.judge,
    examples: { starters, gallery },
    judged: {
      read: ['const n = Number(require("fs").readFileSync(0, "utf8"));'],
      total: "2 ** n - 1",
      print: (pieces) => `console.log(${operands(pieces).join(" + ")});`,
    },
    comment: "//.*|/\\*[^]*?\\*/",
    slipsBehind,
  },
} satisfies Language;
