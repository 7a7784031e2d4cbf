import { html, nothing } from "lit/html.js";
import { CircleAlert, CircleCheck, CircleHelp, Lightbulb, Play } from "lucide";
import { type Choice, type Findings, maxDisks, type Quote } from "#bindings";
import { languageOf } from "../../model/code/starters";
import type { Player } from "../../model/player";
import {
  alternativeText,
  explanation,
  headline,
  passes,
  type Tone,
  toneOf,
} from "../../strings/report";
import type { Context, Html } from "../full-context";
import { button, icon } from "../kit/controls";
import { readingChoices, solutionsRow } from "./choices";
import { showLine } from "./output";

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
    ${says.map((text) => html`<p>${text}</p>`)}
    ${cause ? html`<p class="cause">${icon(Lightbulb)}<span>${cause}</span></p>` : nothing}
    ${choices}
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

function telling({
  illegal,
  unreadable,
  crash,
  verdict,
  total,
  detour,
}: Findings): Quote | undefined {
  if (unreadable?.why === "damaged") return unreadable.quote;
  if (unreadable?.why === "unclear") return unreadable.quotes[0];
  return illegal?.quote ?? (verdict === "wrong-count" ? total : (detour ?? crash)?.quote);
}

function runButton(context: Context): unknown {
  const { model, strings } = context;
  const { text } = model.check;
  const language = languageOf(text);
  if (!language || language === "compiled") return nothing;
  const press = (): void => {
    model.set({ view: "code" });
    model.code.choose(language);
    model.code.replace(text);
    model.code.run();
  };
  return button(context, { label: strings.check.runIt, icon: Play, kind: "primary", press });
}

function sizeQuestion(context: Context, { disks }: Findings): Html {
  const { model, strings } = context;
  const words = strings.check;
  const answer = (label: string, disks: number): Html =>
    button(context, { label, press: () => model.check.correct({ disks }) });
  return html`<div class="size-question">
    <p>${words.wasSize(disks)}</p>
    <div class="row">${answer(words.yes, disks)}${answer(words.noBut(disks + 1), disks + 1)}</div>
  </div>`;
}

export function verdictCard(
  context: Context,
  { findings, player }: { findings: Findings; player: Player },
): Html {
  const { model, strings } = context;
  const { check, settings } = model;
  const words = strings.check;
  const { says, cause } = explanation(findings, settings, strings);
  const take = ({ choice, ...correction }: Choice): void => {
    if ("pegs" in correction) model.set(correction);
    else check.correct("line" in correction ? { echoed: false } : correction);
  };
  const others = findings.alternatives.map(
    (other) => html`${alternativeText(other, findings, strings)}
      <button type="button" class="link" @click=${context.act(() => take(other.reading))}>${words.readSo}</button>`,
  );
  const quote = telling(findings);
  const toLine =
    quote && !check.file
      ? button(context, {
          label: words.toLine(quote.line),
          press: (event) => showLine(event, quote.line),
        })
      : nothing;
  const tone = toneOf(findings);
  const asksSize =
    passes(findings.verdict) &&
    findings.size === "inferred" &&
    findings.solutions.length === 1 &&
    findings.disks < maxDisks(settings);
  const tip =
    findings.verdict === "optimal" &&
    tone === "good" &&
    !asksSize &&
    findings.solutions.length === 1 &&
    (findings.disks > 20 && findings.moves > 0 ? words.countAlone : words.stillRefused);
  return verdict({
    tone,
    title: headline(findings, strings),
    says: [says.join(" "), ...others],
    cause: cause ?? (tip || undefined),
    actions: [
      findings.unreadable?.why === "source" ? runButton(context) : nothing,
      toLine,
      seekButtons(context, findings, player),
    ],
    choices: [
      asksSize ? sizeQuestion(context, findings) : nothing,
      solutionsRow(context, findings, (solution) => check.correct({ solution })),
      readingChoices(context, findings, (reading) => check.correct({ reading })),
    ],
  });
}
