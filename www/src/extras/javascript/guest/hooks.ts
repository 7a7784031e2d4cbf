// What the instrumented program calls, and the notes that it leaves for the worker.

import { LIMITS } from "../../../model/run";
import { ENTER, KEEP, KINDS, LEAVE, LINE, type Note, THROW } from "../notes";
import { brief } from "./brief";

/** The first notes go out one by one, so that they survive a worker that has to be ended. */
const EAGER_BATCHES = 100;
const BATCH = 2048;
const LONG_TEXT = 1000;

/** Hands notes to the worker, which answers whether it still wants a trace. */
const tell: (batch: string) => boolean = Reflect.get(globalThis, "tell");
const { stringify } = JSON;

let notes: Note[] = [];
let batches = 0;
let room = 1;
let depth = 0;
let tracing = true;
/** An error inside a promise goes nowhere, so the last one that no one caught is kept here. */
let uncaught: { error: unknown } | undefined;

export function flush(): void {
  const batch = stringify(notes);
  notes = [];
  batches += 1;
  if (batches === EAGER_BATCHES) room = BATCH;
  tracing = tell(batch);
}

export function note(each: Note): void {
  if (notes.push(each) >= room) flush();
}

export function print(text: string): void {
  if (notes.push(text) >= room || text.length > LONG_TEXT) flush();
}

export const hooks = {
  flush,
  enter(id: number, values?: unknown[]): void {
    if (values && tracing) notes.push(values.map((value) => brief(value)));
    // Too deep is told at once, while there is still stack to tell it with.
    const isTooDeep = ++depth > LIMITS.depth;
    if (notes.push(id * KINDS + ENTER) >= room || isTooDeep) flush();
  },
  leave(id: number): void {
    depth -= 1;
    notes.push(id * KINDS + LEAVE);
  },
  line(line: number): void {
    if (notes.push(line * KINDS + LINE) >= room) flush();
  },
  keep(value: unknown): unknown {
    // A number is a count or a disk, even as text.
    if (typeof value === "object" || !/^[-\d.]*$/.test(String(value).trim())) notes.push(KEEP);
    return value;
  },
  threw(error: unknown, isTraced: boolean): unknown {
    uncaught = { error };
    if (isTraced) notes.push(THROW);
    return error;
  },
  caught(): void {
    uncaught = undefined;
  },
  rethrow(): void {
    if (uncaught) throw uncaught.error;
  },
};
