// The `work` attribute: what a reader has made in a view, as deflated JSON in base64url.

import { fromBase64Url, toBase64Url } from "./bytes";
import { type Loose, parsed } from "./storage";

const VERSION = 1;
/** Unpacked. A few kilobytes could otherwise swell until the tab dies. */
export const MOST_WORK_BYTES = 64 << 20;
/** Chat and mail programs cut long addresses, and many servers refuse them. */
export const LONGEST_LINKED_WORK = 8000;

/** `undefined` if it is too large. */
export async function packed(work: Loose): Promise<string | undefined> {
  const json = new Blob([JSON.stringify({ version: VERSION, ...work })]);
  if (json.size > MOST_WORK_BYTES) return undefined;
  const stream = json.stream().pipeThrough(new CompressionStream("deflate"));
  return toBase64Url(new Uint8Array(await new Response(stream).arrayBuffer()));
}

/** Rejects a text that is cut, changed, too large or of another version. */
export async function unpacked(text: string): Promise<Loose> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MOST_WORK_BYTES) throw new RangeError("too large");
      controller.enqueue(chunk);
    },
  });
  const bytes = new Blob([fromBase64Url(text)]);
  const stream = bytes.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
  const work = parsed(await new Response(stream).text());
  if (work.version !== VERSION) throw new RangeError("another version");
  return work;
}
