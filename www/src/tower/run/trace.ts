// A student's run as a trace: their calls from the tape, their moves from the checker.

import type { Game } from "#bindings";
import { Recording } from "../../trace/recording";
import { EVENT, type Tape, WORDS } from "../../trace/tape";
import { checkedTrace } from "../checking/check";
import { writtenSource } from "../source";
import type { TowerTrace } from "../trace";
import type { Attempt } from "./attempt";
import { eventsOf } from "./events";
import { inOtherSolutions, movesMadeBy } from "./moments";
import { withRoles } from "./roles";

const OF_A_CALL: (number | undefined)[] = [
  EVENT.line,
  EVENT.argument,
  EVENT.call,
  EVENT.return,
  EVENT.throw,
];

/** The run's tape with its legal moves in it, less the calls of its other solutions. */
function tapeWithMoves({ run, checked }: Attempt, made: number[], listed: TowerTrace): Tape {
  const events = eventsOf(run);
  const skipped = checked[0].solutions.length > 1 ? inOtherSolutions(events, made) : [];
  const words: number[] = [];
  const lines = [0];
  let [copied, moves] = [0, 0];
  for (const [index, event] of events.entries()) {
    for (; copied <= event.at; copied++) {
      const next = run.tape.words.subarray(copied * WORDS, (copied + 1) * WORDS);
      if (!skipped[index] || !OF_A_CALL.includes(next[0])) words.push(...next);
    }
    if (event.kind === "return") lines.pop();
    else if (event.kind === "call") lines.push(event.line);
    else if (event.kind === "line") lines[lines.length - 1] = event.line;
    for (; moves < Math.min(made[index] ?? 0, Number(listed.length)); moves++)
      words.push(EVENT.move, 0, 0);
    if (listed.stopped?.attempt && (made[index] ?? 0) > listed.length) {
      words.push(EVENT.line, 2 ** 32 - 1, lines.at(-1) ?? 0);
      break;
    }
  }
  return { words: Uint32Array.from(words), texts: run.tape.texts };
}

export function recordedTrace(attempt: Attempt, game: Game): TowerTrace {
  const { run, answer, checked } = attempt;
  const source = writtenSource(attempt.task.source);
  const finished = run.ending.kind === "finished";
  const plain = checkedTrace(checked, game);
  const listed = { ...plain, source, stopped: plain.stopped ?? (finished ? undefined : {}) };
  const made = movesMadeBy(eventsOf(run), answer, checked[2]);
  // Where the trace was cut short, the moves are worth more than the calls.
  if ((made.at(-1) ?? 0) < listed.length) return listed;

  const recording = new Recording(tapeWithMoves(attempt, made, listed), !listed.stopped);
  const dress = withRoles({ ...listed, ...recording.trace((frame) => frame) });
  const trace = recording.trace(dress);
  const { parameters = [] } =
    trace
      .momentAt(trace.stepOfMove(trace.length > 0n ? 1 : 0))
      .frames.findLast(({ call }) => call) ?? {};
  const colors = parameters.flatMap(({ name, color }) =>
    color && /^\w+$/.test(name) ? [[name, color]] : [],
  );
  return {
    ...listed,
    ...trace,
    source: writtenSource(attempt.task.source, Object.fromEntries(colors)),
  };
}
