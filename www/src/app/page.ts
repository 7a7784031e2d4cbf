// What an element does when it is the whole page. An embedded one does none of this.

import { smallWhole } from "../kit/readers";
import type { Texts } from "../kit/settings";
import type { Context } from "../tower/model";
import { heightReporter } from "./frame-height";
import { handleKey } from "./keys";
import { LINK_VERSION, readLink, writeLink } from "./link";
import type { ElementModel } from "./model";
import { ATTRIBUTES } from "./settings";
import type { Shell } from "./shell";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const ADDRESS_DELAY_MS = 400;

export function bindPage(host: HTMLElement, shell: Shell, signal: AbortSignal): void {
  let latest: Context<ElementModel> | undefined;
  let timer: number | undefined;
  let measured = -1;
  let knownHash = "";
  const reportHeight = heightReporter(host);

  function readAddress(): void {
    knownHash = location.hash;
    const { texts, version } = readLink(location);
    // The attributes of a saved file apply only when the address says nothing.
    const linked = Object.keys(texts).length > 0 || location.hash.startsWith("#v=");
    const fallback = (name: string) => [name, linked ? null : host.getAttribute(name)];
    shell.receive({ ...Object.fromEntries(ATTRIBUTES.map(fallback)), ...texts });
    shell.act(({ fields }) => fields.read("v", version, smallWhole(1, LINK_VERSION), () => {}));
  }

  function writeAddress(texts: Texts): void {
    // Back or an edit changes the address a moment before `hashchange` says so.
    if (location.hash !== knownHash) return;
    const url = new URL(location.href);
    for (const name of [...url.searchParams.keys()]) {
      if (ATTRIBUTES.some((known) => known === name.toLowerCase())) url.searchParams.delete(name);
    }
    const saved = ATTRIBUTES.some((name) => host.hasAttribute(name));
    url.hash = writeLink(texts) || (saved ? `v=${LINK_VERSION}` : "");
    try {
      if (url.href !== location.href) history.replaceState(history.state, "", url);
    } catch {
      // A sandboxed or srcdoc frame has no address of its own to keep.
    }
    knownHash = location.hash;
  }

  shell.drawn = (context) => {
    const { state: model, strings, dark } = context;
    if (strings !== latest?.strings || dark !== latest.dark) {
      document.title = strings.title;
      document.documentElement.lang = strings.lang;
      document.documentElement.style.colorScheme = dark ? "dark" : "light";
    }
    latest = context;
    timer ??= setTimeout(() => {
      timer = undefined;
      // A change of address costs a frame, so playback has one only when it starts and stops.
      if (measured === latest?.revision && model.player.playing) return;
      // A link with a mistake in it stays as it was written, to be corrected.
      const refused = [...model.fields.problems.keys()].some(
        (name) => !model.fields.drafts.has(name),
      );
      if (!refused) writeAddress(model.texts);
      if (measured !== latest?.revision) reportHeight();
      measured = latest?.revision ?? -1;
    }, ADDRESS_DELAY_MS);
  };

  document.body.style.margin = "0";
  readAddress();
  addEventListener("hashchange", readAddress, { signal });
  const onKey = (event: KeyboardEvent): void => {
    const app = host.shadowRoot?.querySelector(".app");
    if (latest && app && event.target === document.body) handleKey(latest, event, app);
  };
  addEventListener("keydown", onKey, { signal });
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    shell.drawn = undefined;
  });
}
