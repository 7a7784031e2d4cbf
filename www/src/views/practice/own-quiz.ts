// Questions on the teacher's program, beside its listing and as much of its run as has happened.

import { button, notice } from "../../kit/controls";
import { type Html, html, nothing, still } from "../../kit/ui";
import { engineTrouble } from "../../languages/engines";
import type { Context } from "../../tower/model";
import { codePanel } from "../../trace/code";
import { questionCard } from "../../trace/question";
import { follows } from "../../trace/transport";
import { valuesPanel } from "../../trace/values/panel";
import { type OwnQuiz, Unfinished } from "./state/own-quiz";
import type { Background } from "./state/runs";

export function runTrouble(context: Context, background: Background): unknown {
  const { strings } = context;
  const { trouble } = background;
  if (!trouble) return nothing;
  const why =
    trouble instanceof Unfinished
      ? strings.homework.ownUnfinished
      : engineTrouble(strings, trouble);
  const again = button(context, { label: strings.tryAgain, press: () => background.cancel() });
  return html`${notice(why, "bad")}<div class="row">${again}</div>`;
}

export function ownQuizView(
  context: Context,
  { run, program }: OwnQuiz,
  tracing: Background,
): Html {
  const { strings } = context;
  if (!run)
    return html`<div class="card padded" role="status">${tracing.trouble ? runTrouble(context, tracing) : strings.code.running}</div>`;
  const { inspection, prediction } = run;
  const { player, source } = inspection;
  const input = program.input.trim();
  const note = input
    ? html`<p class="given-input"><span class="muted">${strings.program.input}</span><code>${input}</code></p>`
    : nothing;
  return html`<div class="workbench own-quiz asking">
    <div class="results">${follows(context, player, () => codePanel(context, player, source, { tools: nothing, note }))}${valuesPanel(context, inspection)}</div>
    <div class="inputs">${still(context, 0, () => questionCard(context, prediction))}</div>
  </div>`;
}
