// Turns what a running program reports into events, and holds it to the limits.

import { type Ending, type Job, LIMITS, type Limit, limitsOf, type RunEvent } from "../run";
import type { Entry } from "./entry";
import type { Progress } from "./protocol";
import type { Outline } from "./source";

/** The first reports go out one by one, so that they survive a worker that has to be ended. */
const EAGER_REPORTS = 100;
const REPORTS_PER_CLOCK_READING = 64;
const SEND_MS = 25;
const VALUE_LENGTH = 20;
/** A program that asks again until it gets an answer would otherwise seem to loop for ever. */
const MOST_READS = 100;
const STILL_READING =
  "EOFError: it keeps asking for more, but the input is only the number of disks";

const TOO_DEEP = /stack overflow|call stack|too much recursion|recursion depth|pystack exhausted/i;
const TOO_BIG = /^MemoryError|out of memory|string too long/i;

function shorten(value: string): string {
  const letters = [...value.replaceAll("\n", "\\n")];
  return letters.length > VALUE_LENGTH
    ? `${letters.slice(0, VALUE_LENGTH - 1).join("")}\u2026`
    : letters.join("");
}

export class Monitor {
  outline: Outline = { definitions: [], statements: [] };
  ended = false;
  /** The last that the program reported. */
  line: number | undefined;
  calls = 0;

  private readonly traced: boolean;
  private readonly deadline: number;
  private readonly mostPrinted: number;
  private readonly stack: number[] = [];
  private readonly entered = new Set<number>();
  private entry: Entry | undefined;
  private readAt: number | undefined;
  private reads = 0;
  private printed = 0;
  private printedAside = 0;
  /** How many of the job's `aside` statements are running. */
  private openAsides = 0;
  private reports = 0;
  private recorded = 0;
  private lastKind: RunEvent["kind"] | undefined;
  private traceCut = false;
  private unreturned = false;
  private throwing = false;
  /** Returns by exception. They wait, so that one that is never caught leaves its stack on show. */
  private unwound = 0;
  private sentAt = 0;
  private output = "";
  private events: RunEvent[] = [];
  private asides: number[] = [];

  constructor(
    job: Job,
    private readonly post: (progress: Progress) => void,
  ) {
    const limits = limitsOf(job);
    this.traced = job.traced;
    this.deadline = performance.now() + limits.seconds * 1000;
    this.mostPrinted = limits.output;
  }

  /** An untraced program reports no returns, so only its interpreter limits its depth. */
  enter(id: number, values: string[]): void {
    const definition = this.outline.definitions[id];
    if (!definition) return;
    const { name, line } = definition;
    this.line = line;
    if (this.stack.length === LIMITS.depth) this.exceed("depth");
    this.entered.add(id);
    this.calls += 1;
    if (this.traced) {
      this.stack.push(id);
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

  reach(statement: number): void {
    const line = this.outline.statements[statement] ?? 0;
    this.line = line;
    this.record({ kind: "line", line, statement });
    this.tick();
  }

  keep(kind: "keep" | "join"): void {
    this.record({ kind });
  }

  read(): void {
    this.readAt ??= this.printed;
    this.reads += 1;
    if (this.reads > MOST_READS) this.crash(STILL_READING, this.line);
  }

  beginAside(): void {
    this.openAsides += 1;
  }

  endAside(): void {
    this.openAsides -= 1;
  }

  print(text: string): void {
    if (!text) return;
    const start = this.printed;
    const fits = text.slice(0, this.mostPrinted - start);
    this.output += fits;
    this.printed += fits.length;
    if (this.openAsides > 0) this.setAside(start);
    if (this.lastKind === "print") {
      this.events.pop();
      this.recorded -= 1;
    }
    this.record({ kind: "print", end: this.printed });
    if (fits.length < text.length) this.exceed("output");
    this.tick();
  }

  /** Whether to call the entry for the program: it has not read, printed or called it. */
  offer(entry: Entry | undefined): boolean {
    const { definitions } = this.outline;
    const used = [...this.entered].some((id) => definitions[id]?.line === entry?.line);
    if (!entry || used || this.printed > 0 || this.readAt !== undefined) return false;
    this.entry = entry;
    return true;
  }

  /** Whether to print what the entry returned. A judge that calls `solution` reads nothing else. */
  wantsResult(hasItems: boolean): boolean {
    if (this.printed === this.printedAside) return true;
    if (this.entry?.name !== "solution") return false;
    this.unreturned = !hasItems;
    if (!hasItems) return false;
    this.setAside(0);
    return true;
  }

  get late(): boolean {
    return performance.now() > this.deadline;
  }

  exceed(kind: Limit, line = this.line): void {
    this.traceCut ||= this.traced && kind === "time";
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

  private setAside(start: number): void {
    this.printedAside += this.printed - start;
    if (this.asides.at(-1) === start) this.asides.pop();
    else this.asides.push(start);
    this.asides.push(this.printed);
  }

  private record(event: RunEvent): void {
    if (!this.traced) return;
    for (; this.unwound > 0; this.unwound--) this.add({ kind: "return" });
    this.add(event);
  }

  private add(event: RunEvent): void {
    if (this.recorded === LIMITS.events) this.exceed("time");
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
    if (this.ended) return;
    const { output, events, asides, traceCut, calls, readAt, entry, line, unreturned } = this;
    const usedDisks = readAt !== undefined || Boolean(entry?.takesDisks);
    const input = { usedDisks, readAt, called: entry?.call, guessedPegs: entry?.guessedPegs };
    this.post({ output, events, asides, traceCut, calls, line, ending, unreturned, ...input });
    this.output = "";
    this.events = [];
    this.asides = [];
    this.sentAt = performance.now();
  }
}
