import { panelCard, walkButtons } from "../kit/controls";
import { ROW_EMS, type Rows } from "../kit/rows";
import { type Html, html, nothing, type Ui } from "../kit/ui";
import type { Player } from "./player";
import { callHtml, type Source } from "./source";
import type { Frame } from "./trace";

export function stackPanel(ui: Ui, player: Player, source: Source): Html {
  const { strings, act } = ui;
  const words = strings.stack;
  const { moment, step, racing } = player.seen;
  const { frames, event, callee } = moment;
  const row = (frame: Frame | undefined, state: string, says: string): Html => html`<button
    type="button"
    class="frame-row ${state}"
    tabindex=${state === "active" ? 0 : -1}
    aria-current=${state === "active" ? "step" : nothing}
    @click=${act(() => player.seek(frame?.firstStep ?? 0n))}
  >${frame ? callHtml(source, frame) : html`<code>main</code>`}<span>${says}</span></button>`;
  // Each frame is made by the one before it, and the first by the main program.
  const waiting: Rows = {
    count: BigInt(frames.length),
    row(index) {
      const [caller, frame] = [frames[Number(index) - 1], frames[Number(index)]];
      return row(caller, "", words.waits(source.lineOf(caller, frame?.site ?? 0)));
    },
    follow: BigInt(frames.length),
    key: String(step),
  };
  const top = frames.at(-1);
  const idle = event === "enter" ? words.ready : words.finished;
  const doing = top || callee || event === "line" || event === "move" ? words[event] : idle;
  const depth = words.depth(frames.length, player.trace.greatestDepth);
  const body = html`<div class="frames" @keydown=${walkButtons}>
      ${top ? html`<hanoi-rows tabindex="0" .style=${`flex-basis: ${frames.length * ROW_EMS}em`} .content=${waiting}></hanoi-rows>` : nothing}
      ${row(top, "active", racing ? words.running : doing)}
      ${callee ? row(callee, `ghost ${event}`, event === "call" ? words.next : words.returned) : nothing}
    </div>`;
  return panelCard(ui, "stack", html`<span class="depth">${depth}</span>`, body);
}
