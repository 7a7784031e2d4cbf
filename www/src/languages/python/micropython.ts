// Starts MicroPython's wasm without the package's loader, which would let Python import JavaScript.
// scripts/micropython.js has rebuilt it. All that it is given is a clock, random numbers, memory and somewhere to write.

import type { Random } from "../../kit/random";
import { LIMITS } from "../run";
import { EngineFault } from "../sandbox/source";

interface Exports {
  memory: WebAssembly.Memory;
  __wasm_call_ctors(): void;
  emscripten_stack_init(): void;
  emscripten_stack_get_current(): number;
  _emscripten_stack_restore(pointer: number): void;
  malloc(bytes: number): number;
  mp_js_init(stackWords: number, heapBytes: number): void;
  proxy_c_init(): void;
  mp_js_do_exec(source: number, length: number, result: number): void;
  mp_js_do_import(name: number, result: number): void;
  proxy_c_to_js_has_attr(object: number, name: number): number;
  proxy_c_to_js_lookup_attr(object: number, name: number, result: number): void;
}

type Native = (...values: number[]) => unknown;

export interface Host {
  /** `bytes` is a view of the wasm's memory. Throwing ends the program, whatever it catches. */
  write(descriptor: number, bytes: Uint8Array): void;
  outOfMemory(): never;
  random: Random;
}

const PAGE = 65_536;
const STACK_WORDS = 262_144;
const [BUILT_IN_C_STACK, C_STACK, SPARE_C_STACK] = [32 * 1024, 1024 * 1024, 128 * 1024];
/** A collection is due after so many bytes. Whether one is, is asked after so many notes. */
const [COLLECTED_BYTES, NOTES_A_COLLECTION] = [8 * 2 ** 20, 256];
const NOTES = 2;
const FIRST_HEAP = 16 * 2 ** 20;
/** The heap doubles up to the limit. The rest is for the allocator's tables and the C stack. */
const MOST_BYTES = LIMITS.megabytes * 2 ** 20 * 1.125;
const [EBADF, ENOENT] = [8, 44];
const EXCEPTION = -1;

/**
 * Calls `main()` when `starter` is asked for any attribute. The C stack is a Python object, so that
 * the collector looks through it.
 */
const STARTER = `
import gc, uctypes
gc.threshold(${COLLECTED_BYTES})
c_stack = bytearray(${C_STACK + SPARE_C_STACK})
c_stack_end = uctypes.addressof(c_stack) + len(c_stack)
class Starter:
    def __getattr__(self, _):
        global failure
        try:
            main()
        except BaseException as error:
            failure = repr(error)
starter = Starter()
failure = ""`;

/** The build's limit on its C stack has no setter. It is the word after the stack's address. */
export function stackLimitIn(words: Uint32Array, top: number): number {
  const places: number[] = [];
  for (
    let at = words.indexOf(BUILT_IN_C_STACK);
    at >= 0;
    at = words.indexOf(BUILT_IN_C_STACK, at + 1)
  ) {
    const address = words[at - 1] ?? 0;
    if (address <= top && address > top - 256) places.push(at);
  }
  const [place] = places;
  if (place === undefined || places.length > 1)
    throw new EngineFault(`MicroPython's stack limit was found in ${places.length} places, not 1`);
  return place;
}

/** `code` defines `main`. */
export async function execute(wasm: WebAssembly.Module, code: string, host: Host): Promise<void> {
  let collect = (): void => {};
  let notesLeft = NOTES_A_COLLECTION;

  const given: Record<string, Native> = {
    emscripten_resize_heap(size) {
      if (size >>> 0 > MOST_BYTES) host.outOfMemory();
      native.memory.grow(Math.ceil((size - bytes.length) / PAGE));
      [bytes, words] = views();
      notesLeft = 0;
      return true;
    },
    fd_write(descriptor, vectors, count, written) {
      let total = 0;
      for (let at = vectors >> 2; at < (vectors >> 2) + 2 * count; at += 2) {
        const [start, length] = [words[at] ?? 0, words[at + 1] ?? 0];
        host.write(descriptor, bytes.subarray(start, start + length));
        total += length;
      }
      words[written >> 2] = total;
      if (descriptor === NOTES && --notesLeft <= 0) {
        notesLeft = NOTES_A_COLLECTION;
        collect();
      }
      return 0;
    },
    mp_js_ticks_ms: () => performance.now(),
    mp_js_time_ms: () => Date.now(),
    mp_js_random_u32: () => host.random(2 ** 32),
  };

  function importNamed(name: string): Native {
    if (name.startsWith("__syscall_")) return () => -ENOENT;
    if (name.startsWith("fd_")) return given[name] ?? (() => EBADF);
    const refuse = (): never => {
      throw new Error(`Python cannot use ${name} here`);
    };
    return given[name] ?? refuse;
  }

  const imports = Object.fromEntries(
    WebAssembly.Module.imports(wasm).map(({ name }) => [name, importNamed(name)]),
  );
  const both = { env: imports, wasi_snapshot_preview1: imports };
  const native = (await WebAssembly.instantiate(wasm, both)).exports as unknown as Exports;
  const views = () =>
    [new Uint8Array(native.memory.buffer), new Uint32Array(native.memory.buffer)] as const;
  let [bytes, words] = views();

  native.emscripten_stack_init();
  native.__wasm_call_ctors();
  const firstTop = native.emscripten_stack_get_current();
  // Nothing of the heap is there yet to be mistaken for the limit.
  const statics = native.malloc(1) >> 2;
  native.mp_js_init(STACK_WORDS, FIRST_HEAP);
  const limit = stackLimitIn(words.subarray(firstTop >> 2, statics), firstTop) + (firstTop >> 2);
  native.proxy_c_init();

  function inMemory(text: string): [address: number, length: number] {
    const encoded = new TextEncoder().encode(`${text}\0`);
    const address = native.malloc(encoded.length);
    bytes.set(encoded, address);
    return [address, encoded.length - 1];
  }

  // A result is a kind, and then a number, or the length and the address of a text.
  const result = native.malloc(12);
  const field = (at: number): number => (words[(result >> 2) + at] ?? 0) | 0;
  const resultText = (): string =>
    new TextDecoder().decode(bytes.slice(field(2), field(2) + field(1)));

  native.mp_js_do_exec(...inMemory(code + STARTER), result);
  if (field(0) === EXCEPTION) throw new Error(resultText());
  native.mp_js_do_import(inMemory("__main__")[0], result);
  const module = field(1);
  const lookUp = (name: number): void => native.proxy_c_to_js_lookup_attr(module, name, result);
  const [[stackEnd], [starter], [failure]] = [
    inMemory("c_stack_end"),
    inMemory("starter"),
    inMemory("failure"),
  ];

  lookUp(stackEnd);
  const top = field(1) & ~15;
  words.set([top, C_STACK], limit - 1);
  native._emscripten_stack_restore(top);
  // MicroPython collects when the outermost call from JavaScript returns. `has_attr` alone does not
  // count as such a call, so while the program runs inside it, any other does.
  collect = () => lookUp(stackEnd);
  lookUp(starter);
  native.proxy_c_to_js_has_attr(field(1), starter);
  lookUp(failure);
  if (field(1) > 0) throw new Error(resultText());
}
