// Standard input, in the ways that Node offers it.

import { KINDS, READ } from "../notes";
import { given } from "./given";
import { note, print } from "./hooks";
import { later } from "./timers";
import { builtIn } from "./values";

type Listener = (text?: string) => void;

/** How much of the input has been read. */
let position = 0;

function readTo(end: number): string {
  const text = given.stdin.slice(position, end);
  note(READ + (text ? 0 : KINDS));
  position += text.length;
  return text;
}

const readAll = (): string => readTo(Infinity);

export function readLine(): string | null {
  const line = readTo(given.stdin.indexOf("\n", position) + 1 || Infinity);
  return line ? line.replace(/\n$/, "") : null;
}

export function readFile(path: unknown): string {
  const rest = readAll();
  return path === 0 || path === "/dev/stdin" ? rest : given.stdin;
}

export const argv = ["node", "main.js"];
// A Hanoi solution finds its input on the command line too.
if (given.isHanoi)
  Object.defineProperty(argv, 2, { enumerable: true, get: () => readFile("argv").trim() });

/** Delivers the input once the program has had its turn to listen, and then ends. */
class Stream {
  private readonly listeners: [event: string, listener: Listener][] = [];
  private isFlowing = false;
  private isClosed = false;

  /** `deliver` returns whether there may be more. */
  constructor(private readonly deliver: () => boolean) {
    builtIn.add(this);
  }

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
    const flow = (): unknown => later(!this.isClosed && this.deliver() ? flow : () => this.close());
    later(flow);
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

function deliverAll(): boolean {
  stdin.emit("readable");
  if (position < given.stdin.length) stdin.emit("data", readAll());
  return false;
}

export const stdin: Stream = Object.assign(new Stream(deliverAll), {
  read: () => readAll() || null,
  fd: 0,
  setEncoding: () => stdin,
  async *[Symbol.asyncIterator]() {
    yield readAll();
  },
});

function createInterface(options?: { output?: unknown }): Stream {
  const answers: Listener[] = [];
  function deliver(): boolean {
    const line = readLine();
    if (line !== null) (answers.shift() ?? (() => lines.emit("line", line)))(line);
    return line !== null;
  }
  const lines: Stream = new Stream(deliver);
  return Object.assign(lines, {
    prompt() {},
    setPrompt() {},
    /** With no callback it is the one from readline/promises. */
    question(text: string, callback?: Listener) {
      // A prompt is no part of a Hanoi solution's answer.
      if (options?.output && !given.isHanoi) print(String(text));
      lines.resume();
      return new Promise((resolve) => answers.push(callback ?? resolve));
    },
    async *[Symbol.asyncIterator]() {
      for (let line = readLine(); line !== null; line = readLine()) yield line;
      later(() => lines.close());
    },
  });
}

export const readline = { createInterface, promises: { createInterface } };
