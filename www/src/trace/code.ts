import { guard } from "lit/directives/guard.js";
import { copyButton } from "../kit/copy";
import { type Html, html, nothing, type Ui } from "../kit/ui";
import type { Player } from "./player";
import type { Source } from "./source";
import type { Parameter } from "./trace";

const KEYWORDS = "def fn function class public static void int if return".split(" ");

export function highlighted(text: string, colors: Source["colors"]): unknown[] {
  const words = [...KEYWORDS, ...Object.keys(colors)].join("|");
  const stringOrWord = new RegExp(String.raw`("(?:\\.|[^"])*"|\b(?:${words})\b)`);
  return text.split(stringOrWord).map((part, index) => {
    if (index % 2 === 0 || part.startsWith('"')) return part;
    return html`<span class=${colors[part] ?? "keyword"}>${part}</span>`;
  });
}

/** The running call's arguments. Before the first call, their names alone. */
export function values(player: Player, source: Source): Html {
  const running = player.seen.moment.frames.at(-1);
  const frame = running ?? player.trace.treeAt(0n, 0, 1)[0]?.frame;
  const shown = ({ name, value, color }: Parameter): Html =>
    html`<span class=${color ?? ""}>${name} = <b>${running ? value : "–"}</b></span>`;
  return html`<p class="values">${frame ? source.parameters(frame).map(shown) : "\u00a0"}</p>`;
}

/** The running line, and the one where its caller waits. */
export function activeLines(player: Player, source: Source): { running: number; waiting: number } {
  const { moment, racing } = player.seen;
  const top = moment.frames.at(-1);
  return {
    running: racing ? 0 : source.running(moment),
    waiting: top ? source.lineOf(moment.frames.at(-2), top.site) : 0,
  };
}

interface Marks {
  running: number;
  waiting?: number;
  event?: string;
}

export const marksOf = (player: Player, source: Source): Marks => ({
  ...activeLines(player, source),
  event: player.moment.event,
});

export function lineState({ running, waiting, event = "" }: Marks, number: number): string {
  if (number === running) return `running ${event}`;
  return number === waiting ? "waiting" : "";
}

/** A line that is too long goes on under itself, further in. */
export function codeLine(number: number, state: string, text: string, content: unknown): Html {
  const code = html`<code .style=${`--indent: ${text.search(/\S|$/)}`}>${text ? content : "\n"}</code>`;
  return html`<div class="line ${state}" data-number=${number} aria-current=${state.startsWith("running") ? "step" : nothing}>${code}</div>`;
}

function codeLines(marks: Marks, source: Source, around = Infinity) {
  const { running } = marks;
  const line = (text: string, number: number): Html => {
    const content = guard([text, source.colors], () => highlighted(text, source.colors));
    return codeLine(number, lineState(marks, number), text, content);
  };
  const first = Math.max(0, running - 1 - around);
  const rows = source.lines
    .slice(first, first + 2 * around + 1)
    .map((text, index) => line(text, first + index + 1));
  return { rows, running };
}

const widthOf = ({ lines }: Source): string =>
  `--longest: ${Math.max(...lines.map((text) => text.length))}`;

/** A program that has not run. */
export function plainListing({ strings }: Ui, source: Source): Html {
  return html`<div class="card code" part="code" role="group" aria-label=${strings.panels.code} .style=${widthOf(source)}>
    <p class="values">\u00a0</p><div class="listing wraps">${codeLines({ running: 0 }, source).rows}</div>
  </div>`;
}

/** `tools` go above the code, and `note` below it. */
export function codePanel(
  ui: Ui,
  player: Player,
  source: Source,
  { tools, note }: { tools: unknown; note: unknown },
): Html {
  const { lines } = source;
  const { rows, running } = codeLines(marksOf(player, source), source);
  const copy = copyButton(ui, () => `${lines.join("\n")}\n`, "quiet");
  return html`<div class="card code copy-scope" part="code" role="group" aria-label=${ui.strings.panels.code} .style=${widthOf(source)}>
    ${ui.figure ? nothing : html`<header>${tools}${copy}</header>`}
    ${values(player, source)}
    <hanoi-follower class="listing wraps copyable scrolls" tabindex=${ui.figure ? nothing : 0} .target=${running}>${rows}</hanoi-follower>
    ${note}
  </div>`;
}

const EXCERPT_LINES = 3;

/** A line among its neighbours, for a screen on which the whole program is out of sight. */
export function excerptAt(marks: Marks, source: Source, moment: unknown = marks.running): Html {
  return html`<hanoi-follower class="excerpt wraps" aria-hidden="true" .target=${moment}>${codeLines(marks, source, EXCERPT_LINES).rows}</hanoi-follower>`;
}

export const codeExcerpt = (player: Player, source: Source): Html =>
  excerptAt(marksOf(player, source), source, player.step);
