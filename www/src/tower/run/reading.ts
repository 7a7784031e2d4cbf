// Where the checker cannot choose between readings of an output, the run itself may tell.

import type { Candidate } from "#bindings";
import type { Run } from "../../languages/run";
import { type Call, type Calls, callsOf, type Place } from "./calls";

function isAmong(calls: Set<Call>, place: Place | undefined): boolean {
  return place !== undefined && (calls.has(place.call) || isAmong(calls, place.call.site));
}

/** How many times a recursion was started. */
function recursions({ recursive }: Calls): number {
  const all = new Set(recursive);
  return recursive.filter(({ site }) => !isAmong(all, site)).length;
}

/** How many lines were printed before a recursion first printed. None if it never did. */
function headingLines({ recursive, prints }: Calls): number {
  const all = new Set(recursive);
  const first = prints.findIndex((print) => print.text !== undefined && isAmong(all, print));
  const heading = prints.slice(0, Math.max(first, 0)).map(({ text }) => text ?? "");
  return heading.join("").split("\n").length - 1;
}

/** `disks` is the size that the program took, if it took one. */
export function knownReading(
  readings: Candidate[],
  run: Run,
  disks: number | undefined,
): number | undefined {
  if (readings.length === 0) return undefined;
  const calls = callsOf(run);
  const isKnown = ({ description }: Candidate): boolean => {
    // Nothing echoes the input, so the program printed it itself, where a total belongs.
    if (description.as === "total") return description.quote.text.trim() === String(disks);
    if (description.as === "skipped") return description.quote.line <= headingLines(calls);
    return (
      description.as === "several" && disks === undefined && description.count === recursions(calls)
    );
  };
  return readings.find(isKnown)?.id;
}
