// A run of a student's program in words.

import type { Game } from "#bindings";
import type { Attempt } from "../model/code/attempt";
import { LIMITS } from "../model/run";
import type { Report } from "../public/types";
import type { FullStrings } from "./full";
import { grouped } from "./numbers";
import { explanation, reportOf } from "./report";

export function runExplanation(
  { run, checked: [findings] }: Attempt,
  game: Game,
  strings: FullStrings,
): ReturnType<typeof explanation> {
  const { ending, usedDisks } = run;
  const words = strings.code;
  if (ending.kind === "finished")
    return findings.unreadable?.why === "noMoves"
      ? { says: [words.noMoves], cause: undefined }
      : explanation(findings, game, strings, false);
  const limits = {
    depth: LIMITS.depth,
    time: LIMITS.seconds,
    output: LIMITS.output,
    memory: LIMITS.megabytes,
  };
  const says =
    "message" in ending ? ending.message : words.limits[ending.kind](grouped(limits[ending.kind]));
  const isLarge =
    usedDisks && findings.disks > 20 && ending.kind !== "depth" && !("message" in ending);
  const runaway =
    ending.kind === "depth" && (findings.disks === 0 ? words.stopsAtOne : words.noBaseCase);
  const cause = isLarge ? words.wantsFormula : runaway;
  return {
    says: [ending.line ? `${strings.check.line(ending.line)}: ${says}` : says],
    cause: cause ? strings.check.likely(cause) : undefined,
  };
}

export function runReport(attempt: Attempt, game: Game, strings: FullStrings): Report {
  const { says, cause } = runExplanation(attempt, game, strings);
  const message = [...says, cause].filter(Boolean).join(" ");
  return { ...reportOf(attempt.checked[0], game, strings), verdict: attempt.verdict, message };
}
