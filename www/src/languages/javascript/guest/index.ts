// Runs inside QuickJS before the program, and gives it as much of Node as judge programs use.

import "./standard";
import { format, inspect } from "../inspect";
import { EXIT, HOOKS, type Logged } from "../notes";
import { flush, hooks, LONG_TEXT, note, print } from "./hooks";
import { argv, readFile, readLine, readline, stdin } from "./input";
import { timers, turn } from "./timers";
import { builtIn } from "./values";

const ignore = (): void => {};

/** The worker formats many times faster, so it is given whatever JSON can carry unchanged. */
function log(...values: unknown[]): void {
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    const isPlain =
      typeof value === "string"
        ? value.length < LONG_TEXT
        : Number.isSafeInteger(value) && !Object.is(value, -0);
    if (isPlain) continue;
    print(`${format(...values)}\n`);
    return;
  }
  note(values as Logged);
}

function write(text: unknown): boolean {
  print(String(text));
  return true;
}

const process = {
  argv,
  env: {},
  // Programs choose between /dev/stdin and a file of their own by this.
  platform: "linux",
  stdin,
  stdout: { fd: 1, write },
  stderr: { fd: 2, write: ignore },
  cwd: () => ".",
  nextTick: timers.queueMicrotask,
  exit(): never {
    note(EXIT);
    flush();
    throw new Error("exit");
  },
};

/** Any file that is read holds the input. One that is written is the output if it is named so. */
const fs = {
  readFileSync: readFile,
  readFile(path: unknown, ...rest: unknown[]): void {
    timers.setImmediate(rest.at(-1) as () => void, null, readFile(path));
  },
  createReadStream: () => stdin,
  existsSync: () => true,
  writeFileSync(path: unknown, text: unknown): void {
    if (path === 1 || /out/i.test(String(path))) write(text);
  },
  writeSync(descriptor: number, text: unknown): void {
    if (descriptor === 1) write(text);
  },
};

const joinPath = (...parts: string[]): string => parts.join("/");

const modules = new Map<string, unknown>([
  ["fs", fs],
  ["path", { join: joinPath, resolve: joinPath }],
  ["process", process],
  ["readline", readline],
  ["readline/promises", readline],
  ["util", { format, inspect: (value: unknown) => inspect(value) }],
  ["os", { EOL: "\n" }],
]);

const mainModule = { exports: {} };

function load(name: string): unknown {
  const found = modules.get(name.replace(/^node:/, ""));
  if (!found) throw new Error(`Cannot find module '${name}'`);
  builtIn.add(found);
  return found;
}

let result: unknown;

const controls = {
  ...hooks,
  require: load,
  turn,
  /** The program's last line sets this. */
  entry: ignore as () => unknown,
  start(program: () => Promise<void> | undefined): void {
    Promise.resolve(program()).then(ignore, (error) => hooks.threw(error, false));
  },
  async callEntry(): Promise<void> {
    result = await controls.entry();
    if (typeof Object(result).next === "function") result = [...(result as Iterable<unknown>)];
  },
  hasItems: (): boolean => Array.isArray(result) && result.length > 0,
  printResult(): void {
    if (result === undefined) return;
    const exact = (_: string, value: unknown) => (typeof value === "bigint" ? `${value}` : value);
    log(typeof result === "object" ? JSON.stringify(result, exact) : String(result));
  },
};

const unheard = { error: ignore, warn: ignore, time: ignore, timeEnd: ignore };

for (const name of ["tell", "given"]) Reflect.deleteProperty(globalThis, name);
Object.assign(globalThis, timers, {
  [HOOKS]: controls,
  console: { log, info: log, debug: log, ...unheard },
  process,
  require: Object.assign(load, { main: mainModule }),
  module: mainModule,
  exports: mainModule.exports,
  global: globalThis,
  __dirname: ".",
  performance: { now: Date.now },
  prompt: readLine,
  alert: log,
});
