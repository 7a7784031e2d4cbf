// Keeps a sandbox from one Run to the next, which saves unpacking and warming up its wasm again.

import type { Sandbox } from "./frame";

/** Long enough to mend a line. After that, the memory that it has grown to is given back. */
const KEPT_MS = 120_000;

export class Shelf {
  #sandbox: Sandbox | undefined;
  #timer: number | undefined;

  take(): Sandbox | undefined {
    const sandbox = this.#sandbox;
    clearTimeout(this.#timer);
    this.#sandbox = undefined;
    return sandbox;
  }

  put(sandbox: Sandbox): void {
    this.take()?.close();
    this.#sandbox = sandbox;
    this.#timer = setTimeout(() => this.take()?.close(), KEPT_MS);
  }
}
