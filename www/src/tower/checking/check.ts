// Output on its way to the checker, and back.

import type { Checked, CheckOptions, Game } from "#bindings";
import { encodingOf } from "../../kit/decode";
import { openWorker } from "../../wasm/worker/open";
import { listedTrace } from "../listed";
import type { TowerTrace } from "../trace";

/** In characters or bytes. More would make the text field slow, so it is kept as a file. */
export const MOST_EDITED = 100_000;

/** A tenth of what a desktop checks. */
const SLOWEST_BYTES_A_SECOND = 500_000;

/** The legal moves of a checked list. */
export function checkedTrace([findings, played]: Checked, game: Game): TowerTrace {
  const { disks, from, to, names, illegal, verdict } = findings;
  return {
    ...listedTrace({ pegs: game.pegs, rule: game.rule, disks, from, to }, played),
    names: names.length > 0 ? names : undefined,
    stopped: illegal || verdict === "unreadable" ? { attempt: illegal } : undefined,
  };
}

/** In a worker of its own, which `signal` ends. */
export async function checkInWorker(
  output: Blob,
  options: CheckOptions,
  signal: AbortSignal,
): Promise<Checked> {
  // Any other blob was made from a string.
  const encoding = output instanceof File ? await encodingOf(output) : "utf-8";
  signal.throwIfAborted();
  const ask = await openWorker(signal);
  return ask<Checked>({ output, encoding, options }, output.size / SLOWEST_BYTES_A_SECOND);
}
