// What the instrumented program calls, and the notes that it leaves for the worker.

import { LIMITS } from "../../run";
import * as kinds from "../notes";
import { KINDS, type Note } from "../notes";
import { brief } from "./brief";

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
let unnoted = 0;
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
  enter(id: number, values: unknown[]): void {
    notes.push({ values: values.map((value) => brief(value)) });
    // Too deep is told at once, while there is still stack to tell it with.
    const isTooDeep = ++depth > LIMITS.depth;
    if (notes.push(id * KINDS + kinds.ENTER) >= room || isTooDeep) flush();
  },
  leave(id: number): void {
    depth -= 1;
    notes.push(id * KINDS + kinds.LEAVE);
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
    if (isTraced) notes.push(kinds.THROW);
    return error;
  },
  caught(): void {
    uncaught = undefined;
  },
  rethrow(): void {
    if (uncaught) throw uncaught.error;
  },
};
