// Getting a file out of the page. A browser never says whether it arrived.

import type { Strings } from "../locales";
import { attributesHtml, escapeHtml } from "./built-files";

/** The browser reads a saved file after the click returns. */
const KEEP_URL_MS = 60_000;
const MOST_COPIED_BYTES = 200_000;

export function download(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/** Other ways out of a frame, whose sandbox may forbid downloads and give no sign of it. */
export interface OtherWays {
  /** If it is a short text. */
  text: string | undefined;
  /** The address of a page that holds the file. Its owner revokes it. */
  page: string;
}

export async function otherWays(name: string, file: Blob, strings: Strings): Promise<OtherWays> {
  const isText = /json|csv|plain/.test(file.type) && file.size <= MOST_COPIED_BYTES;
  const text = isText ? await file.text() : undefined;
  // A new tab may not read the frame's blobs, so the file goes into the page itself.
  const reader = new FileReader();
  reader.readAsDataURL(file);
  await new Promise((resolve) => {
    reader.onloadend = resolve;
  });
  const href = String(reader.result);
  // The tab may inherit the ban, and then what it shows can still be copied.
  const picture = file.type.startsWith("image")
    ? `<img${attributesHtml({ src: href, alt: name })}>`
    : "";
  const shown = text ? `<pre style="white-space: pre-wrap">${escapeHtml(text)}</pre>` : picture;
  const html = `<!doctype html><html lang="${strings.lang}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<title>${escapeHtml(name)}</title><body style="font: 1.2em system-ui; margin: 1em; overflow-wrap: anywhere">
<p><a${attributesHtml({ href, download: name })}>${strings.download}: ${escapeHtml(name)}</a></p>${shown}`;
  return { text, page: URL.createObjectURL(new Blob([html], { type: "text/html" })) };
}
