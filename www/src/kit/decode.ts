import type * as Encodings from "./encodings/part";
import { loadPart } from "./parts";

const PART_BYTES = 4 << 20;

export const loadDetector = async () => (await loadPart<typeof Encodings>("encodings")).detector;

/** By its first part. `stream` lets that end in the middle of a character. */
export async function isUtf8(file: Blob): Promise<boolean> {
  try {
    const bytes = await file.slice(0, PART_BYTES).arrayBuffer();
    new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}

/** A label for `TextDecoder`. A page that lacks the detector opens only UTF-8. */
export async function encodingOf(file: Blob): Promise<string> {
  const detect = await loadDetector().catch(() => undefined);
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
