// Rebuilds MicroPython's wasm so that it can recurse deeply, and free memory while a program runs.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { kept } from "./bindings.js";

const ORIGINAL = "node_modules/@micropython/micropython-webassembly-pyscript/micropython.wasm";
const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "exception-handling"];
/**
 * A collector cannot see a wasm function's locals, which is why the published build never collects
 * during a run. `--spill-pointers` copies them to the C stack around each call.
 */
const PASSES = "--flatten --simplify-locals-nonesting --coalesce-locals --spill-pointers -O1";

const binaryen = (tool, ...args) =>
  execFileSync(process.execPath, [`node_modules/binaryen/bin/${tool}`, ...args]);

function replaced(text, pattern, by) {
  if (text.search(pattern) < 0) throw new Error(`MicroPython's wasm has no ${pattern}`);
  return text.replace(pattern, by);
}

/** Calls a function of the table, and notes a `longjmp` out of it, as Emscripten's JavaScript does. */
function invoker(name, returns, count, setThrew) {
  const result = returns === "i" ? "(result i32)" : "";
  const parameters = "(param i32)".repeat(count);
  const values = Array.from({ length: count }, (_, at) => `(local.get ${at + 1})`).join("");
  return `(func ${name} (param i32) ${parameters} ${result} (local $stack i32)
    (local.set $stack (global.get $__stack_pointer))
    (try ${result}
      (do (call_indirect ${parameters} ${result} ${values} (local.get 0)))
      (catch $longjmp
        (global.set $__stack_pointer (local.get $stack))
        (call ${setThrew} (i32.const 1) (i32.const 0))
        ${result && "(i32.const 0)"})))`;
}

/**
 * The published build goes out to JavaScript and back for each Python call. That fills a worker's
 * stack at about 350 calls, and takes more than half the time.
 */
function withOwnJumps(original) {
  const added = ["(tag $longjmp)"];
  const [, setThrew] = /\(export "setThrew" \(func (\$\w+)/.exec(original);
  let text = replaced(original, /\$global\$0\b/g, () => "$__stack_pointer");
  text = replaced(text, /\(import "env" "invoke_(.)(i*)" \(func (\$[\w$]+).*/g, (_, ...found) => {
    added.push(invoker(found[2], found[0], found[1].length, setThrew));
    return "";
  });
  text = replaced(
    text,
    /\(import "env" "_emscripten_throw_longjmp" \(func (\$[\w$]+).*/,
    (_, name) => {
      added.push(`(func ${name} (throw $longjmp))`);
      return "";
    },
  );
  return `${text.trimEnd().slice(0, -1)}${added.join("\n")})`;
}

/**
 * The sweep gives back a part of the heap whose last used block is 0, though that block may be alive.
 * So it must also find the first byte of the part's allocation table empty.
 */
function withFirstBlocksKept(text) {
  const [, free] = /\(export "free" \(func \$(\w+)/.exec(text);
  const sweep = String.raw`i32.eqz (\(local.get \$\w+\))(?=[^;]{0,400}?i32.load (\(local.get \$\w+\)) \) \) \(call \$${free} \2)`;
  return replaced(
    text,
    new RegExp(sweep.replaceAll(" ", "\\s+")),
    (_, last, part) => `i32.eqz (i32.or ${last} (i32.load8_u (i32.load offset=4 ${part})))`,
  );
}

/** Returns the path of the new file. It takes seconds, so not twice. */
export function rebuiltMicropython() {
  const hash = createHash("sha256");
  for (const file of [ORIGINAL, "scripts/micropython.js"]) hash.update(readFileSync(file));
  const wasm = kept(`micropython-${hash.digest("hex").slice(0, 12)}.wasm`);
  if (existsSync(wasm)) return wasm;
  const [text, made] = ["wat", "new"].map((end) => `${wasm}.${process.pid}.${end}`);
  binaryen("wasm-dis", ORIGINAL, "-o", text);
  writeFileSync(text, withFirstBlocksKept(withOwnJumps(readFileSync(text, "utf8"))));
  const enabled = FEATURES.map((name) => `--enable-${name}`);
  binaryen("wasm-opt", text, ...enabled, ...PASSES.split(" "), "-o", made);
  rmSync(text);
  renameSync(made, wasm);
  return wasm;
}
