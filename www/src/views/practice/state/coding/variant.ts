// What one student's program is asked to print.

import { type Puzzle, wantedText } from "#bindings";
import { type Random, shuffled } from "../../../../kit/random";

export interface Variant {
  from: number;
  to: number;
  rule: "classic" | "adjacent";
  /** The pegs' names, in order. */
  names: string;
  /** One move, with D for the disk, F for the peg it comes from, and T for the peg it goes to. */
  line: string;
  /** Where the number of moves is printed. */
  total: "none" | "first" | "last";
}

/** No two are alike without their spaces, which do not count. */
const LINES = ["F T", "F -> T", "F to T", "from F to T", "(F, T)", "F,T", "disk D: F -> T"];

export const pick = <T>(items: readonly T[], random: Random): T => items[random(items.length)] as T;

/** Result files depend on these lists, and on the order in which numbers are drawn. */
export function drawVariant(random: Random, mayHaveRule: boolean): Variant {
  const isAdjacent = mayHaveRule && random(4) === 0;
  // From one end to the other, the rule needs no second function.
  const [from = 0, to = 2] = shuffled(isAdjacent ? [0, 2] : [0, 1, 2], random);
  return {
    from,
    to,
    rule: isAdjacent ? "adjacent" : "classic",
    names: pick(["ABC", "123"], random),
    line: pick(LINES, random),
    total: pick(["none", "first", "last"] as const, random),
  };
}

export const puzzleFor = ({ from, to, rule }: Variant, disks: number): Puzzle => ({
  disks,
  from,
  to,
  rule,
});

/** As the core takes it. */
export const wordingOf = ({ line, total, names }: Variant): [pattern: string, firstPeg: string] => [
  { none: line, first: `N\n${line}`, last: `${line}\nN` }[total],
  names.charAt(0),
];

export const wantedOutput = (variant: Variant, disks: number): string =>
  wantedText(puzzleFor(variant, disks), ...wordingOf(variant));
