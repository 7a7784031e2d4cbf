// The event loop. Timers fire in order, without the wait.

type Callback = (...values: unknown[]) => void;

const waiting = new Map<number, { due: number; run(): void }>();
let now = 0;
let lastId = 0;

function schedule(callback: Callback, delay: number, values: unknown[], repeats: boolean): number {
  const id = ++lastId;
  const add = (): unknown => waiting.set(id, { due: now + (Number(delay) || 0), run });
  function run(): void {
    if (repeats) add();
    callback(...values);
  }
  add();
  return id;
}

export const later = (callback: Callback, ...values: unknown[]): number =>
  schedule(callback, 0, values, false);

const cancel = (id: number): void => void waiting.delete(id);

export const timers = {
  setTimeout: (callback: Callback, delay = 0, ...values: unknown[]) =>
    schedule(callback, delay, values, false),
  setInterval: (callback: Callback, delay = 0, ...values: unknown[]) =>
    schedule(callback, delay, values, true),
  setImmediate: later,
  clearTimeout: cancel,
  clearInterval: cancel,
  queueMicrotask: (callback: () => void) => void Promise.resolve().then(callback),
};

/** Runs the next timer. False if there is none. */
export function turn(): boolean {
  if (waiting.size === 0) return false;
  const [id, timer] = [...waiting].reduce((a, b) => (b[1].due < a[1].due ? b : a));
  waiting.delete(id);
  now = timer.due;
  timer.run();
  return true;
}
