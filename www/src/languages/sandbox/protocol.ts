// Messages between the page and the worker.

import type { Ending, Job, Run } from "../run";

/** The first request is the interpreter's deflated wasm. */
export type Request<Given extends Job> = Uint8Array<ArrayBuffer> | Given;

/** `output`, `tape`, `written` and `asides` hold only what is new. The last one has the ending. */
export type Progress = Omit<Run, "ending"> & { line: number | undefined; ending?: Ending };

/** The answer to the wasm: why it cannot run, or null. */
export type Refusal = string | null;
