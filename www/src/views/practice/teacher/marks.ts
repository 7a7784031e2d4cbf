// Each student's points, and the files that conflict.

import { button } from "../../../kit/controls";
import { csv } from "../../../kit/csv";
import { makeButton, makingNews } from "../../../kit/making";
import { headRow } from "../../../kit/table";
import { type Html, html, nothing } from "../../../kit/ui";
import type { Context } from "../../../tower/model";
import { kindName, studentName, taskName } from "../names";
import { POINTS } from "../state/activity";
import { Coding } from "../state/coding/coding";
import { type Conflict, type Handed, totalOf } from "../state/marking/pile";
import type { Practice } from "../state/practice";
import { tasksOf } from "../state/tasks";
import { programLink } from "./opening";

const PENDING = "…";

/** Those of a program open it. */
function points(context: Context<Practice>, result: Handed, index: number): unknown {
  const earned = result.outcomes[index]?.points ?? PENDING;
  const activity = result.activities[index];
  if (!(activity instanceof Coding) || !activity.isBegun) return earned;
  const label = `${earned}: ${context.strings.marking.openProgram(studentName(result), index + 1)}`;
  return programLink(context, result, index, { text: earned, label, kind: "program" });
}

function savedAt({ strings }: Context, { saved }: Handed): string {
  const time = new Date(saved);
  if (Number.isNaN(time.getTime())) return saved;
  return time.toLocaleString(strings.lang, { dateStyle: "medium", timeStyle: "medium" });
}

function conflict(context: Context<Practice>, one: Conflict): Html {
  const { marking } = context.state;
  const words = context.strings.marking;
  const { results, chosen } = one;
  const [student = ""] = results.map(({ student }) => student);
  const side = (result: Handed): Html => html`<li class=${chosen?.includes(result) ? "chosen" : ""}>
    <p><b>${totalOf(result) ?? PENDING}</b> =${result.outcomes.map((_, at) => html`${at ? "+" : ""}<span class="earned">${points(context, result, at)}</span>`)}</p>
    ${result.name ? html`<p>${result.name}</p>` : nothing}
    <p>${savedAt(context, result)}${results.every((other) => other === result || other.saved < result.saved) ? ` (${words.newest})` : ""}</p>
    <p class="muted path">${result.file}</p>
    ${button(context, {
      label: `${words.count}: ${result.file}`,
      text: words.count,
      pressed: chosen?.length === 1 && chosen[0] === result,
      press: () => marking.choose([one], () => [result]),
    })}
  </li>`;
  const all = {
    label: words.countAll,
    kind: "quiet",
    pressed: chosen?.length === results.length,
    press: () => marking.choose([one], (all) => all),
  };
  return html`<div class="conflict" role="group" aria-label=${student}>
    <div class="row"><h3>${student}</h3>${button(context, all)}</div>
    <ul>${results.map(side)}</ul>
  </div>`;
}

function conflicts(context: Context<Practice>): unknown {
  const { marking } = context.state;
  const { undecided, table } = marking;
  const words = context.strings.marking;
  if (table.conflicts.length === 0) return nothing;
  // Files under two names, or under none, may be those of two students.
  const resent = undecided.filter(({ results }) =>
    results.every(({ name }) => name && name === results[0]?.name),
  );
  const latest = {
    label: words.latest(resent.length),
    press: () => marking.choose(resent, (all) => all.slice(-1)),
  };
  return html`<details class="conflicts" open>
    <summary class=${undecided.length > 0 ? "waiting" : "muted"}>${undecided.length > 0 ? words.undecided(undecided.length) : words.decided(table.conflicts.length)}</summary>
    ${resent.length > 1 ? html`<div class="row">${button(context, latest)}</div>` : nothing}
    ${table.conflicts.map((one) => conflict(context, one))}
  </details>`;
}

export function marksPage(context: Context<Practice>): Html {
  const { strings } = context;
  const { marking } = context.state;
  const { assignment, counted } = marking.table;
  const words = strings.marking;
  const tasks = tasksOf(assignment?.tasks ?? "");
  const [who, total] = [
    [strings.homework.id, strings.homework.name],
    words.outOf(POINTS * tasks.length),
  ];
  const line = (result: Handed, note: string): (string | number)[] => [
    result.student,
    result.name,
    ...result.outcomes.map((outcome) => outcome?.points ?? ""),
    totalOf(result) ?? "",
    result.saved,
    result.file,
    note,
  ];
  const save = makeButton(context, marking.maker, {
    label: words.saveMarks,
    name: "hanoi-marks.csv",
    off: !marking.isMarked,
    make() {
      const heads = [
        ...who,
        ...tasks.map((task) => taskName(context, task)),
        total,
        words.saved,
        words.file,
        words.note,
      ];
      const waiting = marking.undecided.flatMap(({ results }) => results);
      const lines = [
        ...counted.map((each) => line(each, "")),
        ...waiting.map((each) => line(each, words.notChosen)),
      ];
      return new Blob([csv([heads, ...lines])], { type: "text/csv" });
    },
  });
  const row = (result: Handed): Html => html`<tr>
    <th scope="row">${result.student}</th><td class="words">${result.name}</td>
    ${tasks.map((_, at) => html`<td>${points(context, result, at)}</td>`)}
    <td><b>${totalOf(result) ?? PENDING}</b></td>
  </tr>`;
  const heads = [
    ...who,
    ...tasks.map(({ kind }, at) => `${at + 1}. ${kindName(context, kind)}`),
    total,
  ];
  const hasPrograms = tasks.some(({ kind }) => kind === "write" || kind === "fix");
  return html`${conflicts(context)}
    <div class="row">${save}${hasPrograms ? html`<span class="muted">${words.howToOpen}</span>` : nothing}</div>
    ${makingNews(context, marking.maker)}
    ${counted.length > 0 ? html`<div class="scrolls table" tabindex="0"><table class="points">${headRow(heads)}${counted.map(row)}</table></div>` : nothing}`;
}
