// A student's run as a trace: their calls from the trace, their moves from the checker.

import type { Game } from "#bindings";
import { checkedTrace } from "../../../tower/checking/check";
import { writtenSource } from "../../../tower/source";
import type { TowerFrame, TowerTrace } from "../../../tower/trace";
import { Recorder } from "../../../trace/recorder";
import type { Attempt } from "./attempt";
import { inOtherSolutions, movesMadeBy } from "./moments";
import { assignRoles, type Witness } from "./roles";

export function recordedTrace(attempt: Attempt, game: Game): TowerTrace {
  const { run, answer, checked } = attempt;
  const source = writtenSource(attempt.task.source);
  const finished = run.ending.kind === "finished";
  const plain = checkedTrace(checked, game);
  const listed = { ...plain, source, stopped: plain.stopped ?? (finished ? undefined : {}) };
  const made = movesMadeBy(run.events, answer, checked[2]);
  // Where the trace was cut short, the moves are worth more than the calls.
  if ((made.at(-1) ?? 0) < listed.length) return listed;

  const skipped = checked[0].solutions.length > 1 ? inOtherSolutions(run.events, made) : [];
  const recorder = new Recorder<TowerFrame>();
  const frames: TowerFrame[] = [];
  const witnesses: Witness[] = [];
  // The open calls, each with the line that it is on. The first is the main program.
  const open: { frame?: TowerFrame; line: number }[] = [{ line: 0 }];
  for (const [index, event] of run.events.entries()) {
    if (skipped[index]) continue;
    const top = open.at(-1) ?? { line: 0 };
    if (event.kind === "line") {
      top.line = event.line;
      recorder.line(event.line);
    } else if (event.kind === "call") {
      const parameters = event.parameters.map(([name, value]) => ({ name, value }));
      const frame = recorder.call({ name: event.name, parameters }, top.line, event.line);
      frames.push(frame);
      open.push({ frame, line: event.line });
    } else if (event.kind === "return" && open.length > 1) {
      recorder.return(top.line);
      open.pop();
    }
    while (recorder.moves < Math.min(made[index] ?? 0, Number(listed.length))) {
      recorder.move(top.line);
      const callers = open.slice(-2).flatMap(({ frame }) => frame ?? []);
      witnesses.push({ move: listed.moveAt(BigInt(recorder.moves)), frames: callers });
    }
    if (listed.stopped?.attempt && (made[index] ?? 0) > listed.length) {
      recorder.line(top.line);
      break;
    }
  }
  if (listed.names?.length === 3) assignRoles(frames, witnesses, listed.names);
  return { ...listed, ...recorder.trace(!listed.stopped) };
}
