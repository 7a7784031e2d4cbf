// Runs inside QuickJS before the program, and gives it as much of Node as judge programs use.

import "./standard";
import { EXIT, HOOKS } from "../notes";
import { flush, hooks, note, print } from "./hooks";
import { readAll, readLine, readline, stdin } from "./input";
import { format, inspect } from "./inspect";
import { timers, turn } from "./timers";

const ignore = (): void => {};
const log = (...values: unknown[]): void => print(`${format(...values)}\n`);

function write(text: unknown): boolean {
  print(String(text));
  return true;
}

const process = {
  argv: ["node", "main.js"],
  env: {},
  // Programs choose between /dev/stdin and a file of their own by this.
  platform: "linux",
  stdin,
  stdout: { fd: 1, write },
  stderr: { fd: 2, write: ignore },
  nextTick: timers.queueMicrotask,
  exit(): never {
    note(EXIT);
    flush();
    throw new Error("exit");
  },
};

const fs = {
  readFileSync(path: unknown): string {
    if (path === 0 || path === "/dev/stdin") return readAll();
    throw new Error(`there are no files here: ${inspect(path)}; read 0 or '/dev/stdin'`);
  },
  writeSync(descriptor: number, text: unknown): void {
    if (descriptor === 1) write(text);
  },
};

const modules = new Map<string, unknown>([
  ["fs", fs],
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
  printResult(): void {
    if (result === undefined) return;
    const exact = (_: string, value: unknown) => (typeof value === "bigint" ? `${value}` : value);
    log(typeof result === "object" ? JSON.stringify(result, exact) : String(result));
  },
};

for (const name of ["tell", "stdin"]) Reflect.deleteProperty(globalThis, name);
Object.assign(globalThis, timers, {
  [HOOKS]: controls,
  console: {
    log,
    info: log,
    debug: log,
    error: ignore,
    warn: ignore,
    time: ignore,
    timeEnd: ignore,
  },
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
