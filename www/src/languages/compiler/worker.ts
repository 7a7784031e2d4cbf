import { decompress } from "lzma1";
import {
  initSync,
  type Language,
  Machine,
  type Options,
  type Problem,
  Program,
} from "#build/hanoi-vm-wasm.js";
import { chance } from "../../kit/random";
import { inputOf, isHanoi, type Job, LIMITS, limitsOf } from "../run";
import { type Entry, entryOf, entryWith } from "../sandbox/entry";
import { SEND_MS } from "../sandbox/reporter";
import { serve } from "../sandbox/serve";
import { MachineMonitor } from "./monitor";

type Given = Job & { language: Language };

/** A program with no `main` is compiled again, with a call of its likeliest function. */
function compiled(job: Given): [Program, Entry | undefined] {
  const { language, source } = job;
  const program = new Program(language, source, undefined);
  const functions = program
    .outline()
    .entries.map((each) => ({ ...each, mentions: new Set(each.mentions) }));
  const entry = isHanoi(job) ? entryOf(functions, job) : entryWith(functions, inputOf(job));
  if (!entry) return [program, undefined];
  program.free();
  const call = { name: entry.name, arguments: entry.values.map(String) };
  const calling = new Program(language, source, call);
  return [calling, { ...entry, call: calling.called() ?? entry.call }];
}

function optionsFor(job: Job): Options {
  const { traced, aside = [], seed = chance(2 ** 32), events = LIMITS.events } = job;
  const { output, megabytes, values, depth, compiledDepth } = limitsOf(job);
  return {
    input: inputOf(job),
    stopsWhenDry: job.stopsWhenDry ?? false,
    tracing: !traced ? "off" : isHanoi(job) ? "gathering" : "values",
    aside,
    seed,
    limits: { depth: traced ? depth : compiledDepth, output, megabytes, events, values },
  };
}

function run(job: Given, monitor: MachineMonitor): void {
  const [program, entry] = compiled(job);
  const { statements } = program.outline();
  const machine = new Machine(program, optionsFor(job));
  monitor.begin(statements, entry);
  while (!monitor.ended) monitor.take(...machine.run(SEND_MS));
  machine.free();
}

async function interpret(
  module: WebAssembly.Module,
  job: Given,
  monitor: MachineMonitor,
): Promise<void> {
  try {
    initSync({ module });
    run(job, monitor);
  } catch (error) {
    // Whatever is wrong with a program comes as a plain object, so a trap is never the student's.
    if (error instanceof Error) throw error;
    monitor.refuse("compile", error as Problem);
  }
}

serve(MachineMonitor, interpret, (packed) => new Uint8Array(decompress(packed)));
