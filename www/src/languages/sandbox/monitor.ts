// Holds a running program to the limits, and passes on what it reports.

import { EVENT, TapeWriter } from "../../trace/tape";
import { type Ending, isHanoi, type Job, LIMITS, type Limit, limitsOf, secondsFor } from "../run";
import type { Entry } from "./entry";
import { Outline } from "./outline";
import type { Progress } from "./protocol";

/** The first reports go out one by one, so that they survive a worker that has to be ended. */
const EAGER_REPORTS = 100;
const REPORTS_PER_CLOCK_READING = 64;
const SEND_MS = 25;
/** A program that asks again until it gets an answer would otherwise seem to loop for ever. */
const MOST_EMPTY_READS = 100;
const ONLY_DISKS = ": the input is only the number of disks";

const TOO_DEEP = /stack overflow|call stack|too much recursion|recursion depth|pystack exhausted/i;
const TOO_BIG = /^MemoryError|out of memory|string too long/i;

export class Monitor {
  ended = false;
  /** The last that the program reported. */
  line: number | undefined;
  calls = 0;

  private outline = new Outline();
  private written: Progress["written"] = {};
  private readonly tape = new TapeWriter();
  private readonly deadline: number;
  private readonly mostPrinted: number;
  private startedAt = performance.now();
  /** The open calls, each with its function. */
  private readonly stack: { id: number; call: number }[] = [];
  private readonly entered = new Set<number>();
  private entry: Entry | undefined;
  private readAt: number | undefined;
  private emptyReads = 0;
  private printed = 0;
  private printedAside = 0;
  /** How many of the job's `aside` statements are running. */
  private openAsides = 0;
  private reports: number;
  private traceCut = false;
  private unreturned = false;
  private error: string | undefined;
  /** Ends by exception. They wait, so that one that is never caught leaves its stack on show. */
  private unwound: string[] = [];
  private sentAt = 0;
  private output = "";
  private asides: number[] = [];

  constructor(
    private readonly job: Job,
    private readonly post: (progress: Progress) => void,
  ) {
    this.deadline = performance.now() + secondsFor(job) * 1000;
    this.mostPrinted = limitsOf(job).output;
    this.reports = job.isTimed ? EAGER_REPORTS : 0;
  }

  /** The program is about to start. */
  begin(outline: Outline): void {
    this.outline = outline;
    this.written = outline.written;
    if (this.job.traced) outline.declareOn(this.tape);
    this.startedAt = this.sentAt = performance.now();
  }

  /** An untraced program reports no returns, so only its interpreter limits its depth. */
  enter(id: number, values: string[]): void {
    const definition = this.outline.functions[id];
    if (!definition) return;
    if (this.stack.length === LIMITS.depth) this.exceed("depth");
    this.line = definition.line;
    this.entered.add(id);
    this.calls += 1;
    if (this.job.traced) {
      this.stack.push({ id, call: this.calls });
      for (const value of values) this.record(EVENT.argument, this.tape.text(value));
      this.record(EVENT.call, id);
    }
    this.tick();
  }

  /** The next `leave` is by this exception. */
  throws(error: string): void {
    this.error = error;
  }

  /** Also closes the generators that the function left unfinished. */
  leave(id: number, result: string): void {
    const depth = this.stack.findLastIndex((open) => open.id === id);
    while (depth >= 0 && this.stack.length > depth) {
      this.stack.pop();
      if (this.error !== undefined) this.unwound.push(this.error);
      else this.record(EVENT.return, this.stack.length > depth ? 0 : this.tape.text(result));
    }
    this.error = undefined;
    this.tick();
  }

  pause(value: string): void {
    if (this.stack.pop()) this.record(EVENT.pause, this.tape.text(value));
  }

  /** It may be running already. */
  resume(id: number, call: number): void {
    if (this.stack.some((open) => open.call === call)) return;
    this.stack.push({ id, call });
    this.record(EVENT.resume, call);
  }

  reach(statement: number): void {
    this.line = this.outline.statements[statement] ?? 0;
    this.record(EVENT.line, statement, this.line);
    this.tick();
  }

  /** `of` is the site, the variable or the object. */
  value(kind: "got" | "set" | "describe" | "change", of: number, text: string): void {
    this.record(EVENT[kind], of, this.tape.text(text));
  }

  keep(kind: "keep" | "join"): void {
    this.record(EVENT[kind]);
  }

  read(isEmpty: boolean): void {
    this.readAt ??= this.printed;
    this.record(EVENT.read);
    if (isEmpty && ++this.emptyReads > MOST_EMPTY_READS)
      this.crash("EOFError: it keeps asking for more input", this.line);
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
    this.record(EVENT.print, this.printed);
    if (fits.length < text.length) this.exceed("output");
    this.tick();
  }

  /** Whether to call the entry for the program: it has not read, printed or called it. */
  offer(entry: Entry | undefined): boolean {
    const { functions } = this.outline;
    const used = [...this.entered].some((id) => functions[id]?.line === entry?.line);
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
    this.traceCut ||= this.job.traced && kind === "time";
    this.end({ kind, line });
  }

  /** An uncaught error. The interpreter's own limits count as ours. */
  crash(message: string, line?: number): void {
    const why = isHanoi(this.job) && message.startsWith("EOFError") ? ONLY_DISKS : "";
    if (TOO_DEEP.test(message)) this.exceed("depth", line);
    else if (TOO_BIG.test(message)) this.exceed("memory", line);
    else this.end({ kind: "runtime", message: message.slice(0, 500) + why, line });
  }

  /** Only the first ending counts. */
  end(ending: Ending): void {
    if (ending.kind === "finished") {
      this.unwind();
      while (this.stack.pop()) this.tape.add(EVENT.return);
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

  private unwind(): void {
    for (const error of this.unwound) this.tape.add(EVENT.throw, this.tape.text(error));
    this.unwound = [];
  }

  private record(kind: number, a?: number, b?: number): void {
    const { tape, job } = this;
    if (!job.traced) return;
    if (this.unwound.length > 0) this.unwind();
    const isFull = tape.events >= (job.events ?? LIMITS.events) || tape.characters > LIMITS.values;
    if (isFull) this.exceed("time");
    else tape.add(kind, a, b);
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
    const { output, written, asides, traceCut, calls, readAt, entry, line, unreturned } = this;
    const usedDisks = readAt !== undefined || Boolean(entry?.takesDisks);
    const input = { usedDisks, readAt, called: entry?.call, guessedPegs: entry?.guessedPegs };
    const seconds = (performance.now() - this.startedAt) / 1000;
    const overflowed =
      this.job.traced && ending?.kind === "depth" && this.stack.length < LIMITS.depth;
    const trace = { tape: this.tape.take(), written, traceCut, overflowed };
    this.post({ output, asides, calls, line, ending, unreturned, seconds, ...trace, ...input });
    this.output = "";
    this.written = {};
    this.asides = [];
    this.sentAt = performance.now();
  }
}
