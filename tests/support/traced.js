// What real CPython and Node make of a program, to hold the product's trace against.

import { execFileSync } from "node:child_process";
import { mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { realPython } from "./engines.js";
import { modelWith } from "./in-node.js";

/** Runs before the program, and wraps each function that it declares at the top. */
function spyOn(names) {
  const text = (value) => {
    if (Array.isArray(value)) return `[${value.map(text).join(", ")}]`;
    return typeof value === "string" ? `'${value}'` : String(value);
  };
  const open = [{ calls: [] }];
  process.on("exit", () => require("node:fs").writeSync(2, JSON.stringify(open[0].calls)));
  return Object.entries(names).map(([name, real]) => (...args) => {
    const call = { name, args: args.map(text), result: null, calls: [] };
    open.at(-1).calls.push(call);
    open.push(call);
    try {
      const result = real(...args);
      call.result = result === undefined ? null : text(result);
      return result;
    } finally {
      open.pop();
    }
  });
}

/** Python's also has `returns`: the variables of every open frame, as each call returns. */
export function reallyTraced(language, source, input = "") {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-"));
  const [given, said] = ["in", "calls"].map((name) => join(folder, name));
  writeFileSync(given, `${input}\n`);
  const stdio = [openSync(given), "pipe", openSync(said, "w")];
  const options = { stdio, encoding: "utf8", env: { ...process.env, FORCE_COLOR: "0" } };
  try {
    if (language === "python")
      return JSON.parse(
        execFileSync(realPython(), ["-Xutf8", "tests/support/traced.py", source], options),
      );
    const names = source.match(/(?<=^function )\w+/gm) ?? [];
    writeFileSync(join(folder, "main.cjs"), `[${names}] = (${spyOn})({ ${names} });\n${source}`);
    const output = execFileSync(process.execPath, [join(folder, "main.cjs")], options);
    return { output, calls: JSON.parse(readFileSync(said, "utf8")) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** What `trace` gives, with the run that the view then shows. */
export async function traced(
  source,
  input,
  language = /\bdef |\bprint\(|\bimport [a-z]+$/m.test(source) ? "python" : "javascript",
) {
  const code = (await modelWith()).stateOf("code");
  return { ...(await code.traceGiven(language, source, input)), code, inspection: code.inspection };
}

/** Each step of a run at which this happens. */
export function stepsWith({ player: { trace } }, event) {
  const steps = Array.from({ length: Number(trace.lastStep) + 1 }, (_, step) => BigInt(step));
  return steps.filter(
    (step) => trace.momentAt(step).event === event && trace.momentAt(step).frames.length > 0,
  );
}

/** The variables of the main program and of each open call, as text by name. */
export function variablesAt({ recording, player }, step) {
  const calls = [0, ...player.trace.momentAt(step).frames.map(({ number }) => number)];
  const held = calls.map((call) => recording.held(step, call, String).variables);
  return held.map((variables) =>
    Object.fromEntries(variables.map(({ name, whole }) => [name, whole.text])),
  );
}
