// Frames on demand, inside the page, so that a run is repeatable and does not wait for the screen.

/** Returns a function that shows one animation frame, some milliseconds after the last. */
export function takeFrames() {
  const waiting = new Map();
  let [now, count] = [0, 0];
  globalThis.requestAnimationFrame = (callback) => {
    waiting.set(++count, callback);
    return count;
  };
  globalThis.cancelAnimationFrame = (request) => waiting.delete(request);
  return async (milliseconds) => {
    now += milliseconds;
    for (const [request, callback] of [...waiting]) if (waiting.delete(request)) callback(now);
    await drawn();
  };
}

/** The element draws in a microtask, and its listeners may ask for a few more. */
export async function drawn() {
  for (let turn = 0; turn < 8; turn++) await null;
}

/** Returns a function that lays the page out and tells its observers. Everything is in sight. */
export function takeLayout() {
  const observers = new Set();
  globalThis.IntersectionObserver = class {
    constructor(callback) {
      this.observe = () => queueMicrotask(() => callback([{ isIntersecting: true }]));
    }
    disconnect() {}
  };
  globalThis.ResizeObserver = class {
    sizes = new Map();
    constructor(callback) {
      this.callback = callback;
    }
    observe(target) {
      this.sizes.set(target, undefined);
      observers.add(this);
    }
    disconnect() {
      this.sizes.clear();
      observers.delete(this);
    }
  };
  const resized = (observer) =>
    [...observer.sizes].flatMap(([target, old]) => {
      const contentRect = { width: target.clientWidth, height: target.clientHeight };
      const size = JSON.stringify(contentRect);
      observer.sizes.set(target, size);
      return size === old ? [] : { observer, target, contentRect };
    });
  return async () => {
    for (let round = 0; round < 3; round++) {
      await drawn();
      for (const entry of [...observers].flatMap(resized)) entry.observer.callback([entry]);
    }
  };
}
