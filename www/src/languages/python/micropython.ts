// Starts MicroPython's wasm without the package's loader, which would let Python import JavaScript.
// All that it is given is a clock, random numbers, memory and somewhere to write.

import { LIMITS } from "../run";

interface Exports {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  __wasm_call_ctors(): void;
  emscripten_stack_init(): void;
  emscripten_stack_get_current(): number;
  _emscripten_stack_restore(pointer: number): void;
  setThrew(threw: number, value: number): void;
  malloc(bytes: number): number;
  mp_js_init(stackWords: number, heapBytes: number): void;
  proxy_c_init(): void;
  mp_js_do_exec(source: number, length: number, result: number): void;
}

type Native = (...values: number[]) => unknown;

export interface Host {
  /** `bytes` is a view of the wasm's memory. Throwing ends the program, whatever it catches. */
  write(descriptor: number, bytes: Uint8Array): void;
  outOfMemory(): never;
}

const PAGE = 65_536;
const STACK_WORDS = 65_536;
const [BUILT_IN_C_STACK, C_STACK] = [32 * 1024, 160 * 1024];
const FIRST_HEAP = 16 * 2 ** 20;
/** The heap doubles up to the limit. The rest is for the allocator's tables and the C stack. */
const MOST_BYTES = LIMITS.megabytes * 2 ** 20 * 1.125;
const [EBADF, ENOENT] = [8, 44];
const LONG_JUMP = Symbol("longjmp");

export async function execute(wasm: WebAssembly.Module, code: string, host: Host): Promise<void> {
  const table: Native[] = [];

  // Emscripten's setjmp: C calls through here wherever a Python exception may come back.
  const invoke: Native = (index, a, b, c, d, e) => {
    const stack = native.emscripten_stack_get_current();
    try {
      table[index] ??= native.__indirect_function_table.get(index) as Native;
      return table[index](a, b, c, d, e);
    } catch (error) {
      if (error !== LONG_JUMP) throw error;
      native._emscripten_stack_restore(stack);
      return native.setThrew(1, 0);
    }
  };

  const given: Record<string, Native> = {
    _emscripten_throw_longjmp() {
      throw LONG_JUMP;
    },
    emscripten_resize_heap(size) {
      if (size >>> 0 > MOST_BYTES) host.outOfMemory();
      native.memory.grow(Math.ceil((size - bytes.length) / PAGE));
      [bytes, words] = views();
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
      return 0;
    },
    mp_js_ticks_ms: () => performance.now(),
    mp_js_time_ms: () => Date.now(),
    mp_js_random_u32: () => Math.random() * 2 ** 32,
  };

  function importNamed(name: string): Native {
    if (name.startsWith("invoke_")) return invoke;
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
  // The build allows only 150 calls. It gets a larger stack, and its limit, the word after the
  // stack's address in its state, is raised to match.
  const bottom = native.malloc(2 * C_STACK);
  const top = (bottom + 2 * C_STACK) & ~15;
  native._emscripten_stack_restore(top);
  native.mp_js_init(STACK_WORDS, FIRST_HEAP);
  const isNearTop = (address = 0): boolean => address <= top && address > top - 256;
  const limit = words.findIndex(
    (word, at) => word === BUILT_IN_C_STACK && isNearTop(words[at - 1]),
  );
  words[limit] = C_STACK;

  native.proxy_c_init();
  const source = new TextEncoder().encode(code);
  const [place, result] = [native.malloc(source.length), native.malloc(12)];
  bytes.set(source, place);
  native.mp_js_do_exec(place, source.length, result);
  // A result is a kind, a length and an address. Kind -1 is an exception, as text.
  const [kind = 0, length = 0, start = 0] = words.subarray(result >> 2, (result >> 2) + 3);
  if ((kind | 0) === -1)
    throw new Error(new TextDecoder().decode(bytes.slice(start, start + length)));
}
