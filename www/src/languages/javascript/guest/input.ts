// Standard input, in the ways that Node offers it. It is one line: the number of disks.

import { READ } from "../notes";
import { note } from "./hooks";
import { later } from "./timers";

type Listener = (text?: string) => void;

const given: string = Reflect.get(globalThis, "stdin");
let unread = given;

function readAll(): string {
  note(READ);
  const text = unread;
  unread = "";
  return text;
}

export function readFile(path: unknown): string {
  const rest = readAll();
  return path === 0 || path === "/dev/stdin" ? rest : given;
}

/** The command line holds the input too. */
export const argv = Object.defineProperty(["node", "main.js"], 2, {
  enumerable: true,
  get: () => readFile("argv").trim(),
});

export const readLine = (): string | null => readAll().trim() || null;

/** Delivers the input once the program has had its turn to listen, and then ends. */
class Stream {
  private readonly listeners: [event: string, listener: Listener][] = [];
  private isFlowing = false;
  private isClosed = false;

  constructor(private readonly deliver: () => void) {}

  on(event: string, listener: Listener): this {
    this.listeners.push([event, listener]);
    return this.resume();
  }

  once(event: string, listener: Listener): this {
    return this.on(event, listener);
  }

  resume(): this {
    if (this.isFlowing) return this;
    this.isFlowing = true;
    later(() => {
      if (!this.isClosed) this.deliver();
      later(() => this.close());
    });
    return this;
  }

  emit(event: string, text?: string): void {
    for (const [name, listener] of [...this.listeners]) if (name === event) listener(text);
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.emit("end");
    this.emit("close");
  }

  pause(): this {
    return this;
  }
}

function flow(): void {
  stdin.emit("readable");
  if (unread) stdin.emit("data", readAll());
}

export const stdin: Stream = Object.assign(new Stream(flow), {
  read: () => readAll() || null,
  fd: 0,
  setEncoding: () => stdin,
  async *[Symbol.asyncIterator]() {
    yield readAll();
  },
});

function createInterface(): Stream {
  let answer: Listener | undefined;
  const lines: Stream = new Stream(() => {
    const line = readLine();
    if (line === null) return;
    if (answer) answer(line);
    else lines.emit("line", line);
  });
  return Object.assign(lines, {
    prompt() {},
    setPrompt() {},
    /** With no callback it is the one from readline/promises. */
    question(_: string, callback?: Listener) {
      lines.resume();
      return new Promise((resolve) => {
        answer = callback ?? resolve;
      });
    },
    async *[Symbol.asyncIterator]() {
      const line = readLine();
      if (line !== null) yield line;
      later(() => lines.close());
    },
  });
}

export const readline = { createInterface, promises: { createInterface } };
