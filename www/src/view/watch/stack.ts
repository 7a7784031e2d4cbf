import { html, nothing } from "lit/html.js";
import { markOfSite } from "../../model/listing";
import type { Player } from "../../model/player";
import type { Frame } from "../../model/timeline";
import type { Context, Html } from "../context";
import { walkButtons } from "../kit/controls";
import { callHtml, lineNumber, listingOf } from "./calls";

export function stackPanel(context: Context, player: Player): Html {
  const { strings, act } = context;
  const words = strings.stack;
  const { frames, event, callee } = player.moment;
  const lines = listingOf(context, player);
  const row = (frame: Frame | undefined, state: string, says: string): Html => html`<button
    type="button"
    class="frame-row ${state}"
    tabindex=${state === "active" ? 0 : -1}
    aria-current=${state === "active" ? "step" : nothing}
    @click=${act(() => player.seek(frame?.firstStep ?? 0n))}
  >${frame ? callHtml(context, frame.call) : html`<code>main</code>`}<span>${says}</span></button>`;
  // Each frame is made by the one before it, and the first by the main program.
  const waiting = frames.map(({ site }, depth) => {
    const caller = frames[depth - 1];
    return row(caller, "", words.waits(lineNumber(lines, markOfSite(caller, site))));
  });
  const top = frames.at(-1);
  const doing = top || callee ? words[event] : event === "enter" ? words.ready : words.finished;
  return html`<div class="card stack" part="stack" role="group" aria-label=${strings.panels.stack}>
    <header>
      <h2>${strings.panels.stack}</h2>
      <span class="depth">${words.depth(frames.length, player.timeline.greatestDepth)}</span>
    </header>
    <div class="frames" @keydown=${walkButtons}><div>
      ${waiting}
      <div class="innermost">
        ${row(top, "active", doing)}
        ${callee ? row(callee, `ghost ${event}`, event === "call" ? words.next : words.returned) : nothing}
      </div>
    </div></div>
  </div>`;
}
