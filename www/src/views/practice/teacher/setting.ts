// Setting a homework, and handing it out.

import { live } from "lit/directives/live.js";
import { Plus, X } from "lucide";
import { button, labelled, notice, outcome, select, undoing } from "../../../kit/controls";
import { copyButton } from "../../../kit/copy";
import { field, stepper } from "../../../kit/field";
import { makeButton, makingNews } from "../../../kit/making";
import { PACKAGE_MARK, scormPackage } from "../../../kit/platforms/package";
import { shortText } from "../../../kit/readers";
import { type Html, html, nothing } from "../../../kit/ui";
import { LONGEST_LINKED_WORK } from "../../../kit/work";
import { runnableOf } from "../../../languages";
import { languageChoice } from "../../../tower/choices";
import type { Context } from "../../../tower/model";
import { endingOf } from "../coding";
import { fileName, kindName } from "../names";
import { runTrouble } from "../own-quiz";
import { languageMenu, programEditor } from "../program-editor";
import { LONGEST_OWN } from "../state/assigning";
import type { OwnProgram } from "../state/own-quiz";
import type { Practice } from "../state/practice";
import { FEWEST_TASK_DISKS, MOST_DISKS, MOST_TASKS, TASK_KINDS, type Task } from "../state/tasks";

function trialNews(context: Context<Practice>, program: OwnProgram): unknown {
  const { strings } = context;
  const { assigning } = context.state;
  const words = strings.setting.trials;
  const trial = assigning.trialOf(program);
  if (!trial && assigning.trying.trouble) return runTrouble(context, assigning.trying);
  if (!program.source.trim()) return outcome(words.empty, "");
  if (!trial) return outcome(strings.code.running, "");
  if (trial.is === "fit") return outcome(words.fit(trial.questions), "good");
  if (trial.is === "tooLong") return outcome(words.tooLong(strings.grouped(LONGEST_OWN)), "bad");
  if (trial.is !== "failed") return outcome(words[trial.is], "bad");
  const { title, says = [] } = endingOf(context, trial.run) ?? {};
  return outcome(`${title}. ${says.join(" ")}`, "bad");
}

function ownProgram(context: Context<Practice>, program: OwnProgram, index: number): Html {
  const { strings, act } = context;
  const { language, source, input } = program;
  const change = (changes: Partial<OwnProgram>): void =>
    context.state.assigning.setTask(index, { kind: "own", program: { ...program, ...changes } });
  const edited = (text: string): void => {
    // A program that is pasted into the empty editor brings its language.
    change({ source: text, language: source.trim() ? language : runnableOf(text, language) });
  };
  const typed = act((event) => change({ input: (event.target as HTMLTextAreaElement).value }));
  return html`<div class="own-program">
    ${programEditor(context, index, { text: source, language, label: strings.setting.program(index + 1), marks: {}, edited })}
    <label class="labelled input-box"><span class="label">${strings.program.input}</span>
      <textarea rows=${Math.min(input.split("\n").length, 4)} wrap="off" spellcheck="false" autocapitalize="off" .value=${live(input)} @input=${typed}></textarea>
    </label>
    ${trialNews(context, program)}
  </div>`;
}

function taskRow(context: Context<Practice>, task: Task, index: number, isOnly: boolean): Html {
  const { strings } = context;
  const { assigning } = context.state;
  const words = strings.setting;
  const choice =
    task.kind === "own"
      ? languageMenu(context, task.program.language, (language) =>
          assigning.setTask(index, { ...task, program: { ...task.program, language } }),
        )
      : stepper(
          context,
          { name: `task${index + 1}`, label: strings.options.disks, value: task.disks },
          [FEWEST_TASK_DISKS, MOST_DISKS[task.kind]],
          (disks) => assigning.setTask(index, { ...task, disks }),
        );
  return html`<div class="row task-row">
      ${select(context, {
        label: strings.homework.task(index + 1),
        options: TASK_KINDS,
        value: task.kind,
        name: (kind) => (kind === "own" ? words.own : kindName(context, kind)),
        choose: (kind) => assigning.setKind(index, kind),
      })}
      ${choice}
      ${button(context, { label: words.remove(index + 1), text: "", icon: X, kind: "quiet", off: isOnly, press: () => assigning.setTask(index) })}
    </div>
    ${task.kind === "own" ? ownProgram(context, task.program, index) : nothing}`;
}

function handingOut(context: Context<Practice>): Html {
  const { strings } = context;
  const { assigning, assigned, model } = context.state;
  const { title, maker, isReady } = assigning;
  const words = strings.setting;
  const found = context.linkTo(assigned);
  const isTooLong = (found?.url.length ?? 0) > LONGEST_LINKED_WORK;
  const link = isReady && !isTooLong ? found : undefined;
  const isPublic = found && !found.isLocal;
  const [name, off] = [fileName(title), !isReady];
  const scorm = async (): Promise<Blob> =>
    scormPackage(title || strings.title, await maker.page({ ...assigned, [PACKAGE_MARK]: "" }));
  const note = !isReady
    ? words.notReady
    : !isPublic
      ? words.local
      : isTooLong && words.tooLongToLink;
  return html`${link ? html`<textarea class="copyable" readonly rows="2" aria-label=${words.link} .value=${link.url}></textarea>` : nothing}
    <div class="row">
      ${link ? copyButton(context, () => link.url, isPublic ? "primary" : "") : nothing}
      ${makeButton(context, maker, { label: words.saveForStudents, name: `${name}.html`, off, make: () => maker.page(assigned) })}
      ${makeButton(context, maker, { label: words.scorm, name: `${name}-scorm.zip`, off, make: scorm })}
      ${button(context, { label: words.preview, off, press: () => model.set(assigning.settings) })}
    </div>
    ${note ? notice(note, "") : nothing}
    ${makingNews(context, maker, maker.made?.name.endsWith(".zip") ? words.upload : "")}`;
}

export function settingCard(context: Context<Practice>): Html {
  const { assigning } = context.state;
  const { tasks, title } = assigning;
  const words = context.strings.setting;
  const add = (): void =>
    assigning.setTask(tasks.length, { kind: "play", disks: FEWEST_TASK_DISKS });
  const undo = undoing(context, assigning.undo);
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
  const notes = [...new Set(tasks.map(({ kind }) => kind))].flatMap((kind) =>
    kind in words.notes ? words.notes[kind as keyof typeof words.notes] : [],
  );
  return html`<div class="card padded copy-scope">
    <h2>${words.set}</h2>
    <div class="row">${labelled(words.titleField, name)}${languageChoice(context)}</div>
    ${tasks.map((task, index) => taskRow(context, task, index, tasks.length === 1))}
    <div class="row">
      ${button(context, { label: words.add, icon: Plus, off: tasks.length === MOST_TASKS, press: add })}
      ${undo ? button(context, undo) : nothing}
    </div>
    ${handingOut(context)}
    <p class="muted">${[...notes, words.notAnExam].join(" ")}</p>
  </div>`;
}
