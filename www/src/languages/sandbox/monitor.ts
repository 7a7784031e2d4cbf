// Holds an interpreted program to the limits, and writes what it reports on a tape.

import { EVENT, TapeWriter } from "../../trace/tape";
import { type Ending, isHanoi, LIMITS } from "../run";
import type { Entry } from "./entry";
import { Outline } from "./outline";
import { type Findings, Reporter, SEND_MS } from "./reporter";
import { BadSyntax, EngineFault } from "./source";

/** The first reports go out one by one, so that they survive a worker that has to be ended. */
const EAGER_REPORTS = 100;
const REPORTS_PER_CLOCK_READING = 64;
/** A program that asks again until it gets an answer would otherwise seem to loop for ever. */
const MOST_EMPTY_READS = 100;
const ONLY_DISKS = ": the input is only the number of disks";

const TOO_DEEP = /stack overflow|call stack|too much recursion|recursion depth|pystack exhausted/i;
const TOO_BIG = /^MemoryError|out of memory|string too long/i;

export class Monitor extends Reporter {
  private outline = new Outline();
  private written: Findings["written"] = {};
  private readonly tape = new TapeWriter();
  /** The open calls, each with its function. */
  private readonly stack: { id: number; call: number }[] = [];
  private readonly entered = new Set<number>();
  private emptyReads = 0;
  /** How many of the job's `aside` statements are running. */
  private openAsides = 0;
  private reports = this.job.isTimed ? EAGER_REPORTS : 0;
  private error: string | undefined;
  /** Ends by exception. They wait, so that one that is never caught leaves its stack on show. */
  private unwound: string[] = [];

  /** The program is about to start. */
  begin(outline: Outline): void {
    this.outline = outline;
    this.written = outline.written;
    if (this.job.traced) outline.declareOn(this.tape);
    this.startClock();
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
    const fits = this.write(text);
    if (this.openAsides > 0) this.setAside(start, this.printed);
    this.record(EVENT.print, this.printed);
    if (!fits) this.exceed("output");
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

  /** An uncaught error. The interpreter's own limits count as ours. */
  crash(error: string, line?: number): void {
    const lacksInput = error.startsWith("EOFError");
    const message = error.slice(0, 500) + (lacksInput && isHanoi(this.job) ? ONLY_DISKS : "");
    if (TOO_DEEP.test(error)) this.exceed("depth", line);
    else if (TOO_BIG.test(error)) this.exceed("memory", line);
    else this.end({ kind: "runtime", message, line, ...(lacksInput && { why: "endOfInput" }) });
  }

  /** An interpreter throws for a program's sake too, as when that fills the browser's stack. */
  override fail(error: unknown): void {
    if (error instanceof EngineFault) super.fail(error);
    else if (error instanceof BadSyntax)
      this.end({ kind: "syntax", message: error.message, line: error.line });
    else this.crash(String(error));
  }

  override end(ending: Ending): void {
    if (ending.kind === "finished") {
      this.unwind();
      while (this.stack.pop()) this.tape.add(EVENT.return);
    }
    super.end(ending);
  }

  protected findings(ending?: Ending): Findings {
    const { written } = this;
    const overflowed =
      this.job.traced && ending?.kind === "depth" && this.stack.length < LIMITS.depth;
    this.written = {};
    return { tape: this.tape.take(), written, overflowed };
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
}
