// The teacher's side of a homework: setting it, and marking a class's files.

import { live } from "lit/directives/live.js";
import { Eraser, Plus, X } from "lucide";
import { button, labelled, notice, outcome, select, undoing } from "../../kit/controls";
import { copyButton } from "../../kit/copy";
import { csv } from "../../kit/csv";
import { field } from "../../kit/field";
import { fileButton } from "../../kit/files";
import { makeButton, makingNews } from "../../kit/making";
import { sum } from "../../kit/numbers";
import { shortText } from "../../kit/readers";
import { bodyRow, headRow } from "../../kit/table";
import { onText } from "../../kit/typing";
import { type Html, html, nothing } from "../../kit/ui";
import type { Context } from "../../tower/model";
import { fileName, taskName } from "./homework";
import { sizeStepper } from "./puzzle";
import { POINTS } from "./state/answers";
import type { Refused } from "./state/marking";
import type { Practice } from "./state/practice";
import { MOST_TASKS, TASK_KINDS, type Task, tasksOf } from "./state/tasks";

function setting(context: Context<Practice>): Html {
  const { strings } = context;
  const { assigning, model } = context.state;
  const { tasks, title, maker } = assigning;
  const { assigned } = context.state;
  const words = strings.homework;
  const row = (task: Task, index: number): Html => html`<div class="row task-row">
    ${select(context, {
      label: words.task(index + 1),
      options: TASK_KINDS,
      value: task.kind,
      name: (kind) => strings.practice.activities[kind],
      choose: (kind) => assigning.setTask(index, { ...task, kind }),
    })}
    ${sizeStepper(context, task.disks, (disks) => assigning.setTask(index, { ...task, disks }), `task${index + 1}`)}
    ${button(context, { label: words.remove(index + 1), text: "", icon: X, kind: "quiet", off: tasks.length === 1, press: () => assigning.setTask(index) })}
  </div>`;
  const link = context.linkTo(assigned);
  const isPublic = link && !link.isLocal;
  const page = {
    label: words.saveForStudents,
    name: `${fileName(title)}.html`,
    make: () => maker.page(assigned),
  };
  const add = (): void => assigning.setTask(tasks.length, { kind: "play", disks: 3 });
  const name = field(context, {
    name: "homework",
    label: words.titleField,
    value: title,
    width: 24,
    words: true,
    readOn: "typing",
    read: shortText,
    accept: (title) => assigning.setTitle(title),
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
      ${button(context, { label: words.preview, press: () => model.set(assigning.settings) })}
    </div>
    ${isPublic ? nothing : notice(words.local, "")}${makingNews(context, maker)}
    <p class="muted">${words.notAnExam}</p>
  </div>`;
}

/** For results that were handed in as text. */
function pasteField({ state: { marking }, strings, act }: Context<Practice>): Html {
  const words = strings.homework;
  const replace = (text: string): void => marking.paste(text, words.pasted);
  const isWanting = marking.pasted.trim() !== "";
  return html`<textarea
      rows="1"
      wrap="off"
      spellcheck="false"
      aria-label=${words.paste}
      placeholder=${words.paste}
      .value=${live(marking.pasted)}
      @input=${act(onText({ edit: (text) => marking.type(text), replace }))}
      @change=${act(() => replace(marking.pasted))}
    ></textarea>
    ${outcome(isWanting && words.noResult, "bad")}`;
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
  const save = makeButton(context, marking.maker, {
    label: "CSV",
    name: "hanoi-marks.csv",
    off: marks.length === 0,
    make() {
      const whole = marks.map(({ file, saved }, index) => [...(rows[index] ?? []), saved, file]);
      return new Blob([csv([[...heads, words.saved, words.file], ...whole])], { type: "text/csv" });
    },
  });
  const table = html`<div class="scrolls table" tabindex="0"><table>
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
      ${save}
      ${button(context, undoing(context, marking.undo) ?? { label: strings.check.clear, icon: Eraser, off: isEmpty, press: () => marking.clear() })}
    </div>
    ${makingNews(context, marking.maker)}${pasteField(context)}
    <div role="status" class="outcome">
      ${isEmpty ? nothing : html`<p>${words.marked(marks.length, refused.length)}</p>`}
      ${refused.length > 0 ? html`<ul class="problems scrolls" tabindex="0">${refused.map(refusal)}</ul>` : nothing}
    </div>
    ${marks.length > 0 ? table : html`<p class="attached muted">${words.drop}</p>`}
    ${marking.isKept || isEmpty ? nothing : notice(words.marksNotKept, "")}
  </div>`;
}

export function teacher(context: Context<Practice>): Html {
  return html`<div class="workbench">
    <div class="inputs scrolls">${setting(context)}</div><div class="results">${marks(context)}</div>
  </div>`;
}
