import type { Strings } from "../locales";
import { WorkerBlocked, WorkerDied } from "../wasm/worker/open";
import { PartError } from "./parts";
import type { Ui } from "./ui";

/** Why some work failed, and what to do about it where that is known. */
export function troubleText({ failure }: Strings, error: unknown): string {
  if (error instanceof PartError) return failure[error.why](error.file);
  if (error instanceof WorkerDied) return failure.deadWorker;
  return error instanceof WorkerBlocked ? failure.blockedWorker : `${failure.other} ${error}`;
}

/** For a part that a page may leave out. One from another build is still named. */
export function doWithout({ fields, changed }: Ui, error: PartError): undefined {
  if (error.why === "otherBuild")
    fields.refuseFile(error.file, (strings) => troubleText(strings, error));
  changed();
}
