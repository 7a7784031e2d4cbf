// Runs Python, on MicroPython.

import worker from "text:./worker.ts";
import wasm from "@micropython/micropython-webassembly-pyscript/micropython.wasm";
import type { Engine } from "../run";
import { engine } from "../sandbox/engine";

export const start = (): Engine => engine(worker, wasm);
