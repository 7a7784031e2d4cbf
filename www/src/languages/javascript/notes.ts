// What the program inside QuickJS tells the worker. A call out is slow, so notes go in batches.

/** A number is `argument * KINDS + kind`. */
export const KINDS = 16;
export const [ENTER, LEAVE, LINE, THROW, KEEP, READ, EXIT] = [0, 1, 2, 3, 4, 5, 6];
export const [JOIN, BEGIN_ASIDE, END_ASIDE, PAUSE, RESUME] = [7, 8, 9, 10, 11];
export const [GOT, SET, DESCRIBE, CHANGE] = [12, 13, 14, 15];

/** The arguments of a `console.log`. */
export type Logged = (string | number)[];

/** A string is output. `values` go with the next number. */
export type Note = number | string | Logged | { values: string[] };

/** The global through which the program reaches its hooks, and the worker its controls. */
export const HOOKS = "$hanoi";
/** The locals in which a traced function keeps its own call, and its result. */
export const [CALL, RESULT] = ["$hanoiCall", "$hanoiResult"];
