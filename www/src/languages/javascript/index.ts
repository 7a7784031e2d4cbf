import type { Language, Slip } from "../language";
import type { Ending } from "../run";
import { BRACED } from "../syntax";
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
    comment: "//.*|/\\*[^]*?\\*/",
    slipsBehind,
  },
} satisfies Language;
