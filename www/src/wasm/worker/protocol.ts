import type { CheckOptions } from "#bindings";

export const SERIES = ["wasm", "javascript", "bits", "blocks", "textEach", "textBuffer"] as const;
export type Series = (typeof SERIES)[number];

/** Solve one tower `repeats` times over. */
export interface Job {
  series: Series;
  disks: number;
  repeats: number;
}

/** The first request brings the wasm. `tick` asks for the timer's, in milliseconds. */
export type Request =
  | { wasm: Uint8Array<ArrayBuffer> | undefined }
  | { tick: true }
  | { output: Blob; encoding: string; options: CheckOptions }
  | Job;
export type Reply = { value: unknown } | { error: string };
