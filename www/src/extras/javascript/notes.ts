// What the program inside QuickJS tells the worker. A call out is slow, so notes go in batches.

/** A number is `argument * KINDS + kind`. */
export const KINDS = 8;
export const [ENTER, LEAVE, LINE, THROW, KEEP, READ, EXIT] = [0, 1, 2, 3, 4, 5, 6];

/** A string is output. A list holds the values of the next call's parameters. */
export type Note = number | string | string[];

/** The global through which the program reaches its hooks, and the worker its controls. */
export const HOOKS = "$hanoi";
