// The student's side of a homework.

import { ArrowRight } from "lucide";
import { button, linkButton, notice } from "../../kit/controls";
import { enter, type Field, field } from "../../kit/field";
import { makeButton, makingNews } from "../../kit/making";
import { sum } from "../../kit/numbers";
import { type Reader, shortText } from "../../kit/readers";
import { type Html, html, nothing } from "../../kit/ui";
import type { Context } from "../../tower/model";
import { POINTS, pointsFor } from "./state/answers";
import type { Homework } from "./state/homework";
import type { Practice } from "./state/practice";
import type { Progress } from "./state/progress";
import { type Task, tasksOf } from "./state/tasks";

export const taskName = ({ strings }: Context, { kind, disks }: Task): string =>
  `${strings.practice.activities[kind]}, ${strings.diskCount(disks)}`;

export const fileName = (...parts: string[]): string =>
  `hanoi ${parts.join(" ")}`.trim().replace(/[^\p{L}\p{N}]+/gu, "-");

const studentName: Reader<string> = (text) => {
  const reading = shortText(text);
  return "value" in reading && !reading.value ? { expected: { kind: "name" } } : reading;
};

export function signIn(context: Context<Practice>, homework: Homework): Html {
  const { model } = context.state;
  const words = context.strings.homework;
  const { title, tasks } = homework.assignment;
  const { lastStudent } = homework;
  const name: Field<string> = {
    name: "student",
    label: words.name,
    value: "",
    width: 22,
    words: true,
    readOn: "nothing",
    read: studentName,
    accept: (student) => homework.signIn(student),
  };
  const start = button(context, {
    label: words.start,
    kind: lastStudent ? "" : "primary",
    press: ({ target }) => {
      const input = (target as Element).closest(".row")?.querySelector("input");
      if (input) context.fields.type(input, "");
      enter(context, name);
    },
  });
  const resume = html`<div class="resume">
    <p><b>${words.continueAs(lastStudent)}</b></p>
    ${button(context, { label: words.resume, kind: "primary", press: () => homework.signIn(lastStudent) })}
  </div>`;
  return html`<div class="card padded sign-in">
    <h2 class="purpose">${title || words.title}</h2>
    <ol>${tasksOf(tasks).map((task) => html`<li>${taskName(context, task)}</li>`)}</ol>
    <p>${words.about}</p>
    ${lastStudent ? resume : nothing}
    <p class="label" aria-hidden="true">${lastStudent ? words.otherName : words.name}</p>
    <div class="row">${field(context, name)}${start}</div>
    ${homework.isKept ? nothing : notice(words.notKept, "")}
    ${model.settings.activity === "homework" ? html`<p>${linkButton(context, words.leave, () => model.set({ tasks: "", homework: "" }))}</p>` : nothing}
  </div>`;
}

export function homeworkBar(context: Context, homework: Homework, progress: Progress): Html {
  const words = context.strings.homework;
  const { points, open, assignment, activity, maker } = homework;
  const { student } = progress;
  const tab = (task: Task, index: number): Html =>
    button(context, {
      label: `${index + 1}. ${context.strings.practice.activities[task.kind]} ${points[index]}/${POINTS}`,
      pressed: index === homework.index,
      press: () => homework.goTo(index),
    });
  const save = makeButton(context, maker, {
    label: words.save,
    kind: open.includes(true) ? "" : "primary",
    name: `${fileName(assignment.title, student)}.json`,
    make: () => new Blob([`${JSON.stringify(progress.file)}\n`], { type: "application/json" }),
  });
  const best = points[homework.index] ?? 0;
  const isBelowBest = activity !== undefined && best > 0 && pointsFor(activity) < best;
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
      ${save}
    </div>
    ${makingNews(context, maker, words.handIn)}
    ${isBelowBest ? html`<p class="muted stands">${words.bestStands(best)}</p>` : nothing}
    ${homework.isKept ? nothing : notice(words.notKept, "")}`;
}
