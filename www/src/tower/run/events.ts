// A Hanoi solution's tape, as the events that tell where its moves were made.

import type { Run } from "../../languages/run";
import { Recording } from "../../trace/recording";
import { cut } from "../../trace/source";
import { EVENT, REFERENCE, WORDS } from "../../trace/tape";

/** `at` is its place on the tape. */
export type RunEvent = { at: number } & (
  | { kind: "call"; name: string; parameters: [name: string, value: string][]; line: number }
  /** A statement is about to run. Its number is the same in every run of one source. */
  | { kind: "line"; line: number; statement: number }
  | { kind: "return" }
  /** `output.slice(0, end)` has now been printed. */
  | { kind: "print"; end: number }
  | { kind: "keep" | "join" }
);

const VALUE_LENGTH = 20;

/** Short, and a string without its quotes, as a peg is named. */
export const plainly = (value: string): string =>
  cut(value.replace(/^(['"])(.*?)\1?$/, "$2"), VALUE_LENGTH);

function read({ tape }: Pick<Run, "tape">): RunEvent[] {
  const { words, texts } = tape;
  const events: RunEvent[] = [];
  const functions = [{ name: "", line: 0, parameters: [] as string[] }];
  let variable = { name: "", owner: 0 };
  let values: string[] = [];
  let calls = 0;
  let recording: Recording | undefined;

  /** Only hanoi-trace knows what was in an object at the time. */
  function argumentsOf(names: string[]): [string, string][] {
    const given = values.slice(values.length - names.length);
    if (!given.some((value) => value.includes(REFERENCE)))
      return names.map((name, at) => [name, given[at] ?? ""]);
    recording ??= new Recording(tape, false);
    return recording.frame(calls).facts.arguments;
  }

  for (let at = 0; at * WORDS < words.length; at++) {
    const [kind, a, b] = [
      words[at * WORDS],
      words[at * WORDS + 1] ?? 0,
      words[at * WORDS + 2] ?? 0,
    ];
    if (kind === EVENT.function) functions.push({ name: texts[a] ?? "", line: b, parameters: [] });
    else if (kind === EVENT.variable) variable = { name: texts[a] ?? "", owner: b };
    else if (kind === EVENT.parameter && !a)
      functions[variable.owner]?.parameters.push(variable.name);
    else if (kind === EVENT.line) events.push({ at, kind: "line", statement: a, line: b });
    else if (kind === EVENT.argument) values.push(texts[a] ?? "");
    else if (kind === EVENT.return || kind === EVENT.throw) events.push({ at, kind: "return" });
    else if (kind === EVENT.keep || kind === EVENT.join)
      events.push({ at, kind: kind === EVENT.keep ? "keep" : "join" });
    else if (kind === EVENT.print) {
      // One print statement may write several times.
      if (events.at(-1)?.kind === "print") events.pop();
      events.push({ at, kind: "print", end: a });
    } else if (kind === EVENT.call) {
      const { name = "", line = 0, parameters: names = [] } = functions[a] ?? {};
      calls += 1;
      const parameters = argumentsOf(names).map(([name, value]): [string, string] => [
        name,
        plainly(value),
      ]);
      events.push({ at, kind: "call", name, parameters, line });
      values = [];
    }
  }
  return events;
}

const known = new WeakMap<Run["tape"], RunEvent[]>();

export function eventsOf(run: Pick<Run, "tape">): RunEvent[] {
  const events = known.get(run.tape) ?? read(run);
  known.set(run.tape, events);
  return events;
}
