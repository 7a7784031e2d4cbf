// A student's run as a timeline: their calls from the trace, their moves from the checker.

import type { Checked } from "#bindings";
import { timelineOf } from "../check";
import { Recorder } from "../recorded";
import type { Run } from "../run";
import type { Frame, Puzzle, Timeline } from "../timeline";
import { assignRoles, type Witness } from "./roles";

/** For each event, how many moves have been made once it has happened. */
function movesMadeBy({ events, output }: Run, ends: Uint32Array): number[] {
  const encoder = new TextEncoder();
  let [characters, bytes, printed] = [0, 0, 0];
  const byPrinting = events.map((event) => {
    if (event.kind !== "print") return printed;
    bytes += encoder.encode(output.slice(characters, event.end)).length;
    characters = event.end;
    while ((ends[printed] ?? Infinity) <= bytes) printed += 1;
    return printed;
  });
  // A program that gathers its moves and prints them later made each one when it kept it. One more
  // is the total, kept first.
  const keeps = events.filter(({ kind }) => kind === "keep").length;
  const gathered = byPrinting[events.findLastIndex(({ kind }) => kind === "keep")] === 0;
  if (!gathered || ![ends.length, ends.length + 1].includes(keeps)) return byPrinting;
  let kept = ends.length - keeps;
  return events.map(({ kind }) => Math.max(0, kind === "keep" ? ++kept : kept));
}

export function tracedTimeline(
  run: Run,
  checked: Checked,
  game: Pick<Puzzle, "pegs" | "rule">,
  source: string,
): Timeline {
  const finished = run.ending.kind === "finished";
  const plain = timelineOf(checked, game);
  const listed = { ...plain, code: source, stopped: plain.stopped ?? (finished ? undefined : {}) };
  const made = movesMadeBy(run, checked[2]);
  // Where the trace was cut short, the moves are worth more than the calls.
  if ((made.at(-1) ?? 0) < listed.length) return listed;

  const [recorder, frames, witnesses] = [new Recorder(), [] as Frame[], [] as Witness[]];
  // The open calls, each with the line that it is on. The first is the main program.
  const open: { frame?: Frame; line: number }[] = [{ line: 0 }];
  for (const [index, event] of run.events.entries()) {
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
  return recorder.timeline(listed, source);
}
