import guest from "text:./guest/index.ts";
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import { LIMITS } from "../run";
import type { Recorder } from "../sandbox/recorder";
import { serve } from "../sandbox/serve";
import { format } from "./inspect";
import { instrument } from "./instrument";
import * as kinds from "./notes";
import { HOOKS, KINDS, type Note } from "./notes";

const PAGES_PER_MEGABYTE = 16;
/** What the wasm asks for. */
const FIRST_MEGABYTES = 16;
/** Room for the depth limit, and less than the browser's own stack. */
const STACK_BYTES = 256 * 1024;

function replay(notes: Note[], recorder: Recorder): void {
  let values: string[] = [];
  for (const note of notes) {
    if (recorder.ended) return;
    if (typeof note === "string") recorder.print(note);
    else if (Array.isArray(note)) recorder.print(`${format(...note)}\n`);
    else if (typeof note !== "number") values = note.values;
    else {
      const [kind, argument] = [note % KINDS, Math.floor(note / KINDS)];
      if (kind === kinds.ENTER) recorder.enter(argument, values);
      else if (kind === kinds.LEAVE) recorder.leave(argument);
      else if (kind === kinds.LINE) recorder.reach(argument);
      else if (kind === kinds.THROW) recorder.throws();
      else if (kind === kinds.KEEP) recorder.keep("keep");
      else if (kind === kinds.JOIN) recorder.keep("join");
      else if (kind === kinds.BEGIN_ASIDE) recorder.beginAside();
      else if (kind === kinds.END_ASIDE) recorder.endAside();
      else if (kind === kinds.READ) recorder.read();
      else if (kind === kinds.EXIT) recorder.end({ kind: "finished" });
    }
  }
}

// The whole instance is dropped after a job, so its handles are not freed one by one.
serve(async (wasmModule, job, recorder) => {
  const { code, entry, ...outline } = instrument(job);
  recorder.outline = outline;

  // The hard maximum is above the limit, so that there is room to fetch the last notes.
  const wasmMemory = new WebAssembly.Memory({
    initial: FIRST_MEGABYTES * PAGES_PER_MEGABYTE,
    maximum: LIMITS.megabytes * PAGES_PER_MEGABYTE * 1.5,
  });
  const isFull = (): boolean => wasmMemory.buffer.byteLength > LIMITS.megabytes * 2 ** 20;
  const quickjs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, { wasmModule, wasmMemory, locateFile: (name) => name }),
  );
  const context = quickjs.newContext();
  const { runtime } = context;
  runtime.setMaxStackSize(STACK_BYTES);

  const tell = context.newFunction("tell", (batch, calls) => {
    recorder.calls += context.getNumber(calls);
    replay(JSON.parse(context.getString(batch)), recorder);
  });
  context.setProp(context.global, "tell", tell);
  context.setProp(context.global, "stdin", context.newString(`${job.disks}\n`));
  context.unwrapResult(context.evalCode(guest, "node"));

  const mustStop = (): boolean => recorder.ended || recorder.late || isFull();

  function fail(error: unknown): void {
    const { name, message, stack } = Object(error) as Partial<Error>;
    const line = Number(/main\.js:(\d+)/.exec(String(stack))?.[1]) || undefined;
    if (isFull()) recorder.exceed("memory", line);
    else if (recorder.late) recorder.exceed("time", line);
    else if (stack === undefined)
      recorder.crash(`Uncaught ${JSON.stringify(error)}`, recorder.line);
    else recorder.crash(`${name}: ${message}`, line);
  }

  /** Runs code and then its promises. Returns whether it gave a true value and the run goes on. */
  function step(text: string, file = "node"): boolean {
    runtime.setInterruptHandler(mustStop);
    const result = context.evalCode(text, file, { type: "global" });
    let { error } = result;
    while (!error && runtime.hasPendingJob() && !mustStop()) {
      error = runtime.executePendingJobs(1).error;
    }
    runtime.removeInterruptHandler();
    context.evalCode(`${HOOKS}.flush()`);
    if (error || mustStop()) fail(error && context.dump(error));
    return !recorder.ended && !result.error && context.dump(result.value) === true;
  }

  function settle(text: string, file?: string): void {
    step(text, file);
    while (!recorder.ended && step(`${HOOKS}.turn()`));
    if (!recorder.ended) step(`${HOOKS}.rethrow()`);
  }

  settle(code, "main.js");
  if (recorder.ended || !recorder.offer(entry)) return;
  settle(`${HOOKS}.callEntry()`);
  if (recorder.ended) return;
  if (recorder.wantsResult(step(`${HOOKS}.hasItems()`))) step(`${HOOKS}.printResult()`);
});
