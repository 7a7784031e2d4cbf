// Runs JavaScript, on QuickJS.

import worker from "text:./worker.ts";
import wasm from "@jitl/quickjs-wasmfile-release-sync/wasm";
import type { Engine } from "../run";
import { engine } from "../sandbox/engine";

export const start = (): Engine => engine(worker, wasm);
