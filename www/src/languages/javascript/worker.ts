import guest from "text:./guest/index.ts";
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import { LIMITS } from "../run";
import type { Monitor } from "../sandbox/monitor";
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

function replay(notes: Note[], monitor: Monitor): void {
  let values: string[] = [];
  for (const note of notes) {
    if (monitor.ended) return;
    if (typeof note === "string") monitor.print(note);
    else if (Array.isArray(note)) monitor.print(`${format(...note)}\n`);
    else if (typeof note !== "number") values = note.values;
    else {
      const [kind, argument] = [note % KINDS, Math.floor(note / KINDS)];
      if (kind === kinds.ENTER) monitor.enter(argument, values);
      else if (kind === kinds.LEAVE) monitor.leave(argument);
      else if (kind === kinds.LINE) monitor.reach(argument);
      else if (kind === kinds.THROW) monitor.throws();
      else if (kind === kinds.KEEP) monitor.keep("keep");
      else if (kind === kinds.JOIN) monitor.keep("join");
      else if (kind === kinds.BEGIN_ASIDE) monitor.beginAside();
      else if (kind === kinds.END_ASIDE) monitor.endAside();
      else if (kind === kinds.READ) monitor.read();
      else if (kind === kinds.EXIT) monitor.end({ kind: "finished" });
    }
  }
}

// The whole instance is dropped after a job, so its handles are not freed one by one.
serve(async (wasmModule, job, monitor) => {
  const { code, entry, ...outline } = instrument(job);
  monitor.outline = outline;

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
    monitor.calls += context.getNumber(calls);
    replay(JSON.parse(context.getString(batch)), monitor);
  });
  context.setProp(context.global, "tell", tell);
  context.setProp(context.global, "stdin", context.newString(`${job.disks}\n`));
  context.unwrapResult(context.evalCode(guest, "node"));

  const mustStop = (): boolean => monitor.ended || monitor.late || isFull();

  function fail(error: unknown): void {
    const { name, message, stack } = Object(error) as Partial<Error>;
    const line = Number(/main\.js:(\d+)/.exec(String(stack))?.[1]) || undefined;
    if (isFull()) monitor.exceed("memory", line);
    else if (monitor.late) monitor.exceed("time", line);
    else if (stack === undefined) monitor.crash(`Uncaught ${JSON.stringify(error)}`, monitor.line);
    else monitor.crash(`${name}: ${message}`, line);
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
    return !monitor.ended && !result.error && context.dump(result.value) === true;
  }

  function settle(text: string, file?: string): void {
    step(text, file);
    while (!monitor.ended && step(`${HOOKS}.turn()`));
    if (!monitor.ended) step(`${HOOKS}.rethrow()`);
  }

  settle(code, "main.js");
  if (monitor.ended || !monitor.offer(entry)) return;
  settle(`${HOOKS}.callEntry()`);
  if (monitor.ended) return;
  if (monitor.wantsResult(step(`${HOOKS}.hasItems()`))) step(`${HOOKS}.printResult()`);
});
