// One run of a student's program on one size, checked.

import { type Checked, checkText } from "#bindings";
import type { Report } from "../../public/types";
import { checkInWorker, MOST_EDITED } from "../check";
import type { Engine, Job, Run } from "../run";
import type { Settings } from "../settings";

export interface Attempt {
  run: Run;
  checked: Checked;
  verdict: Report["verdict"];
}

export async function attempt(
  engine: Engine,
  job: Job,
  { pegs, rule, to }: Settings,
  signal: AbortSignal,
): Promise<Attempt> {
  const run = await engine.run(job, signal);
  const { output, usedDisks, ending } = run;
  // A judge wants the last peg. A program with its own size may have its own goal too.
  const options = usedDisks
    ? { pegs, rule, disks: job.disks, to: to ?? pegs - 1 }
    : { pegs, rule, to };
  const checked =
    output.length > MOST_EDITED
      ? await checkInWorker(new Blob([output]), options, signal)
      : checkText(new TextEncoder().encode(output), options);
  if (ending.kind === "finished") return { run, checked, verdict: checked[0].verdict };
  // With no moves to go by, the board should still hold the disks that were asked for.
  if (checked[0].moves === 0) checked[0].disks = job.disks;
  return { run, checked, verdict: ending.kind === "time" ? "timeout" : "error" };
}
