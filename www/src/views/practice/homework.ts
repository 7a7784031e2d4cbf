// The student's side of a homework.

import { ArrowRight, Download } from "lucide";
import { button, linkButton, notice, outcome } from "../../kit/controls";
import { field } from "../../kit/field";
import { download } from "../../kit/files";
import { sum } from "../../kit/numbers";
import { shortText } from "../../kit/readers";
import { type Html, html, nothing } from "../../kit/ui";
import type { Context } from "../../tower/model";
import { isDone, POINTS } from "./state/answers";
import type { Homework } from "./state/homework";
import type { Practice } from "./state/practice";
import { type Task, tasksOf } from "./state/tasks";

export const taskName = ({ strings }: Context, { kind, disks }: Task): string =>
  `${strings.practice.activities[kind]}, ${strings.diskCount(disks)}`;

export const fileName = (...parts: string[]): string =>
  `hanoi ${parts.join(" ")}`.trim().replace(/[^\p{L}\p{N}]+/gu, "-");

export function signIn(context: Context<Practice>, homework: Homework): Html {
  const { model } = context.state;
  const words = context.strings.homework;
  const { title, tasks } = homework.assignment;
  const name = field(context, {
    name: "student",
    label: words.name,
    value: "",
    width: 22,
    words: true,
    read: shortText,
    accept: (student) => homework.signIn(student),
  });
  // Leaving the field is what enters the name, so the button has only to take the focus.
  const start = button(context, {
    label: words.start,
    kind: "primary",
    press: ({ currentTarget }) => (currentTarget as HTMLElement).focus(),
  });
  return html`<div class="card padded sign-in">
    <h2 class="purpose">${title || words.title}</h2>
    <ol>${tasksOf(tasks).map((task) => html`<li>${taskName(context, task)}</li>`)}</ol>
    <p>${words.about}</p>
    <p class="label" aria-hidden="true">${words.name}</p>
    <div class="row">${name}${start}</div>
    ${homework.isKept ? nothing : notice(words.notKept, "")}
    ${model.settings.activity === "homework" ? html`<p>${linkButton(context, words.leave, () => model.set({ tasks: "", homework: "" }))}</p>` : nothing}
  </div>`;
}

export function homeworkBar(context: Context, homework: Homework): Html {
  const words = context.strings.homework;
  const { student, points, assignment } = homework;
  const tab = (task: Task, index: number): Html =>
    button(context, {
      label: `${index + 1}. ${context.strings.practice.activities[task.kind]} ${points[index]}/${POINTS}`,
      pressed: index === homework.index,
      press: () => homework.goTo(index),
    });
  const save = (): void => {
    const name = `${fileName(assignment.title, student)}.json`;
    homework.saveAs(name);
    download(name, homework.file, "application/json");
  };
  const open = homework.activities.map((activity) => !isDone(activity));
  const next = open[homework.index] ? -1 : open.indexOf(true);
  const onward = button(context, {
    label: words.nextTask,
    icon: ArrowRight,
    kind: "primary onward",
    press: () => homework.goTo(next),
  });
  return html`<div class="bar homework-bar">
      <div class="row tasks" role="group" aria-label=${assignment.title || words.title}>${tasksOf(assignment.tasks).map(tab)}</div>
      <p><b>${student}</b> · ${words.total(sum(points), POINTS * points.length)} · ${linkButton(context, words.notYou, () => homework.signIn(""))}</p>
      ${next < 0 ? nothing : onward}
      ${button(context, { label: words.save, icon: Download, kind: open.includes(true) ? "" : "primary", press: save })}
    </div>
    ${outcome(homework.savedAs && words.savedAs(homework.savedAs))}
    ${homework.isKept ? nothing : notice(words.notKept, "")}`;
}
