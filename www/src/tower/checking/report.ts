// The checker's findings in words.

import { type Findings, type Game, isProvedMinimal, type Unreadable } from "#bindings";
import type { Strings } from "../../locales";
import { shortened } from "../../locales/quote";
import { PEG_LETTERS } from "../pegs";

/** What a host is told. The public `Report` is the promise, and this is held to it. */
export interface Report {
  verdict: Findings["verdict"] | "error" | "timeout";
  disks: number;
  moves: number;
  failedAt: number | null;
  message: string;
}

export const passes = (verdict: Report["verdict"]): boolean =>
  verdict === "optimal" || verdict === "solved";

const pegName = ({ names }: Findings, peg: number): string => names[peg] ?? PEG_LETTERS[peg] ?? "?";

export type Tone = "good" | "doubtful" | "bad";

/** Green and red are for what is certain. */
export function toneOf({ verdict, alternatives, crash }: Findings): Tone {
  if (verdict === "unreadable") return crash ? "bad" : "doubtful";
  if (!passes(verdict)) return "bad";
  return crash || alternatives.some((other) => !passes(other.verdict)) ? "doubtful" : "good";
}

export function headline(findings: Findings, { check: words }: Strings): string {
  const { verdict, unreadable, crash, size, disks, alternatives } = findings;
  if (crash && unreadable) return crash.overflow ? words.overflowed : words.crashed;
  if (unreadable?.why === "source") return words.isSource;
  if (unreadable?.why === "unclear") return words.isUnclear;
  if (!passes(verdict)) return words.verdicts[verdict];
  const refused = (end: "from" | "to"): string | undefined =>
    alternatives.some((other) => other.reading.choice === end && !passes(other.verdict))
      ? pegName(findings, findings[end])
      : undefined;
  const [from, to] = [refused("from"), refused("to")];
  if (size !== "inferred" && !from && !to) return words.verdicts[verdict];
  return words.passesFor(verdict === "optimal", disks, from, to);
}

function whyUnreadable(unreadable: Unreadable, { check: words }: Strings): string {
  if (unreadable.why === "damaged")
    return words.damaged(unreadable.quote.line, shortened(unreadable.quote.text));
  if (unreadable.why !== "unclear") return words[unreadable.why];
  return words.unclear(unreadable.quotes.map(({ line, text }) => [line, shortened(text)]));
}

function summary(findings: Findings, game: Game, strings: Strings, byLine: boolean): string {
  const { check: words, grouped } = strings;
  const { verdict, illegal, unreadable, total, advice, endedOn } = findings;
  const [moves, shortest] = [grouped(findings.moves), grouped(findings.shortest)];
  const name = (peg: number): string => pegName(findings, peg);
  const isProved = isProvedMinimal(game);
  if (illegal) {
    const { number, quote, fault, from, to } = illegal;
    return `${words.illegalAt(grouped(number), byLine ? quote.line : 0, shortened(quote.text))} ${words.fault(fault, name(from), name(to))}`;
  }
  if (unreadable) return whyUnreadable(unreadable, strings);
  const counted = findings.moves > 0 ? moves : shortest;
  if (verdict === "wrong-count" && total)
    return words.wrongCount(total.line, shortened(total.text), counted);
  if (verdict === "wrong-peg") return words.wrongPeg(name(endedOn ?? 0), name(findings.to));
  if (verdict === "incomplete")
    return words.incomplete(moves, grouped(advice?.remaining ?? 0), advice?.minimal ?? false);
  if (verdict === "solved") return words.solved(moves, shortest, isProved);
  if (findings.moves === 0 && findings.disks > 0) return words.countRight(findings.disks);
  return words.optimal(findings.disks, name(findings.from), name(findings.to), moves, isProved);
}

/** Beside a program, the lines of its output would be taken for its own, so `byLine` leaves them out. */
export function explanation(
  findings: Findings,
  game: Game,
  strings: Strings,
  byLine = true,
): { says: string[]; cause: string | undefined } {
  const { detour, cause, verdict, crash, unreadable } = findings;
  const { check: words, grouped } = strings;
  const strayed =
    detour &&
    verdict !== "wrong-peg" &&
    words.detour(grouped(detour.number), byLine ? detour.quote.line : 0, grouped(detour.remaining));
  const crashed = crash && words.crash(crash.quote.line, crash.quote.text);
  const isOnlyCrash = crash && unreadable?.why === "noMoves";
  const says = [!isOnlyCrash && summary(findings, game, strings, byLine), strayed, crashed];
  return {
    says: says.filter((text) => typeof text === "string"),
    cause: crash?.overflow ? words.overflow : cause && words.likely(words.cause(cause)),
  };
}

/** The other readings that would change the verdict, each in a sentence. */
export function alternativesOf(findings: Findings, { check: words }: Strings) {
  return findings.alternatives.map(({ reading, verdict }) => {
    const peg = "from" in reading ? reading.from : "to" in reading ? reading.to : 0;
    return {
      reading,
      text: words.otherwise(reading, pegName(findings, peg), words.verdicts[verdict]),
    };
  });
}

export function reportOf(findings: Findings, game: Game, strings: Strings): Report {
  const { verdict, disks, moves, illegal, solution, solutions } = findings;
  const { says, cause } = explanation(findings, game, strings);
  const others = alternativesOf(findings, strings).map(({ text }) => text);
  const which = solutions.length > 1 && strings.check.whichOf(solution + 1, solutions.length);
  const message = [which, ...says, cause, ...others].filter(Boolean).join(" ");
  return { verdict, disks, moves, failedAt: illegal?.number ?? null, message };
}
