// What a report leaves to the user: which solution to replay, and which way to read the text.

import { Check, X } from "lucide";
import type { Candidate, Findings } from "#bindings";
import { button } from "../../kit/controls";
import { type Html, html, nothing } from "../../kit/ui";
import type { Context } from "../model";
import { passes } from "./report";

type Choose = (index: number) => unknown;

export function solutionsRow(context: Context, findings: Findings, choose: Choose): unknown {
  const words = context.strings.check;
  const solution = ({ verdict, disks }: Findings["solutions"][number], index: number): Html =>
    button(context, {
      label: `${words.solution(disks)}: ${words.verdicts[verdict]}`,
      text: words.solution(disks),
      icon: passes(verdict) ? Check : X,
      kind: passes(verdict) ? "passed" : "failed",
      pressed: index === findings.solution,
      press: () => choose(index),
    });
  if (findings.solutions.length < 2) return nothing;
  return html`<div class="row solutions" role="group" aria-label=${words.solutions}>
    ${findings.solutions.map(solution)}
  </div>`;
}

/** A preview shows moves and no verdict, lest a reading be chosen for that. */
export function readingChoices(context: Context, { readings }: Findings, choose: Choose): unknown {
  const { strings } = context;
  const words = strings.check;
  const reading = ({ id, description, moves, preview }: Candidate): Html =>
    html`<button type="button" class="button" @click=${context.act(() => choose(id))}>
      <b>${words.described(description)}</b>
      <span class="routes">
        <span>${words.moveCount(strings.grouped(moves))}:</span>
        ${preview.map(([from, to]) => html`<code>${from}→${to}</code> `)}${moves > preview.length ? "…" : ""}
      </span>
    </button>`;
  if (readings.length === 0) return nothing;
  return html`<div class="readings" role="group" aria-label=${words.readings}>
    ${readings.map(reading)}
  </div>`;
}
