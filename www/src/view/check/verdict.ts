import { html, nothing } from "lit/html.js";
import { CircleAlert, CircleCheck, Lightbulb } from "lucide";
import type { Choice, Findings } from "#bindings";
import type { Player } from "../../model/player";
import { alternativeText, explanation, passes } from "../../strings/report";
import type { Context, Html } from "../full-context";
import { button, icon } from "../kit/controls";
import { showLine } from "./output";

interface Verdict {
  good: boolean;
  title: string;
  says: unknown[];
  cause?: string | undefined;
  actions?: unknown;
}

export function verdict({ good, title, says, cause, actions }: Verdict): Html {
  return html`<div class="card verdict ${good ? "good" : "bad"}">
    <div class="row"><h2>${icon(good ? CircleCheck : CircleAlert)}${title}</h2>${actions}</div>
    ${says.map((text) => html`<p>${text}</p>`)}
    ${cause ? html`<p class="cause">${icon(Lightbulb)}<span>${cause}</span></p>` : nothing}
  </div>`;
}

/** Buttons that seek to where a list first strays, and to where it breaks a rule. */
export function seekButtons(
  context: Context,
  { detour, illegal }: Findings,
  player: Player,
): unknown[] {
  const words = context.strings.check;
  const [strays, end] = [BigInt(detour?.number ?? 0), player.timeline.lastStep];
  const fits = strays > 0n && strays <= player.timeline.length;
  return [
    fits
      ? button(context, { label: words.toDetour, press: () => player.seekMove(strays) })
      : nothing,
    illegal && fits
      ? button(context, { label: words.toIllegal, press: () => player.seek(end) })
      : nothing,
  ];
}

export function verdictCard(
  context: Context,
  { findings, player }: { findings: Findings; player: Player },
): Html {
  const { model, strings } = context;
  const words = strings.check;
  const { says, cause } = explanation(findings, model.settings, strings);
  const take = (reading: Choice): unknown => {
    if (reading.choice === "total") return nothing;
    const { choice, ...correction } = reading;
    const press = (): void =>
      model.check.correct("counted" in correction ? { edges: correction.counted } : correction);
    return html`<button type="button" class="link" @click=${context.act(press)}>${words.readSo}</button>`;
  };
  const others = findings.alternatives.map(
    (other) => html`${alternativeText(other, findings, strings)} ${take(other.reading)}`,
  );
  const { illegal, detour, unreadable, total } = findings;
  const damaged = unreadable?.why === "damaged" ? unreadable.quote : undefined;
  const quote =
    illegal?.quote ?? damaged ?? (findings.verdict === "wrong-count" ? total : detour?.quote);
  const toLine =
    quote && !model.check.file
      ? button(context, {
          label: words.toLine(quote.line),
          press: (event) => showLine(event, quote.line),
        })
      : nothing;
  const tip =
    findings.verdict === "optimal" &&
    others.length === 0 &&
    (findings.disks > 20 && findings.moves > 0 ? words.countAlone : words.stillRefused);
  return verdict({
    good: passes(findings.verdict),
    title: words.verdicts[findings.verdict],
    says: [says.join(" "), ...others],
    cause: cause ?? (tip || undefined),
    actions: [toLine, seekButtons(context, findings, player)],
  });
}
