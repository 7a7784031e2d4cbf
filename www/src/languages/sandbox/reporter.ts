// Tells the page how a run goes: what it has printed and recorded, and how it ends.

import { type Ending, type Job, type Limit, limitsOf, secondsFor } from "../run";
import type { Entry } from "./entry";
import type { Progress } from "./protocol";

export type Post = (progress: Progress) => void;

/** What only the one who records a run knows of it. */
export type Findings = Pick<Progress, "tape" | "written" | "overflowed" | "remarks" | "mostDepth">;

export const SEND_MS = 25;

export abstract class Reporter {
  ended = false;
  /** The last that the program reported. */
  line: number | undefined;
  calls = 0;

  /** The function that was called for the program. */
  protected entry: Entry | undefined;
  protected readAt: number | undefined;
  protected printed = 0;
  protected traceCut = false;
  protected sentAt = 0;

  private readonly deadline: number;
  private readonly mostPrinted: number;
  private startedAt = performance.now();
  private printedAside = 0;
  private unreturned = false;
  private output = "";
  private asides: number[] = [];

  constructor(
    protected readonly job: Job,
    private readonly post: Post,
  ) {
    this.deadline = performance.now() + secondsFor(job) * 1000;
    this.mostPrinted = limitsOf(job).output;
  }

  get late(): boolean {
    return performance.now() > this.deadline;
  }

  /** Whether to print what the entry returned. A judge that calls `solution` reads nothing else. */
  wantsResult(hasItems: boolean): boolean {
    if (this.printed === this.printedAside) return true;
    if (this.entry?.name !== "solution") return false;
    this.unreturned = !hasItems;
    if (!hasItems) return false;
    this.setAside(0, this.printed);
    return true;
  }

  exceed(kind: Limit, line = this.line): void {
    this.traceCut ||= this.job.traced && kind === "time";
    this.end({ kind, line });
  }

  /** Only the first ending counts. */
  end(ending: Ending): void {
    this.send(ending);
    this.ended = true;
  }

  /** An error has come out of the engine itself. The page hears of it as of any worker that fails. */
  fail(error: unknown): void {
    reportError(error);
  }

  /** Of the tape and the statements, only what is new. */
  protected abstract findings(ending?: Ending): Findings;

  protected startClock(): void {
    this.startedAt = this.sentAt = performance.now();
  }

  /** Returns whether all of it was within the limit. */
  protected write(text: string): boolean {
    const fits = text.slice(0, this.mostPrinted - this.printed);
    this.output += fits;
    this.printed += fits.length;
    return fits.length === text.length;
  }

  protected setAside(start: number, end: number): void {
    this.printedAside += end - start;
    if (this.asides.at(-1) === start) this.asides.pop();
    else this.asides.push(start);
    this.asides.push(end);
  }

  protected send(ending?: Ending): void {
    if (this.ended) return;
    const { output, asides, traceCut, calls, readAt, entry, line, unreturned } = this;
    const usedDisks = readAt !== undefined || Boolean(entry?.takesDisks);
    const input = { usedDisks, readAt, called: entry?.call, guessedPegs: entry?.guessedPegs };
    const seconds = (performance.now() - this.startedAt) / 1000;
    const trace = { ...this.findings(ending), traceCut };
    this.post({ output, asides, calls, line, ending, unreturned, seconds, ...trace, ...input });
    this.output = "";
    this.asides = [];
    this.sentAt = performance.now();
  }
}
