// One run of any program, with nothing judged.

import { LANGUAGES, type Runnable } from "../../../languages";
import type { Runner, Slip } from "../../../languages/language";
import { asTyped, continued, isCutShort, type Job, type Run } from "../../../languages/run";
import { confirmed } from "../../../tower/run/advice";
import type { Bench } from "../../../tower/run/attempt";
import { codeOnly } from "../../../tower/run/repair";
import type { Pace } from "../../../trace/player";
import { Recording } from "../../../trace/recording";
import { Inspection } from "../../../trace/values/inspection";
import { type Lost, lostValue } from "./lost";
import { type Runaway, runawayOf } from "./runaway";

export type Task = Pick<Job, "source" | "long"> & { input: string };

export interface ProgramRun {
  task: Task;
  run: Run;
  inspection: Inspection;
  slip: Slip | undefined;
  runaway: Runaway | undefined;
  lost: Lost | undefined;
}

export const runTask = (
  { engine, signal, seed }: Bench,
  task: Task,
  more: Pick<Job, "traced" | "isTimed">,
): Promise<Run> => engine.run({ ...task, ...more, seed, input: asTyped(task.input) }, signal);

/** A run that is too long to trace is made again without a trace, with all its time to itself. */
export async function runProgram(
  bench: Bench,
  task: Task,
  language: Runnable,
  pace: Pace,
): Promise<ProgramRun> {
  const first = await runTask(bench, { ...task, long: false }, { traced: true });
  const run = isCutShort(first, task)
    ? continued(first, await runTask(bench, task, { traced: false }))
    : first;
  const recording = new Recording(
    run.tape,
    run.ending.kind === "finished" && !run.traceCut,
    run.written,
  );
  const inspection = new Inspection(recording, task.source, run.output, pace);

  const { comment, slipsBehind }: Runner = LANGUAGES[language].runner;
  const code = codeOnly(task.source, comment);
  const slips = "message" in run.ending ? slipsBehind(run.ending, task.source, code) : [];
  const slip = await confirmed(slips, run, (source) =>
    runTask(bench, { ...task, source }, { traced: true }),
  );
  const isTooDeep = run.ending.kind === "depth" && !run.traceCut;
  const outerAt = (step: bigint): string =>
    [0, 1]
      .flatMap((call) =>
        recording.held(step, call, String).variables.map(({ whole }) => whole.text),
      )
      .join();
  const runaway = isTooDeep
    ? runawayOf(inspection.player.trace, { lines: code.split("\n"), outerAt })
    : undefined;
  return { task, run, inspection, slip, runaway, lost: lostValue(recording, run.ending) };
}
