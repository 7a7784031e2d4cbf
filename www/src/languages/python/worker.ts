import { entryOf } from "../sandbox/entry";
import { serve } from "../sandbox/serve";
import classes from "./classes.py";
import compatible from "./compatible.py";
import { instrument } from "./instrument";
import { execute } from "./micropython";
import modules from "./modules.py";
import runner from "./runner.py";

const STANDARD_OUTPUT = 1;
const ENDED = Symbol("ended");

const decoder = new TextDecoder();

/** Most writes are a few ASCII letters, for which a decoder is slow. */
function decode(bytes: Uint8Array): string {
  if (bytes.length > 16) return decoder.decode(bytes);
  let text = "";
  for (const byte of bytes) {
    if (byte > 127) return decoder.decode(bytes);
    text += String.fromCharCode(byte);
  }
  return text;
}

serve(async (wasm, job, monitor) => {
  const { code, lines, topFunctions, ...outline } = instrument(job);
  const entry = entryOf(topFunctions, job);
  monitor.outline = outline;
  let values: string[] = [];

  function fail(kind: "syntax" | "runtime", traceback: string): void {
    const place = [...traceback.matchAll(/^ {2}File "main\.py", line (\d+)/gm)].at(-1);
    const line = lines[Number(place?.[1]) - 1];
    const message = traceback.replace(/^Traceback.*\n( {2}File .*\n)*/, "").trim();
    if (kind === "syntax") monitor.end({ kind, message, line });
    else monitor.crash(message, line);
  }

  /** The program writes notes to standard error: a letter, and the rest. */
  const notes: Record<string, (rest: string) => void> = {
    v: (rest) => {
      values = JSON.parse(rest);
    },
    c: (rest) => monitor.enter(Number(rest), values),
    r: (rest) => monitor.leave(Number(rest)),
    l: (rest) => monitor.reach(Number(rest)),
    x: () => monitor.throws(),
    k: () => monitor.keep("keep"),
    j: () => monitor.keep("join"),
    i: () => monitor.read(),
    a: () => monitor.beginAside(),
    b: () => monitor.endAside(),
    // The top level has run. Unless the entry is wanted, that is all.
    t: () => monitor.offer(entry) || monitor.end({ kind: "finished" }),
    // The entry has returned. A plus says that its result is a list with items in it.
    e: (rest) => monitor.wantsResult(rest === "+") || monitor.end({ kind: "finished" }),
    S: (rest) => fail("syntax", rest),
    R: (rest) => fail("runtime", rest),
  };

  // JSON's strings and numbers are Python's too.
  const given = `GIVEN = ${JSON.stringify(`${job.disks}\n`)}`;
  const start = `run(*${JSON.stringify([code, entry?.call ?? ""])})`;
  try {
    await execute(wasm, [given, compatible, classes, modules, runner, start].join("\n"), {
      write(descriptor, bytes) {
        const text = decode(bytes);
        if (descriptor === STANDARD_OUTPUT) monitor.print(text);
        else notes[text.charAt(0)]?.(text.slice(1));
        if (monitor.ended) throw ENDED;
      },
      outOfMemory() {
        monitor.exceed("memory");
        throw ENDED;
      },
    });
  } catch (error) {
    if (error !== ENDED) throw error;
  }
});
