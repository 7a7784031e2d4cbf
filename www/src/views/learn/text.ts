// The lesson's sentences, with their marks drawn.

import type { Call, Role } from "#bindings";
import { formula } from "../../kit/formula";
import { type Html, html } from "../../kit/ui";
import { AFTER_ROLE, EDGE, inked, type Pegs } from "../../locales/marks";
import type { Context } from "../../tower/model";
import { PEG_COLORS } from "../../tower/source";
import { highlighted } from "../../trace/code";

/** A mark, and whatever is written onto its end, as a Korean particle is. */
const MARKED = /(\{.+?\}|\$.+?\$|\*.+?\*)([^\s{$*]*)/;

function drawn(mark: string): Html {
  const inner = mark.slice(1, -1);
  if (mark.startsWith("{")) return html`<code>${highlighted(inner, PEG_COLORS)}</code>`;
  return mark.startsWith("$") ? formula(inner) : html`<dfn>${inner}</dfn>`;
}

function marked(text: string, index: number, all: string[]): unknown {
  if (index % 3 === 1) return html`<span class="unbroken">${drawn(text)}${all[index + 1]}</span>`;
  return index % 3 === 0 ? text : "";
}

export function rich(text: string): unknown[] {
  return text.split(EDGE).map((part, index) => {
    if (index % 2 === 0) return part.split(MARKED).map(marked);
    const [role, words] = part.split(AFTER_ROLE);
    return html`<b class=${role ?? ""}>${words}</b>`;
  });
}

export type Job = Pick<Call, Role>;

export const WHOLE_JOB: Job = { from: 0, via: 1, to: 2 };

export function pegsOf({ model, strings }: Context, job = WHOLE_JOB): Pegs {
  const name = (role: Role): string => inked(role, strings.learn.peg(model.names[job[role]] ?? ""));
  return { from: name("from"), via: name("via"), to: name("to") };
}
