// Why a judge would refuse a program whose moves are right.

import type { Attempt } from "./attempt";

export type Caveat = "uncalled" | "unreturned" | "printsNothing" | "repeated";

export function caveatOf({ verdict, run, answer, isSized, checked }: Attempt): Caveat | undefined {
  if (verdict !== "optimal") return undefined;
  // A function with no parameters is the program's own start, which no judge calls.
  if (run.called?.endsWith("()")) return "uncalled";
  if (run.unreturned) return "unreturned";
  // Bare numbers are what judges ask for. Any other output is for people.
  const [, nothing] = /^[\d\s]+(None\s*|undefined\s*)?$/.exec(answer) ?? [];
  if (isSized && nothing) return "printsNothing";
  const { solutions } = checked[0];
  const isRepeated =
    solutions.length > 1 && solutions.every(({ moves }) => moves === solutions[0]?.moves);
  return isSized && isRepeated && !/\p{L}/u.test(answer) ? "repeated" : undefined;
}
