import { type Html, html } from "../kit/ui";
import type { Strings } from "../locales";

/** Shown in place of everything else. It must not need the wasm. */
export function failure(error: unknown, strings: Strings, dark: boolean): Html {
  const words = strings.failure;
  const detail = String(error);
  let cause = words.other;
  if (typeof WebAssembly === "undefined") cause = words.noWasm;
  else if (/content.security|CSP|unsafe-eval/i.test(detail)) cause = words.blockedWasm;
  return html`<div class="frame"><div class="app" lang=${strings.lang} data-theme=${dark ? "dark" : "light"}>
    <div class="card failure" role="alert">
      <h2>${words.title}</h2>
      <p>${cause}</p>
      <p class="muted"><code>${detail}</code></p>
    </div>
  </div></div>`;
}
