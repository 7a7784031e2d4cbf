import { html, nothing } from "lit/html.js";
import { roleOf } from "../../model/listing/source";
import type { Player } from "../../model/player";
import { gameOf } from "../../model/puzzle";
import { CODE_LANGUAGES } from "../../model/settings";
import type { Parameter } from "../../model/timeline";
import type { Context, Html } from "../context";
import { select } from "../kit/controls";
import { copyButton } from "../kit/save";
import { recurrenceOf } from "../recurrence";
import { sourceOf } from "./calls";

const WORDS = /("(?:\\.|[^"])*"|\b(?:src|via\d?|dst|def|fn|function|void|if|return)\b)/;

export function highlighted(text: string): unknown[] {
  return text.split(WORDS).map((part, index) => {
    if (index % 2 === 0 || part.startsWith('"')) return part;
    return html`<span class=${roleOf(part) ?? "keyword"}>${part}</span>`;
  });
}

/** The running call's arguments. Before the first call, their names alone. */
export function values(context: Context, player: Player): Html {
  const { timeline, moment } = player.seen;
  const running = moment.frames.at(-1);
  const frame = running ?? timeline.treeAt(0n, 0, 1)[0]?.frame;
  const shown = ({ name, value, role }: Parameter): Html =>
    html`<span class=${role ?? ""}>${name} = <b>${running ? value : "–"}</b></span>`;
  return html`<p class="values">${frame ? sourceOf(context, timeline).parameters(frame).map(shown) : "\u00a0"}</p>`;
}

export function languageChoice(context: Context): Html {
  const { model, strings } = context;
  return select(context, {
    label: strings.options.code,
    hideLabel: true,
    options: CODE_LANGUAGES,
    value: model.settings.code,
    name: (code) => strings.codeLanguages[code],
    choose: (code) => model.set({ code }),
  });
}

/** The running line, and the one where its caller waits. */
export function activeLines(
  context: Context,
  player: Player,
): { running: number; waiting: number } {
  const { timeline, moment, racing } = player.seen;
  const source = sourceOf(context, timeline);
  const top = moment.frames.at(-1);
  return {
    running: racing ? 0 : source.running(moment),
    waiting: top ? source.lineOf(moment.frames.at(-2), top.site) : 0,
  };
}

function listingLines(context: Context, player: Player, lines: string[]): Html {
  const { running, waiting } = activeLines(context, player);
  const line = (text: string, index: number): Html => {
    const runs = index + 1 === running;
    const state = runs ? `running ${player.moment.event}` : index + 1 === waiting ? "waiting" : "";
    return html`<div class="line ${state}" data-number=${index + 1} aria-current=${runs ? "step" : nothing}><code>${text ? highlighted(text) : "\n"}</code></div>`;
  };
  const longest = Math.max(...lines.map((text) => text.length));
  return html`<hanoi-follower class="listing copyable scrolls" tabindex="0" .style=${`--longest: ${longest}`} .target=${running}>${lines.map(line)}</hanoi-follower>`;
}

export function codePanel(context: Context, player: Player): Html {
  const { lines } = sourceOf(context, player.timeline);
  const { puzzle } = player.timeline;
  const text = (): string => lines.map((line) => `${line}\n`).join("");
  const recurrence = html`<p class="recurrence">${recurrenceOf(puzzle).map((part) => html`<span>${part}</span>`)}</p>`;
  return html`<div class="card code copy-scope" part="code" role="group" aria-label=${context.strings.panels.code}>
    <header>${languageChoice(context)}${copyButton(context, "code", text, "quiet")}</header>
    ${values(context, player)}${listingLines(context, player, lines)}
    ${gameOf(puzzle) === "classic" ? nothing : recurrence}
  </div>`;
}
