// The checker's findings in words.

import type { Findings, Game } from "#bindings";
import { PEG_LETTERS } from "../model/readers";
import type { Report } from "../public/types";
import type { Strings } from ".";
import { grouped, shortened } from "./numbers";

export const passes = (verdict: Report["verdict"]): boolean =>
  verdict === "optimal" || verdict === "solved";

const pegName = ({ names }: Findings, peg: number): string => names[peg] ?? PEG_LETTERS[peg] ?? "?";

function summary(
  findings: Findings,
  { pegs = 3 }: Game,
  { check: words }: Strings,
  byLine: boolean,
): string {
  const { verdict, illegal, unreadable, total, advice, endedOn } = findings;
  const [moves, shortest] = [grouped(findings.moves), grouped(findings.shortest)];
  const name = (peg: number): string => pegName(findings, peg);
  if (illegal) {
    const { number, quote, fault, from, to } = illegal;
    return `${words.illegalAt(grouped(number), byLine ? quote.line : 0, shortened(quote.text))} ${words.fault(fault, name(from), name(to))}`;
  }
  if (unreadable?.why === "damaged")
    return words.damaged(unreadable.quote.line, shortened(unreadable.quote.text));
  if (unreadable) return words[unreadable.why];
  if (verdict === "wrong-count" && total)
    return words.wrongCount(
      total.line,
      shortened(total.text),
      findings.moves > 0 ? moves : shortest,
    );
  if (verdict === "wrong-peg") return words.wrongPeg(name(endedOn ?? 0), name(findings.to));
  if (verdict === "incomplete")
    return words.incomplete(moves, grouped(advice?.remaining ?? 0), advice?.minimal ?? false);
  if (verdict === "solved") return words.solved(moves, shortest, pegs <= 4);
  if (findings.moves === 0 && findings.disks > 0) return words.countRight(findings.disks);
  return words.optimal(findings.disks, name(findings.from), name(findings.to), moves, pegs <= 4);
}

/** Beside a program, the lines of its output would be taken for its own, so `byLine` leaves them out. */
export function explanation(
  findings: Findings,
  game: Game,
  strings: Strings,
  byLine = true,
): { says: string[]; cause: string | undefined } {
  const { detour, cause, verdict } = findings;
  const words = strings.check;
  const strayed =
    detour &&
    verdict !== "wrong-peg" &&
    words.detour(grouped(detour.number), byLine ? detour.quote.line : 0, grouped(detour.remaining));
  return {
    says: [summary(findings, game, strings, byLine), ...(strayed ? [strayed] : [])],
    cause: cause && words.likely(words.cause(cause)),
  };
}

export function alternativeText(
  { reading, verdict }: Findings["alternatives"][number],
  findings: Findings,
  { check: words }: Strings,
): string {
  const peg = "from" in reading ? reading.from : "to" in reading ? reading.to : 0;
  return words.otherwise(reading, pegName(findings, peg), words.verdicts[verdict]);
}

export function reportOf(findings: Findings, game: Game, strings: Strings): Report {
  const { verdict, disks, moves, illegal, alternatives } = findings;
  const { says, cause } = explanation(findings, game, strings);
  const others = alternatives.map((other) => alternativeText(other, findings, strings));
  const message = [...says, cause, ...others].filter(Boolean).join(" ");
  return { verdict, disks, moves, failedAt: illegal?.number ?? null, message };
}
