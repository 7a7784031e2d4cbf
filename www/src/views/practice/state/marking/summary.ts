// How a class did on each question. Students get different questions, so those of a kind are taken together.

import type { Finding, Misconception } from "../activity";
import type { Handed } from "./pile";

export interface Tally {
  task: number;
  kind: Finding["kind"];
  right: number;
  wrong: number;
  unanswered: number;
  /** More than one if they are as common as each other. */
  commonest: Misconception[];
  /** How often each of those came. */
  times: number;
}

function tally(task: number, kind: Finding["kind"], findings: Finding[]): Tally {
  const counts = new Map<Finding["is"], number>();
  for (const { is } of findings) counts.set(is, (counts.get(is) ?? 0) + 1);
  const [right = 0, unanswered = 0] = [counts.get("right"), counts.get("unanswered")];
  const wrongs = [...counts].filter(([is]) => is !== "right" && is !== "unanswered");
  const times = Math.max(0, ...wrongs.map(([, count]) => count));
  const commonest = wrongs.flatMap(([is, count]) => (count === times ? (is as Misconception) : []));
  return {
    task,
    kind,
    right,
    unanswered,
    wrong: findings.length - right - unanswered,
    commonest,
    times,
  };
}

/** By task, and in each the question that most got wrong first. */
export function summaryOf(results: Handed[]): Tally[] {
  return (results[0]?.outcomes ?? []).flatMap((_, task) => {
    const findings = results.flatMap(({ outcomes }) => outcomes[task]?.findings ?? []);
    return [...new Set(findings.map(({ kind }) => kind))]
      .map((kind) =>
        tally(
          task,
          kind,
          findings.filter((each) => each.kind === kind),
        ),
      )
      .sort((a, b) => b.wrong - a.wrong);
  });
}
