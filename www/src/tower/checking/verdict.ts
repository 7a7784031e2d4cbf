import { CircleAlert, CircleCheck, CircleHelp, Lightbulb } from "lucide";
import type { Findings } from "#bindings";
import { button, icon } from "../../kit/controls";
import { type Html, html, nothing } from "../../kit/ui";
import type { Context } from "../model";
import type { TowerPlayer } from "../player";
import type { Tone } from "./report";

interface Verdict {
  tone: Tone;
  title: string;
  says: unknown[];
  cause?: string | undefined;
  actions?: unknown;
  /** What the user is asked to choose. */
  choices?: unknown;
}

const SIGNS = { good: CircleCheck, doubtful: CircleHelp, bad: CircleAlert };

export function verdict({ tone, title, says, cause, actions, choices }: Verdict): Html {
  return html`<div class="card verdict ${tone}">
    <div class="row"><h2>${icon(SIGNS[tone])}${title}</h2>${actions}</div>
    ${says.filter(Boolean).map((text) => html`<p>${text}</p>`)}
    ${cause ? html`<p class="cause">${icon(Lightbulb)}<span>${cause}</span></p>` : nothing}
    ${choices}
  </div>`;
}

/** Buttons that seek to where a list first strays, and to where it breaks a rule. */
export function seekButtons(
  context: Context,
  { detour, illegal }: Findings,
  player: TowerPlayer,
): unknown[] {
  const words = context.strings.check;
  const [strays, end] = [BigInt(detour?.number ?? 0), player.trace.lastStep];
  const fits = strays > 0n && strays <= player.trace.length;
  return [
    fits
      ? button(context, { label: words.toDetour, press: () => player.seekMove(strays) })
      : nothing,
    illegal && fits
      ? button(context, { label: words.toIllegal, press: () => player.seek(end) })
      : nothing,
  ];
}
