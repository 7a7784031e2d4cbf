// What to speak of in the next lecture.

import { headRow } from "../../../kit/table";
import { type Html, html, nothing } from "../../../kit/ui";
import type { Context } from "../../../tower/model";
import { taskName } from "../names";
import type { Misconception } from "../state/activity";
import { Coding } from "../state/coding/coding";
import { summaryOf, type Tally } from "../state/marking/summary";
import type { Practice } from "../state/practice";
import { tasksOf } from "../state/tasks";
import { programLink } from "./opening";

export function summaryPage(context: Context<Practice>): Html {
  const { marking } = context.state;
  const words = context.strings.marking;
  const { assignment, counted } = marking.table;
  if (!marking.isMarked || counted.length === 0)
    return html`<p class="attached muted">${words.noSummary}</p>`;
  const tasks = tasksOf(assignment?.tasks ?? "").map(
    (task, at) => `${at + 1}. ${taskName(context, task)}`,
  );
  const example = (task: number, is: Misconception): unknown => {
    const result = counted.find(({ outcomes }) => outcomes[task]?.findings[0]?.is === is);
    if (!(result?.activities[task] instanceof Coding)) return nothing;
    return programLink(context, result, task, { text: words.example });
  };
  const row = ({ task, kind, right, wrong, unanswered, commonest, times }: Tally): Html => html`<tr>
    <th scope="row">
      ${kind ? words.questions[kind] : tasks[task]}
      <span class="muted">${[kind && tasks[task], unanswered > 0 && words.unanswered(unanswered)].filter(Boolean).join(" · ")}</span>
    </th>
    <td>
      ${words.wrongOf(wrong, wrong + right)}
      <span class="share" aria-hidden="true"><i .style=${`width: ${(100 * wrong) / (wrong + right || 1)}%`}></i></span>
    </td>
    <td class="words">${commonest.map((each) => html`<span>${words.misconceptions[each]} (${times}) ${example(task, each)}</span>`)}</td>
  </tr>`;
  return html`<table class="lecture">${headRow([words.question, words.wrong, words.commonest])}${summaryOf(counted).map(row)}</table>
    <p class="muted">${words.aboutSummary}</p>`;
}
