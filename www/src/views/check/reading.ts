// How the text was read, and the means to correct that.

import { type Findings, maxDisks, type Quote } from "#bindings";
import { button } from "../../kit/controls";
import { stepper } from "../../kit/field";
import { range } from "../../kit/numbers";
import { type Html, html, nothing } from "../../kit/ui";
import { gameChoice, graphToggle, pegSegments } from "../../tower/choices";
import type { Context } from "../../tower/model";
import type { Check } from "./state";

function corrections(context: Context<Check>, findings: Findings): Html {
  const { model, state: check, strings } = context;
  const { settings } = model;
  const names = model.names.map((name, peg) => findings.names[peg] ?? name);
  const end = (name: "from" | "to"): Html =>
    pegSegments(context, names, {
      label: strings.options[name],
      options: range(0, settings.pegs - 1),
      value: findings[name],
      choose: (peg) => check.correct({ [name]: peg }),
    });
  const field = { name: "n", label: strings.options.disks, value: findings.disks };
  const disks = stepper(context, field, [0, maxDisks(settings)], (disks) =>
    check.correct({ disks }),
  );
  // A size that is given is that of the last solution.
  const isLast = findings.solution === findings.solutions.length - 1;
  return html`${isLast ? disks : nothing}${end("from")}${end("to")}`;
}

function skipped({ strings }: Context<Check>, findings: Findings): unknown {
  const { skipped, skippedCount, solutions, total, readings } = findings;
  if (readings.length > 0) return nothing;
  const moves = solutions.reduce((sum, solution) => sum + solution.moves, 0);
  const counts = strings.check.counts(strings.grouped(moves), strings.grouped(skippedCount));
  if (skippedCount === 0) return html`<p class="muted">${counts}</p>`;
  const row = ({ line, text }: Quote): Html => html`<p>
    <span class="muted">${strings.check.line(line)}:</span> <code>${text}</code>
    <span class="muted">${line === total?.line ? strings.check.isTotal : ""}</span>
  </p>`;
  const more = skippedCount - skipped.length;
  return html`<details class="skipped" ?open=${skippedCount <= 3}>
    <summary class="muted">${counts}</summary>
    <div class="scrolls" tabindex="0">
      ${skipped.map(row)}
      ${more > 0 ? html`<p class="muted">${strings.andMore(more)}</p>` : nothing}
    </div>
  </details>`;
}

export function readingCard(context: Context<Check>): Html {
  const check = context.state;
  const words = context.strings.check;
  const findings = check.result?.findings;
  const isCorrected = Object.keys(check.corrections).some((name) => name !== "solution");
  const undo = button(context, {
    label: words.infer,
    kind: "quiet",
    press: () => check.correct({}, true),
  });
  return html`<div class="card padded reading">
    <div class="row"><h2>${words.reading}</h2>${isCorrected ? undo : nothing}</div>
    <div class="row">${findings && !findings.unreadable ? corrections(context, findings) : nothing}
      ${gameChoice(context)}${findings?.moves ? graphToggle(context) : nothing}</div>
    ${findings ? skipped(context, findings) : html`<p class="muted">${words.inferred}</p>`}
  </div>`;
}
