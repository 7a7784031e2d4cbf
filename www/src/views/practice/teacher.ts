// The teacher's side of a homework: setting it, and marking a class's files.

import { Download, Eraser, Plus, X } from "lucide";
import { button, labelled, notice, select } from "../../kit/controls";
import { copyButton } from "../../kit/copy";
import { csv } from "../../kit/csv";
import { field } from "../../kit/field";
import { download, fileButton, onDroppedFiles } from "../../kit/files";
import { makeButton, makingNews } from "../../kit/making";
import { sum } from "../../kit/numbers";
import { shortText } from "../../kit/readers";
import { bodyRow, headRow } from "../../kit/table";
import { type Html, html, nothing } from "../../kit/ui";
import type { Context } from "../../tower/model";
import { fileName, taskName } from "./homework";
import { sizeStepper } from "./puzzle";
import { POINTS } from "./state/answers";
import type { Refused } from "./state/marking";
import type { Practice } from "./state/practice";
import { MOST_TASKS, TASK_KINDS, type Task, tasksOf, writeTasks } from "./state/tasks";

function setting(context: Context<Practice>): Html {
  const { strings } = context;
  const { marking, maker, model } = context.state;
  const { tasks, title } = marking;
  const words = strings.homework;
  const row = (task: Task, index: number): Html => html`<div class="row">
    ${select(context, {
      label: words.task(index + 1),
      options: TASK_KINDS,
      value: task.kind,
      name: (kind) => strings.practice.activities[kind],
      choose: (kind) => marking.setTask(index, { ...task, kind }),
    })}
    ${sizeStepper(context, task.disks, (disks) => marking.setTask(index, { ...task, disks }), `task${index + 1}`)}
    ${button(context, { label: words.remove(index + 1), text: "", icon: X, kind: "quiet", off: tasks.length === 1, press: () => marking.setTask(index) })}
  </div>`;
  const assigned = { view: "practice", homework: title, tasks: writeTasks(tasks) } as const;
  const link = context.linkTo(assigned);
  const isPublic = link && !link.isLocal;
  const page = {
    label: words.saveForStudents,
    name: `${fileName(title)}.html`,
    make: () => maker.page(assigned),
  };
  const add = (): void => marking.setTask(tasks.length, { kind: "play", disks: 3 });
  const name = field(context, {
    name: "homework",
    label: words.titleField,
    value: title,
    width: 24,
    words: true,
    read: shortText,
    accept: (title) => marking.setTitle(title),
  });
  return html`<div class="card padded copy-scope">
    <h2>${words.set}</h2>
    ${labelled(words.titleField, name)}
    ${tasks.map(row)}
    <div class="row">${button(context, { label: words.add, icon: Plus, off: tasks.length === MOST_TASKS, press: add })}</div>
    ${link ? html`<textarea class="copyable" readonly rows="3" aria-label=${words.link} .value=${link.url}></textarea>` : nothing}
    <div class="row">
      ${link ? copyButton(context, () => link.url, isPublic ? "primary" : "") : nothing}
      ${makeButton(context, maker, page)}
      ${button(context, { label: words.preview, press: () => model.set(assigned) })}
    </div>
    ${isPublic ? nothing : notice(words.local, "")}${makingNews(context, maker)}
    <p class="muted">${words.notAnExam}</p>
  </div>`;
}

function marks(context: Context<Practice>): Html {
  const { strings } = context;
  const { marking } = context.state;
  const { assignment, marks, refused } = marking.table;
  const words = strings.homework;
  const tasks = tasksOf(assignment?.tasks ?? "");
  const heads = [
    words.name,
    ...tasks.map((task) => taskName(context, task)),
    words.outOf(POINTS * tasks.length),
  ];
  const rows = marks.map(({ student, points }) => [student, ...points, sum(points)]);
  const save = (): void => {
    const whole = marks.map(({ file, saved }, index) => [...(rows[index] ?? []), saved, file]);
    download("hanoi-marks.csv", csv([[...heads, words.saved, words.file], ...whole]), "text/csv");
  };
  const table = html`<div class="scrolls" tabindex="0"><table>
    <caption>${assignment?.title}</caption>
    ${headRow(heads)}
    ${rows.map(([student, ...points]) => bodyRow(student, points))}
  </table></div>`;
  const refusal = ({ file, why, instead }: Refused): Html =>
    html`<li class=${why === "duplicate" ? "muted" : ""}>${file}: ${words.refused[why]}${instead}</li>`;
  const isEmpty = marks.length + refused.length === 0;
  return html`<div class="card padded marks">
    <h2>${words.mark}</h2>
    <div class="row">
      ${fileButton(context, words.openFiles, (files) => marking.add(files), true)}
      ${button(context, { label: "CSV", icon: Download, off: marks.length === 0, press: save })}
      ${button(context, { label: strings.check.clear, icon: Eraser, off: isEmpty, press: () => marking.clear() })}
    </div>
    <div role="status">
      ${isEmpty ? nothing : html`<p>${words.marked(marks.length, refused.length)}</p>`}
      <ul class="problems">${refused.map(refusal)}</ul>
    </div>
    ${marks.length > 0 ? table : html`<p class="attached muted">${words.drop}</p>`}
  </div>`;
}

export function teacher(context: Context<Practice>): Html {
  const drop = onDroppedFiles(context, (files) => context.state.marking.add(files));
  return html`<div class="workbench" @dragover=${drop} @drop=${drop}>
    <div class="inputs scrolls">${setting(context)}</div><div class="results">${marks(context)}</div>
  </div>`;
}
