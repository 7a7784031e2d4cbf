import type { Puzzle } from "#bindings";
import { gameOf } from "./puzzle";

const SUBSCRIPTS = "₀₁₂₃₄₅₆";

/** The number of moves, as equations that follow the listing's functions. */
export function recurrenceOf(puzzle: Puzzle): string[] {
  const { pegs = 3, from, to } = puzzle;
  const [own, fewer] = [pegs, pegs - 1].map((count) => `T${SUBSCRIPTS[count]}`);
  const across = "across(n) = 3·across(n−1) + 2 = 3ⁿ − 1";
  const half = from === 1 ? "outward" : "inward";
  switch (gameOf(puzzle)) {
    case "classic":
      return ["T(n) = 2T(n−1) + 1 = 2ⁿ − 1"];
    case "adjacent":
      return from !== 1 && to !== 1
        ? [across]
        : [`${half}(n) = ${half}(n−1) + across(n−1) + 1`, across];
    case "cyclic":
      return ["hop(n) = 2·skip(n−1) + 1", "skip(n) = 2·skip(n−1) + hop(n−1) + 2"];
    case "four":
    case "five":
    case "six":
      return [`${own}(n) = minₖ [2${own}(k) + ${fewer}(n−k)]`];
  }
}
