// The lesson's sentences, with their marks drawn.

import type { Call, Role } from "#bindings";
import { formula } from "../../kit/formula";
import { html } from "../../kit/ui";
import { AFTER_ROLE, EDGE, inked, type Pegs } from "../../locales/marks";
import type { Context } from "../../tower/model";
import { PEG_COLORS } from "../../tower/source";
import { highlighted } from "../../trace/code";

const MARKED = /(\{.+?\}|\$.+?\$|\*.+?\*)/;

function marked(text: string, index: number): unknown {
  if (index % 2 === 0) return text;
  const inner = text.slice(1, -1);
  if (text.startsWith("{")) return html`<code>${highlighted(inner, PEG_COLORS)}</code>`;
  return text.startsWith("$") ? formula(inner) : html`<dfn>${inner}</dfn>`;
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
