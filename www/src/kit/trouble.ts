import type { Strings } from "../locales";
import { WorkerBlocked } from "../wasm/worker/open";
import { PartError } from "./parts";

/** Why some work failed, and what to do about it where that is known. */
export function troubleText({ failure }: Strings, error: unknown): string {
  if (error instanceof PartError) return failure[error.why](error.message);
  return error instanceof WorkerBlocked ? failure.blockedWorker : `${failure.other} ${error}`;
}
