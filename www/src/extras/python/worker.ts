import { LIMITS } from "../../model/run";
import { entryOf } from "../sandbox/entry";
import { serve } from "../sandbox/serve";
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

serve(async (wasm, { source, disks, traced }, recorder) => {
  const { code, lines, definitions, topFunctions } = instrument(source, traced);
  const entry = entryOf(topFunctions, disks);
  recorder.definitions = definitions;
  let values: string[] = [];

  function fail(kind: "syntax" | "runtime", traceback: string): void {
    const place = [...traceback.matchAll(/^ {2}File "main\.py", line (\d+)/gm)].at(-1);
    const line = lines[Number(place?.[1]) - 1];
    const message = traceback.replace(/^Traceback.*\n( {2}File .*\n)*/, "").trim();
    if (kind === "syntax") recorder.end({ kind, message, line });
    else recorder.crash(message, line);
  }

  /** The program writes notes to standard error: a letter, and the rest. */
  const notes: Record<string, (rest: string) => void> = {
    v: (rest) => {
      values = JSON.parse(rest);
    },
    c: (rest) => recorder.enter(Number(rest), values),
    r: (rest) => recorder.leave(Number(rest)),
    l: (rest) => recorder.reach(Number(rest)),
    x: () => recorder.throws(),
    k: () => recorder.keep(),
    i: () => {
      recorder.usedDisks = true;
    },
    // The top level has run. Unless the entry is wanted, that is all.
    t: () => recorder.offer(entry) || recorder.end({ kind: "finished" }),
    // The entry has returned. Its result is wanted only if it printed nothing.
    e: () => recorder.silent || recorder.end({ kind: "finished" }),
    S: (rest) => fail("syntax", rest),
    R: (rest) => fail("runtime", rest),
  };

  // JSON's strings and numbers are Python's too.
  const given = [code, `${disks}\n`, entry?.call ?? "", LIMITS.events];
  const start = `run(*${JSON.stringify(given)})`;
  try {
    await execute(wasm, [compatible, modules, runner, start].join("\n"), {
      write(descriptor, bytes) {
        const text = decode(bytes);
        if (descriptor === STANDARD_OUTPUT) recorder.print(text);
        else notes[text.charAt(0)]?.(text.slice(1));
        if (recorder.ended) throw ENDED;
      },
      outOfMemory() {
        recorder.exceed("memory");
        throw ENDED;
      },
    });
  } catch (error) {
    if (error !== ENDED) throw error;
  }
});
