// What the instrumented program calls, and the notes that it leaves for the worker.

import { LIMITS } from "../../run";
import * as kinds from "../notes";
import { KINDS, type Note } from "../notes";
import { describe, isHidden, shown } from "./values";

/** The first notes go out one by one, so that they survive a worker that has to be ended. */
const EAGER_BATCHES = 100;
const BATCH = 2048;
export const LONG_TEXT = 1000;
/** An untraced run notes one call in this many, which is enough to tell where it is. */
const CALLS_A_NOTE = 4096;

/** Hands the worker notes, and the number of calls that were made without one. */
const tell: (batch: string, calls: number) => void = Reflect.get(globalThis, "tell");
const { stringify } = JSON;

let notes: Note[] = [];
let batches = 0;
let room = 1;
let depth = 0;
let calls = 0;
let unnoted = 0;
const touched: unknown[] = [];
const entered: boolean[] = [];
/** An error inside a promise goes nowhere, so the last one that no one caught is kept here. */
let uncaught: { error: unknown } | undefined;

export function flush(): void {
  const batch = stringify(notes);
  notes = [];
  batches += 1;
  if (batches === EAGER_BATCHES) room = BATCH;
  tell(batch, unnoted);
  unnoted = 0;
}

export function note(each: Note): void {
  if (notes.push(each) >= room) flush();
}

export function print(text: string): void {
  if (notes.push(text) >= room || text.length > LONG_TEXT) flush();
}

function noteWith(kind: number, argument: number, ...values: string[]): void {
  notes.push({ values }, argument * KINDS + kind);
}

const report = (object: number, content: string, isChange: boolean): void =>
  noteWith(isChange ? kinds.CHANGE : kinds.DESCRIBE, object, content);

const textOf = (value: unknown): string => shown(value, report);

/** A function's number, and that of one call of it. */
type Call = [id: number, call: number];

export const hooks = {
  flush,
  count(id: number): void {
    if (entered[id] && unnoted < CALLS_A_NOTE) {
      unnoted += 1;
      return;
    }
    entered[id] = true;
    notes.push(id * KINDS + kinds.ENTER);
    flush();
  },
  enter(id: number, values: unknown[]): Call {
    noteWith(kinds.ENTER, id, ...values.map(textOf));
    // Too deep is told at once, while there is still stack to tell it with.
    if (++depth > LIMITS.depth || notes.length >= room) flush();
    return [id, ++calls];
  },
  leave(id: number, result: unknown): void {
    depth -= 1;
    noteWith(kinds.LEAVE, id, result === undefined ? "" : textOf(result));
  },
  got(site: number, value: unknown): unknown {
    noteWith(kinds.GOT, site, textOf(value));
    return value;
  },
  /** After `result` come each variable's number and its value. A function is no variable to show. */
  assigned(result: unknown, ...pairs: unknown[]): unknown {
    for (let at = 0; at < pairs.length; at += 2) {
      const value = pairs[at + 1];
      noteWith(kinds.SET, Number(pairs[at]), isHidden(value) ? "" : textOf(value));
    }
    return result;
  },
  mark: (): number => touched.length,
  touch(value: unknown): unknown {
    touched.push(value);
    return value;
  },
  /** Reports what has been touched since the mark. */
  after(mark: number, result: unknown): unknown {
    for (const value of touched.splice(mark))
      if (Object(value) === value) describe([value as object], true, report);
    return result;
  },
  pause(value: unknown, isAwaited = false): unknown {
    noteWith(kinds.PAUSE, 0, isAwaited ? "" : textOf(value));
    return value;
  },
  resume([id, call]: Call, sent: unknown): unknown {
    noteWith(kinds.RESUME, id, String(call));
    return sent;
  },
  /** `yield*`, with the outer generator pausing each time too. */
  through(call: Call, items: Iterable<unknown>): Iterable<unknown> {
    const inner = items[Symbol.iterator]();
    const passed = (way: "next" | "return" | "throw") => (sent: unknown) => {
      hooks.resume(call, sent);
      const step = inner[way]?.(sent) ?? { done: true, value: sent };
      if (!step.done) hooks.pause(step.value);
      return step;
    };
    const outer = { next: passed("next"), return: passed("return"), throw: passed("throw") };
    return { [Symbol.iterator]: () => outer };
  },
  line(statement: number): void {
    if (notes.push(statement * KINDS + kinds.LINE) >= room) flush();
  },
  keep(value: unknown): unknown {
    // A number is a count or a disk, even as text.
    if (typeof value === "object" || !/^[-\d.]*$/.test(String(value).trim()))
      notes.push(kinds.KEEP);
    return value;
  },
  join(value: unknown): unknown {
    if (typeof value === "string" || Array.isArray(value)) notes.push(kinds.JOIN);
    return value;
  },
  beginAside: () => note(kinds.BEGIN_ASIDE),
  endAside: () => note(kinds.END_ASIDE),
  threw(error: unknown, isTraced: boolean): unknown {
    uncaught = { error };
    if (isTraced)
      noteWith(
        kinds.THROW,
        0,
        error instanceof Error ? `${error.name}: ${error.message}` : textOf(error),
      );
    return error;
  },
  caught(): void {
    uncaught = undefined;
  },
  rethrow(): void {
    if (uncaught) throw uncaught.error;
  },
};
