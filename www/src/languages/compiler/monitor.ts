// Passes on what the machine reports. It writes its own tape, and keeps every limit but time.

import type { Ending, Problem, Remarked, State, Statement } from "#build/hanoi-vm-wasm.js";
import { EVENT, joined, type Tape } from "../../trace/tape";
import { type Crash, isHanoi, LIMITS } from "../run";
import type { Entry } from "../sandbox/entry";
import { type Findings, Reporter } from "../sandbox/reporter";
import { crashOf, remarksOf } from "./problem";

export class MachineMonitor extends Reporter {
  private tapes: Tape[] = [];
  private written: Findings["written"] = {};
  private remarks: Remarked[] = [];

  begin(statements: Statement[], entry: Entry | undefined): void {
    const showsValues = this.job.traced && !isHanoi(this.job);
    if (showsValues) this.written = Object.fromEntries(statements.entries());
    this.entry = entry;
    // The input of any other program was taken as its arguments.
    if (entry?.values.length && !isHanoi(this.job)) this.readAt = 0;
    this.startClock();
  }

  take(output: string, words: Uint32Array, texts: string[], asides: number[], state: State): void {
    this.write(output);
    this.tapes.push({ words, texts: texts.map((text) => text.replaceAll("\n", "\\n")) });
    for (let at = 0; at < asides.length; at += 2)
      this.setAside(asides[at] ?? 0, asides[at + 1] ?? 0);
    this.line = state.line || undefined;
    this.calls = state.calls;
    this.readAt ??= state.readAt;
    this.remarks = state.remarks;
    if (state.ending) this.conclude(state.ending);
    else if (this.late) this.exceed("time");
    else this.send();
  }

  refuse(kind: Crash["kind"], problem: Problem): void {
    this.end(crashOf(kind, problem, isHanoi(this.job)));
  }

  protected findings(): Findings {
    const { tapes, written } = this;
    const remarks = remarksOf(this.remarks);
    this.tapes = [];
    this.written = {};
    return { tape: joined(tapes), written, remarks, mostDepth: LIMITS.compiledDepth };
  }

  private conclude(ending: Ending): void {
    const { kind } = ending;
    // Only an untraced run can tell a recursion that is deep from one that is endless.
    if (kind === "depth") this.traceCut = this.job.traced;
    if (kind === "finished") this.finish(ending.result);
    else if (kind !== "stopped") this.exceed(kind === "traceFull" ? "time" : kind);
    else
      this.refuse(ending.problem.cause.kind === "mistake" ? "compile" : "runtime", ending.problem);
  }

  private finish(result: string | undefined): void {
    const isWanted = this.entry && this.wantsResult(/^\[[^\]]/.test(result ?? ""));
    if (isWanted && result !== undefined) {
      const fits = this.write(`${result}\n`);
      const words = Uint32Array.of(EVENT.print, this.printed, 0);
      if (this.job.traced) this.tapes.push({ words, texts: [] });
      if (!fits) this.exceed("output");
    }
    this.end({ kind: "finished" });
  }
}
