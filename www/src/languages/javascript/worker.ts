import guest from "text:./guest/index.ts";
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import { chance } from "../../kit/random";
import { inputOf, isHanoi, LIMITS } from "../run";
import { Monitor } from "../sandbox/monitor";
import { serve } from "../sandbox/serve";
import { format } from "./inspect";
import { instrument } from "./instrument";
import * as kinds from "./notes";
import { HOOKS, KINDS, type Note } from "./notes";

const PAGES_PER_MEGABYTE = 16;
/** What the wasm asks for. */
const FIRST_MEGABYTES = 16;
/** Room for the depth limit, and less than the browser's own stack. */
const STACK_BYTES = 360 * 1024;

/** What to do on each kind of note, given its argument and its values. */
function handlersFor(
  monitor: Monitor,
): Record<number, (argument: number, values: string[]) => void> {
  const value =
    (kind: "got" | "set" | "describe" | "change") =>
    (of: number, [text = ""]: string[]) =>
      monitor.value(kind, of, text);
  return {
    [kinds.ENTER]: (id, values) => monitor.enter(id, values),
    [kinds.LEAVE]: (id, [result = ""]) => monitor.leave(id, result),
    [kinds.LINE]: (statement) => monitor.reach(statement),
    [kinds.THROW]: (_, [error = ""]) => monitor.throws(error),
    [kinds.PAUSE]: (_, [yielded = ""]) => monitor.pause(yielded),
    [kinds.RESUME]: (id, [call]) => monitor.resume(id, Number(call)),
    [kinds.GOT]: value("got"),
    [kinds.SET]: value("set"),
    [kinds.DESCRIBE]: value("describe"),
    [kinds.CHANGE]: value("change"),
    [kinds.KEEP]: () => monitor.keep("keep"),
    [kinds.JOIN]: () => monitor.keep("join"),
    [kinds.BEGIN_ASIDE]: () => monitor.beginAside(),
    [kinds.END_ASIDE]: () => monitor.endAside(),
    [kinds.READ]: (isEmpty) => monitor.read(isEmpty === 1),
    [kinds.EXIT]: () => monitor.end({ kind: "finished" }),
  };
}

function replay(notes: Note[], monitor: Monitor): void {
  const handlers = handlersFor(monitor);
  let values: string[] = [];
  for (const note of notes) {
    if (monitor.ended) return;
    if (typeof note === "string") monitor.print(note);
    else if (Array.isArray(note)) monitor.print(`${format(...note)}\n`);
    else if (typeof note !== "number") values = note.values;
    else handlers[note % KINDS]?.(Math.floor(note / KINDS), values);
  }
}

// The whole instance is dropped after a job, so its handles are not freed one by one.
serve(Monitor, async (wasmModule, job, monitor) => {
  const { code, entry, outline } = instrument(job);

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
  const given = { stdin: inputOf(job), isHanoi: isHanoi(job), seed: job.seed ?? chance(2 ** 32) };
  context.unwrapResult(context.evalCode(`globalThis.given = ${JSON.stringify(given)}`));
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

  monitor.begin(outline);
  settle(code, "main.js");
  if (monitor.ended || !monitor.offer(entry)) return;
  settle(`${HOOKS}.callEntry()`);
  if (monitor.ended) return;
  if (monitor.wantsResult(step(`${HOOKS}.hasItems()`))) step(`${HOOKS}.printResult()`);
});
