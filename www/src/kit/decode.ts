import type * as Encodings from "./encodings/part";
import { optionalPart } from "./parts";

const PART_BYTES = 4 << 20;

/** A label for `TextDecoder`. A page that lacks the detector's script reads UTF-8. */
export async function encodingOf(file: Blob): Promise<string> {
  const detect = await (await optionalPart<typeof Encodings>("encodings"))?.detector;
  // The detector has no answer while it sees only ASCII.
  for (let at = 0; detect && at < file.size; at += PART_BYTES) {
    const found = detect(new Uint8Array(await file.slice(at, at + PART_BYTES).arrayBuffer()));
    if (found) return found;
  }
  return "utf-8";
}

export async function readText(file: Blob): Promise<string> {
  return new TextDecoder(await encodingOf(file)).decode(await file.arrayBuffer());
}
