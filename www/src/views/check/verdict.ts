import { Play } from "lucide";
import { type Choice, type Findings, maxDisks, type Quote } from "#bindings";
import { button, linkButton } from "../../kit/controls";
import { type Html, html, nothing } from "../../kit/ui";
import { isRunnable, languageOf } from "../../languages";
import { JUDGED_DISKS } from "../../languages/run";
import { readingChoices, solutionsRow } from "../../tower/checking/choices";
import { alternativesOf, explanation, headline, passes, toneOf } from "../../tower/checking/report";
import { seekButtons, verdict } from "../../tower/checking/verdict";
import type { Context } from "../../tower/model";
import { showLine } from "./output";
import type { Check, Outcome } from "./state";

function telling(findings: Findings): Quote | undefined {
  const { illegal, unreadable, crash, verdict, total, detour } = findings;
  if (unreadable?.why === "damaged") return unreadable.quote;
  if (unreadable?.why === "unclear") return unreadable.quotes[0];
  return illegal?.quote ?? (verdict === "wrong-count" ? total : (detour ?? crash)?.quote);
}

function runButton(context: Context<Check>): unknown {
  const { model, strings } = context;
  const { text } = context.state;
  const language = languageOf(text);
  if (!language || !isRunnable(language)) return nothing;
  const press = (): void => model.runOwn(language, text);
  return button(context, { label: strings.check.runIt, icon: Play, kind: "primary", press });
}

function sizeQuestion(context: Context<Check>, { disks }: Findings): Html {
  const words = context.strings.check;
  const answer = (label: string, disks: number): Html =>
    button(context, { label, press: () => context.state.correct({ disks }) });
  return html`<div class="size-question">
    <p>${words.wasSize(disks)}</p>
    <div class="row">${answer(words.yes, disks)}${answer(words.noBut(disks + 1), disks + 1)}</div>
  </div>`;
}

export function verdictCard(context: Context<Check>, { findings, player }: Outcome): Html {
  const { model, state: check, strings } = context;
  const { settings } = model;
  const words = strings.check;
  const { says, cause } = explanation(findings, settings, strings);
  const take = ({ choice, ...correction }: Choice): void => {
    if ("pegs" in correction) model.set(correction);
    else check.correct("line" in correction ? { echoed: false } : correction);
  };
  const others = alternativesOf(findings, strings).map(
    ({ text, reading }) => html`${text} ${linkButton(context, words.readSo, () => take(reading))}`,
  );
  const quote = telling(findings);
  const toLine = ({ line }: Quote): Html =>
    button(context, { label: words.toLine(line), press: (event) => showLine(event, line) });
  const tone = toneOf(findings);
  const { disks, moves, size } = findings;
  const isRight = passes(findings.verdict) && findings.solutions.length === 1;
  const asksSize = isRight && size === "inferred" && disks < maxDisks(settings);
  const isSettled = isRight && findings.verdict === "optimal" && tone === "good" && !asksSize;
  const tip = disks > JUDGED_DISKS && moves > 0 ? words.countAlone : words.stillRefused;
  return verdict({
    tone,
    title: headline(findings, strings),
    says: [says.join(" "), ...others],
    cause: cause ?? (isSettled ? tip : undefined),
    actions: [
      findings.unreadable?.why === "source" ? runButton(context) : nothing,
      quote && !check.file ? toLine(quote) : nothing,
      seekButtons(context, findings, player),
    ],
    choices: [
      asksSize ? sizeQuestion(context, findings) : nothing,
      solutionsRow(context, findings, (solution) => check.correct({ solution })),
      readingChoices(context, findings, (reading) => check.correct({ reading })),
    ],
  });
}
