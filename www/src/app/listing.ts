// A program that an author has written inside the element, as <script type="text/plain">.

import { unindented } from "../trace/source";
import type { Shell } from "./shell";

/** The script may be parsed after the element has been connected. A `source` attribute comes first. */
export function followListing(host: HTMLElement, shell: Shell, signal: AbortSignal): void {
  let known: string | undefined;
  const read = (): void => {
    const source = host.querySelector(':scope > script[type="text/plain" i]')?.textContent;
    if (source === known || host.hasAttribute("source")) return;
    known = source ?? undefined;
    shell.receive({ source: source ? unindented(source) : null });
  };
  const observer = new MutationObserver(read);
  observer.observe(host, { childList: true, characterData: true, subtree: true });
  signal.addEventListener("abort", () => observer.disconnect());
  read();
}
