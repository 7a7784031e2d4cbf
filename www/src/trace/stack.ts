import { panelCard, walkButtons } from "../kit/controls";
import type { Rows } from "../kit/rows";
import { type Html, html, nothing, type Ui } from "../kit/ui";
import type { Player } from "./player";
import { callHtml, callText, fitted, initials, type Source } from "./source";
import type { Frame } from "./trace";

/** The width of what a row says after its call. */
const SAYS_EMS = 7.2;
/** A figure makes room for this many. */
const MOST_FIXED_ROWS = 8;

/** The arguments that are names: those with a colour, and a recorded run's words. */
const namesIn = (source: Source, frame: Frame): string[] =>
  source
    .parameters(frame)
    .flatMap(({ value, color }) => (color || /^\p{L}/u.test(value) ? value : []));

/** In ems, in a fixed-width font. Hangul and its kin are square. */
const widthOf = (code: string): number =>
  0.61 * code.length + 0.4 * (code.match(/[\u1100-\uffff]/g)?.length ?? 0);

/** A call whose names can give way to initials, and the width of each form. */
function fittedCall(source: Source, frame: Frame, outermost = frame) {
  const own = namesIn(source, frame);
  // The outermost call's names keep initials alike in every row. One name alone has no others.
  const names = own.length > 1 ? [...new Set([...own, ...namesIn(source, outermost)])] : [];
  const short = initials(names);
  const shortOf = (value: string): string => short[names.indexOf(value)] ?? value;
  const text = callText(source, frame);
  const least = widthOf(text) - widthOf(own.join("")) + widthOf(own.map(shortOf).join(""));
  return {
    text,
    code: callHtml(source, frame, (value) => fitted(value, shortOf(value))),
    whole: widthOf(text) + SAYS_EMS,
    least,
  };
}

export function stackPanel(ui: Ui, player: Player, source: Source): Html {
  const { strings, act } = ui;
  const words = strings.stack;
  const { moment, step, racing } = player.seen;
  const { frames, event, callee } = moment;
  // A question holds its run where it is.
  const isHeld = player.pace.until !== undefined;
  // The main program is put as briefly as the call under it.
  const mainEms = (): number => (frames[0] ? fittedCall(source, frames[0]).whole : 0);
  const row = (frame: Frame | undefined, state: string, says: string, briefly = says): Html => {
    const call = frame && fittedCall(source, frame, frames[0]);
    return html`<button
      type="button"
      class="frame-row ${state}"
      title="${call?.text ?? "main"} ${says}"
      .style=${`--ems: ${call?.whole ?? mainEms()}; --least: ${call?.least ?? 1}`}
      tabindex=${state === "active" ? 0 : -1}
      aria-current=${state === "active" ? "step" : nothing}
      aria-disabled=${isHeld}
      @click=${act(() => isHeld || player.seek(frame?.firstStep ?? 0n))}
    >${call?.code ?? html`<code>main</code>`}<span>${fitted(says, briefly)}</span></button>`;
  };
  const top = frames.at(-1);
  const idle = event === "enter" ? words.ready : words.finished;
  const isBusy = top || callee || event === "line" || event === "move";
  const doing = racing ? words.running : isBusy ? words[event] : idle;
  const count = BigInt(frames.length + (callee ? 2 : 1));
  const calls: Rows = {
    count,
    row(index) {
      // Each frame is made by the one before it, and the first by the main program.
      const [caller, frame] = [frames[Number(index) - 1], frames[Number(index)]];
      const line = frame ? source.lineOf(caller, frame.site) : 0;
      if (frame) return row(caller, "", words.waits(line), words.atLine(line));
      if (Number(index) === frames.length)
        return row(top, "active", doing, doing === words.move ? words.moves : doing);
      return row(callee, `ghost ${event}`, event === "call" ? words.next : words.returned);
    },
    follow: count,
    key: String(step),
    isFixed: ui.figure,
    above: (count) => html`<p class="above">↑ ${strings.tree.above(count)}</p>`,
  };
  const depth = words.depth(frames.length, player.trace.greatestDepth);
  const rows = Math.min(player.trace.greatestDepth + 1, MOST_FIXED_ROWS);
  const body = html`<hanoi-rows class="frames" tabindex=${ui.figure ? nothing : 0} .style=${`--rows: ${rows}`} .content=${calls} @keydown=${walkButtons}></hanoi-rows>`;
  return panelCard(ui, "stack", html`<span class="depth">${depth}</span>`, body);
}
