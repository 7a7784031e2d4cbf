import type { RunOptions } from "../../public/types";

export type Language = RunOptions["language"];

export const LANGUAGES = ["python", "javascript"] as const;
export const STARTER_NAMES = ["judge", "list", "mistake", "empty"] as const;

export const STARTERS: Record<Language, Record<(typeof STARTER_NAMES)[number], string>> = {
  python: {
    judge: `def hanoi(n, src, via, dst):
    if n == 0:
        return
    hanoi(n - 1, src, dst, via)
    print(src, dst)
    hanoi(n - 1, via, src, dst)

n = int(input())
print(2 ** n - 1)
hanoi(n, 1, 2, 3)
`,
    list: `def hanoi(n, src, via, dst, moves):
    if n > 0:
        hanoi(n - 1, src, dst, via, moves)
        moves.append([src, dst])
        hanoi(n - 1, via, src, dst, moves)

def solution(n):
    moves = []
    hanoi(n, 1, 2, 3, moves)
    return moves
`,
    mistake: `def hanoi(n, src, via, dst):
    if n == 0:
        return
    hanoi(n - 1, src, dst, via)
    print(src, "->", dst)
    hanoi(n - 1, via, dst, src)

hanoi(int(input()), "A", "B", "C")
`,
    empty: `def hanoi(n, src, via, dst):
    pass

hanoi(int(input()), "A", "B", "C")
`,
  },
  javascript: {
    judge: `const input = require("fs").readFileSync(0, "utf8");

function hanoi(n, src, via, dst) {
  if (n === 0) return;
  hanoi(n - 1, src, dst, via);
  console.log(src, dst);
  hanoi(n - 1, via, src, dst);
}

const n = Number(input);
console.log(2 ** n - 1);
hanoi(n, 1, 2, 3);
`,
    list: `function solution(n) {
  const moves = [];
  function hanoi(n, src, via, dst) {
    if (n === 0) return;
    hanoi(n - 1, src, dst, via);
    moves.push([src, dst]);
    hanoi(n - 1, via, src, dst);
  }
  hanoi(n, 1, 2, 3);
  return moves;
}
`,
    mistake: `function hanoi(n, src, via, dst) {
  if (n === 0) return;
  hanoi(n - 1, src, dst, via);
  console.log(src, "->", dst);
  hanoi(n - 1, via, dst, src);
}

hanoi(Number(prompt()), "A", "B", "C");
`,
    empty: `function hanoi(n, src, via, dst) {
}

hanoi(Number(prompt()), "A", "B", "C");
`,
  },
};

/** The language that a source is plainly in, if it is plain. */
export function languageOf(source: string): Language | "compiled" | undefined {
  if (/^\s*def \S+ *\(.*:/m.test(source)) return "python";
  if (
    /^\s*(#include\s*[<"]|import java\.|using namespace |(public +)?(static +)?void +\w+\s*\(.*[\w\]] +\w|fn main\(|int main\s*\()/m.test(
      source,
    )
  )
    return "compiled";
  return /^\s*(function\b.*\(|(const|let|var) +\S+ *=|console\.log\()/m.test(source)
    ? "javascript"
    : undefined;
}
