// The teacher's side of a homework: setting it, and marking a class's files.

import { html, nothing } from "lit/html.js";
import { Download, Eraser, Plus, X } from "lucide";
import { csv } from "../../model/csv";
import { sum } from "../../model/numbers";
import { POINTS, TASK_KINDS, type Task, tasksOf, writeTasks } from "../../model/practice/tasks";
import { MOST_TASKS, shortText } from "../../model/readers";
import type { Context, Html } from "../full-context";
import { button, field, notice, select } from "../kit/controls";
import { fileButton, onDroppedFiles } from "../kit/files";
import { copyButton, download } from "../kit/save";
import { isLocal, linkTo } from "../share/address";
import { pageButton, trouble } from "../share/making";
import { fileName, taskName } from "./homework";
import { sizeStepper } from "./size";

function setting(context: Context): Html {
  const { model, strings } = context;
  const { marking } = model.practice;
  const { tasks, title } = marking;
  const words = strings.homework;
  const row = (task: Task, index: number): Html => html`<div class="row">
    ${select(context, {
      label: words.task(index + 1),
      options: TASK_KINDS,
      value: task.kind,
      name: (kind) => strings.practice.activities[kind],
      choose: (kind) => Object.assign(task, { kind }),
    })}
    ${sizeStepper(context, task.disks, (disks) => Object.assign(task, { disks }), `task${index + 1}`)}
    ${button(context, { label: words.remove(index + 1), text: "", icon: X, kind: "quiet", off: tasks.length === 1, press: () => tasks.splice(index, 1) })}
  </div>`;
  const assigned = { view: "practice", homework: title, tasks: writeTasks(tasks) } as const;
  const link = linkTo(context, assigned);
  const isPublic = link && !isLocal(link);
  const name = field(context, {
    name: "homework",
    label: words.titleField,
    value: title,
    width: 24,
    words: true,
    read: shortText,
    accept: (title) => Object.assign(marking, { title }),
  });
  return html`<div class="card padded copy-scope">
    <h2>${words.set}</h2>
    <div class="labelled"><span class="label" aria-hidden="true">${words.titleField}</span>${name}</div>
    ${tasks.map(row)}
    <div class="row">${button(context, { label: words.add, icon: Plus, off: tasks.length === MOST_TASKS, press: () => tasks.push({ kind: "play", disks: 3 }) })}</div>
    ${link ? html`<textarea class="copyable" readonly rows="3" aria-label=${words.link} .value=${link}></textarea>` : nothing}
    <div class="row">
      ${link ? copyButton(context, "homework", () => link, isPublic ? "primary" : "") : nothing}
      ${pageButton(context, words.saveForStudents, `${fileName(title)}.html`, assigned)}
      ${button(context, { label: words.preview, press: () => model.set(assigned) })}
    </div>
    ${isPublic ? nothing : notice(words.local, "")}${trouble(context)}
    <p class="muted">${words.notAnExam}</p>
  </div>`;
}

function marks(context: Context): Html {
  const { model, strings } = context;
  const { marking } = model.practice;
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
    <tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr>
    ${rows.map(([student, ...points]) => html`<tr><th scope="row">${student}</th>${points.map((each) => html`<td>${each}</td>`)}</tr>`)}
  </table></div>`;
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
      <ul class="problems">${refused.map(({ file, why, instead }) => html`<li class=${why === "duplicate" ? "muted" : ""}>${file}: ${words.refused[why]}${instead}</li>`)}</ul>
    </div>
    ${marks.length > 0 ? table : html`<p class="attached muted">${words.drop}</p>`}
  </div>`;
}

export function teacher(context: Context): Html {
  const drop = onDroppedFiles(context, (files) => context.model.practice.marking.add(files));
  return html`<div class="workbench" @dragover=${drop} @drop=${drop}>
    <div class="inputs scrolls">${setting(context)}</div><div class="results">${marks(context)}</div>
  </div>`;
}
