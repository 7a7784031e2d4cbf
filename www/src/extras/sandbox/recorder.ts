// Turns what a running program reports into events, and holds it to the limits.

import { type Ending, LIMITS, type RunEvent } from "../../model/run";
import type { Entry } from "./entry";
import type { Progress } from "./protocol";
import type { Definition } from "./source";

/** The first reports go out one by one, so that they survive a worker that has to be ended. */
const EAGER_REPORTS = 100;
const REPORTS_PER_CLOCK_READING = 64;
const SEND_MS = 25;
const VALUE_LENGTH = 20;

const TOO_DEEP = /stack overflow|call stack|too much recursion|recursion depth|pystack exhausted/i;
const TOO_BIG = /^MemoryError|out of memory|string too long/i;

function shorten(value: string): string {
  const letters = [...value.replaceAll("\n", "\\n")];
  return letters.length > VALUE_LENGTH
    ? `${letters.slice(0, VALUE_LENGTH - 1).join("")}\u2026`
    : letters.join("");
}

export class Recorder {
  /** A program names its functions by their place in this list. */
  definitions: Definition[] = [];
  usedDisks = false;
  ended = false;
  /** The last that the program reported. */
  line: number | undefined;

  private readonly deadline = performance.now() + LIMITS.seconds * 1000;
  private readonly stack: number[] = [];
  private readonly entered = new Set<number>();
  private called: string | undefined;
  private calls = 0;
  private printed = 0;
  private reports = 0;
  private recorded = 0;
  private lastKind: RunEvent["kind"] | undefined;
  private traceCut = false;
  private throwing = false;
  /** Returns by exception. They wait, so that one that is never caught leaves its stack on show. */
  private unwound = 0;
  private sentAt = 0;
  private output = "";
  private events: RunEvent[] = [];

  constructor(
    private readonly traced: boolean,
    private readonly post: (progress: Progress) => void,
  ) {}

  get tracing(): boolean {
    return this.traced && !this.traceCut;
  }

  enter(id: number, values: string[]): void {
    const definition = this.definitions[id];
    if (!definition) return;
    const { name, line } = definition;
    this.line = line;
    if (this.stack.length === LIMITS.depth) this.exceed("depth");
    this.stack.push(id);
    this.entered.add(id);
    this.calls += 1;
    if (this.tracing) {
      const parameters = definition.parameters.map((each, index): [string, string] => [
        each,
        shorten(values[index] ?? ""),
      ]);
      this.record({ kind: "call", name, parameters, line });
    }
    this.tick();
  }

  /** The next `leave` is by an exception. */
  throws(): void {
    this.throwing = true;
  }

  /** Also closes the generators that the function left unfinished. */
  leave(id: number): void {
    const depth = this.stack.lastIndexOf(id);
    while (depth >= 0 && this.stack.length > depth) {
      this.stack.pop();
      if (this.throwing) this.unwound += 1;
      else this.record({ kind: "return" });
    }
    this.throwing = false;
    this.tick();
  }

  reach(line: number): void {
    this.line = line;
    this.record({ kind: "line", line });
    this.tick();
  }

  keep(): void {
    this.record({ kind: "keep" });
  }

  print(text: string): void {
    if (!text) return;
    const fits = text.slice(0, LIMITS.output - this.printed);
    this.output += fits;
    this.printed += fits.length;
    if (this.tracing && this.lastKind === "print") {
      this.events.pop();
      this.recorded -= 1;
    }
    this.record({ kind: "print", end: this.printed });
    if (fits.length < text.length) this.exceed("output");
    this.tick();
  }

  /** Whether to call the entry for the program: it has neither printed nor called it. */
  offer(entry: Entry | undefined): boolean {
    const used = [...this.entered].some((id) => this.definitions[id]?.line === entry?.line);
    if (!entry || used || this.printed > 0) return false;
    this.called = entry.call;
    this.usedDisks ||= entry.takesDisks;
    return true;
  }

  get silent(): boolean {
    return this.printed === 0;
  }

  get late(): boolean {
    return performance.now() > this.deadline;
  }

  exceed(kind: "depth" | "time" | "output" | "memory", line = this.line): void {
    this.end({ kind, line });
  }

  /** An uncaught error. The interpreter's own limits count as ours. */
  crash(message: string, line?: number): void {
    if (TOO_DEEP.test(message)) this.exceed("depth", line);
    else if (TOO_BIG.test(message)) this.exceed("memory", line);
    else this.end({ kind: "runtime", message: message.slice(0, 500), line });
  }

  /** Only the first ending counts. */
  end(ending: Ending): void {
    if (ending.kind === "finished") {
      const open = this.unwound + this.stack.length;
      this.unwound = 0;
      for (let closed = 0; closed < open; closed++) this.record({ kind: "return" });
    }
    this.send(ending);
    this.ended = true;
  }

  private record(event: RunEvent): void {
    if (!this.tracing) return;
    for (; this.unwound > 0; this.unwound--) this.add({ kind: "return" });
    this.add(event);
  }

  private add(event: RunEvent): void {
    if (this.recorded === LIMITS.events) this.traceCut = true;
    else {
      this.events.push(event);
      this.recorded += 1;
      this.lastKind = event.kind;
    }
  }

  private tick(): void {
    this.reports += 1;
    if (this.reports <= EAGER_REPORTS) this.send();
    if (this.reports % REPORTS_PER_CLOCK_READING !== 0) return;
    if (this.late) this.exceed("time");
    else if (performance.now() > this.sentAt + SEND_MS) this.send();
  }

  private send(ending?: Ending): void {
    const { output, events, traceCut, calls, usedDisks, called, line } = this;
    const news = { output, events, traceCut, calls, usedDisks, line, ...(called && { called }) };
    if (!this.ended) this.post({ ...news, ending });
    [this.output, this.events, this.sentAt] = ["", [], performance.now()];
  }
}
