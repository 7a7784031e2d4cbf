import { html, nothing } from "lit/html.js";
import { type CodeLine, inOrder, markOfSite, PARAMETERS, runningMark } from "../../model/listing";
import type { Player } from "../../model/player";
import { CODE_LANGUAGES } from "../../model/settings";
import type { Role } from "../board-scene";
import type { Context, Html } from "../context";
import { select } from "../kit/controls";
import { copyButton } from "../kit/save";
import { listingOf, ROLES } from "./calls";

const ROLE_OF: Record<string, Role> = { src: "from", via: "via", dst: "to" };
const WORDS = /("(?:\\.|[^"])*"|\b(?:src|via|dst|def|fn|function|void|if|return)\b)/;

export function highlighted(text: string): unknown[] {
  return text.split(WORDS).map((part, index) => {
    if (index % 2 === 0 || part.startsWith('"')) return part;
    return html`<span class=${ROLE_OF[part] ?? "keyword"}>${part}</span>`;
  });
}

function values({ model }: Context, player: Player): Html {
  const { order, names } = model.settings;
  const call = player.seen.moment.frames.at(-1)?.call;
  const value = (role: Role): Html =>
    html`<span class=${role}>${PARAMETERS[role]} = <b>${call ? names[call[role]] : "–"}</b></span>`;
  return html`<p class="values">
    <span>n = <b>${call?.disks ?? "–"}</b></span>${inOrder<Role>(order, ROLES).map(value)}
  </p>`;
}

export function codePanel(context: Context, player: Player): Html {
  const { model, strings } = context;
  const lines = listingOf(context, player);
  const { moment, racing } = player.seen;
  const { frames, event } = moment;
  const running = racing ? undefined : runningMark(moment);
  const top = frames.at(-1);
  const waiting = top && markOfSite(frames.at(-2), top.site);
  const line = ({ text, mark }: CodeLine): Html => {
    const state = mark && (mark === running ? `running ${event}` : mark === waiting && "waiting");
    return html`<div class="line ${state || ""}" aria-current=${mark && mark === running ? "step" : nothing}><code>${text ? highlighted(text) : "\n"}</code></div>`;
  };
  const language = select(context, {
    label: strings.options.code,
    hideLabel: true,
    options: CODE_LANGUAGES,
    value: model.settings.code,
    name: (code) => strings.codeLanguages[code],
    choose: (code) => model.set({ code }),
  });
  const source = (): string => lines.map(({ text }) => `${text}\n`).join("");
  const longest = Math.max(...lines.map(({ text }) => text.length));
  return html`<div class="card code copy-scope" part="code" role="group" aria-label=${strings.panels.code}>
    <header>${language}${copyButton(context, "code", source, "quiet")}</header>
    ${values(context, player)}
    <hanoi-follower class="listing copyable scrolls" tabindex="0" .style=${`--longest: ${longest}`} .target=${running}>${lines.map(line)}</hanoi-follower>
  </div>`;
}
