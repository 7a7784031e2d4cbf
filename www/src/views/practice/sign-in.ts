// Where a student says who they are.

import { button, linkButton, notice } from "../../kit/controls";
import { enter, type Field, field } from "../../kit/field";
import { type Reader, shortText } from "../../kit/readers";
import { type Html, html, nothing } from "../../kit/ui";
import type { Context } from "../../tower/model";
import { studentName, taskName } from "./names";
import type { Homework } from "./state/homework";
import type { Practice } from "./state/practice";
import type { Student } from "./state/result-file";
import { tasksOf } from "./state/tasks";

const filledIn: Reader<string> = (text) => {
  const reading = shortText(text);
  return "value" in reading && !reading.value ? { expected: { kind: "name" } } : reading;
};

function form(context: Context, homework: Homework, isFirst: boolean): Html {
  const { fields, strings, act } = context;
  const words = strings.homework;
  const spec = (name: keyof Student): Field<string> => ({
    name,
    label: name === "student" ? words.id : words.name,
    value: homework.typed[name],
    width: 16,
    words: true,
    readOn: "typing",
    read: shortText,
    accept: (text) => homework.type({ [name]: text }),
  });
  const start = ({ target }: Event): void => {
    const form = (target as Element).closest(".who");
    const isGiven = (name: keyof Student): boolean => {
      const input = form?.querySelector(`[name=${name}]`) as HTMLInputElement;
      // Whoever comes back has given their name already.
      const isOptional = name === "name" && homework.known(homework.typed.student);
      const isNext =
        !isOptional && !input.value && target instanceof HTMLInputElement && target !== input;
      if (!isNext) {
        fields.type(input, undefined);
        enter(context, { ...spec(name), read: isOptional ? shortText : filledIn });
      }
      const isRefused = isNext || fields.problems.has(name);
      if (isRefused) input.focus();
      return !isRefused;
    };
    if (isGiven("student") && isGiven("name"))
      homework.signIn(homework.typed.student, homework.typed.name);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && !event.isComposing) act(start)(event);
  };
  const box = (name: keyof Student): Html =>
    html`<label @keydown=${onKey}><span class="label">${spec(name).label}</span>${field(context, spec(name))}</label>`;
  return html`<div class="row who">
    ${box("student")}${box("name")}
    ${button(context, { label: words.start, kind: isFirst ? "primary" : "", press: start })}
  </div>`;
}

export function signIn(context: Context<Practice>, homework: Homework): Html {
  const { model } = context.state;
  const words = context.strings.homework;
  const { title, tasks } = homework.assignment;
  const { lastStudent, trouble } = homework;
  const resume = (last: Student): Html => html`<div class="resume">
      <p><b>${words.continueAs(studentName(last))}</b></p>
      ${button(context, { label: words.resume, kind: "primary", press: () => homework.signIn(last.student) })}
    </div>
    <p>${words.someoneElse}</p>`;
  return html`<div class="card padded sign-in">
    <h2 class="purpose">${title || words.title}</h2>
    <ol>${tasksOf(tasks).map((task) => html`<li>${taskName(context, task)}</li>`)}</ol>
    <p>${words.about}</p>
    ${lastStudent ? resume(lastStudent) : nothing}
    ${form(context, homework, !lastStudent)}
    ${trouble ? notice(words.platform[trouble], "bad") : nothing}
    ${homework.isKept ? nothing : notice(words.notKept, "")}
    ${model.settings.activity === "homework" ? html`<p>${linkButton(context, words.leave, () => model.set({ tasks: "", homework: "" }))}</p>` : nothing}
  </div>`;
}
