import { chance, seededWith } from "../../kit/random";
import { inputOf, isHanoi, type Job } from "../run";
import { entryOf } from "../sandbox/entry";
import { Monitor } from "../sandbox/monitor";
import { serve } from "../sandbox/serve";
import { BadSyntax } from "../sandbox/source";
import classes from "./classes.py";
import compatible from "./compatible.py";
import { instrument, type Program } from "./instrument";
import bisect from "./library/bisect.py";
import collections from "./library/collections.py";
import copy from "./library/copy.py";
import functools from "./library/functools.py";
import itertools from "./library/itertools.py";
import math from "./library/math.py";
import random from "./library/random.py";
import { execute, type Host } from "./micropython";
import { INVALID } from "./mistakes";
import modules from "./modules.py";
import runner from "./runner.py";
import { UNTRACEABLE } from "./slips";
import values from "./values.py";

/** Each adds to MicroPython's module of its name. */
const LIBRARY = { bisect, collections, copy, functools, itertools, math, random };

const STANDARD_OUTPUT = 1;
const ENDED = Symbol("ended");

/** JSON's strings and objects are Python's too. */
const quoted = JSON.stringify;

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

/** What to do on each note. The program writes them to standard error: a letter, and the rest. */
function notesFor(program: Program, entry: ReturnType<typeof entryOf>, monitor: Monitor) {
  let given: string[] = [];
  const numbered = (take: (number: number, text: string) => void) => (rest: string) =>
    take(Number.parseInt(rest, 10), rest.slice(rest.indexOf(" ") + 1));

  function fail(kind: "syntax" | "runtime", traceback: string): void {
    const place = [...traceback.matchAll(/^ {2}File "main\.py", line (\d+)/gm)].at(-1);
    const line = program.lines[Number(place?.[1]) - 1];
    const message = traceback.replace(/^Traceback.*\n( {2}File .*\n)*/, "").trim();
    if (kind === "syntax") monitor.end({ kind, message, line });
    else monitor.crash(message, line);
  }

  const notes: Record<string, (rest: string) => void> = {
    n: () => monitor.begin(program.outline),
    v: (rest) => given.push(rest),
    c: (rest) => {
      monitor.enter(Number(rest), given);
      given = [];
    },
    r: numbered((id, result) => monitor.leave(id, result)),
    l: (rest) => monitor.reach(Number(rest)),
    x: (error) => monitor.throws(error),
    p: (value) => monitor.pause(value),
    u: numbered((id, call) => monitor.resume(id, Number(call))),
    g: numbered((site, value) => monitor.value("got", site, value)),
    s: numbered((variable, value) => monitor.value("set", variable, value)),
    d: numbered((object, content) => monitor.value("describe", object, content)),
    m: numbered((object, content) => monitor.value("change", object, content)),
    k: () => monitor.keep("keep"),
    j: () => monitor.keep("join"),
    i: (rest) => monitor.read(rest !== "+"),
    a: () => monitor.beginAside(),
    b: () => monitor.endAside(),
    // The top level has run. Unless the entry is wanted, that is all.
    t: () => monitor.offer(entry) || monitor.end({ kind: "finished" }),
    // The entry has returned. A plus says that its result is a list with items in it.
    e: (rest) => monitor.wantsResult(rest === "+") || monitor.end({ kind: "finished" }),
    S: (rest) => fail("syntax", rest),
    R: (rest) => fail("runtime", rest),
  };
  return notes;
}

/** MicroPython has the last word on whether a program is Python, where the parser fails on it. */
async function instrumented(wasm: WebAssembly.Module, job: Job): Promise<Program> {
  try {
    return instrument(job);
  } catch (error) {
    if (!(error instanceof BadSyntax) || error.message !== INVALID) throw error;
    const refuse = (): never => {
      throw error;
    };
    const main = `def main(): compile(${quoted(job.source)}, "", "exec")`;
    await execute(wasm, main, { write: refuse, outOfMemory: refuse, random: chance }).catch(refuse);
    throw new BadSyntax(UNTRACEABLE, error.line);
  }
}

serve(Monitor, async (wasm, job, monitor) => {
  const program = await instrumented(wasm, job);
  const entry = entryOf(program.topFunctions, job);
  const notes = notesFor(program, entry, monitor);
  const mentioned = Object.entries(LIBRARY).filter(([name]) => job.source.includes(name));
  const code = [
    // The program's own classes are told by their module's name.
    '__name__ = "hanoi"',
    `GIVEN, IS_HANOI = ${quoted(inputOf(job))}, ${Number(isHanoi(job))}`,
    `LIBRARY = ${quoted(Object.fromEntries(mentioned))}`,
    // An object's fields are shown in the order in which the source first assigns them.
    `FIELDS = ${quoted(` ${job.source.match(/(?<=self\.|^\s+)[\p{L}\w]+(?= *[=:,])/gmu)?.join(" ")} `)}`,
    ...[compatible, classes, values, modules, runner],
    `def main(): run(${quoted(program.code)}, ${quoted(entry?.call ?? "")})`,
  ];
  const host: Host = {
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
    random: seededWith(job.seed ?? chance(2 ** 32)),
  };
  try {
    await execute(wasm, code.join("\n"), host);
  } catch (error) {
    if (error !== ENDED) throw error;
  }
});
