// What is shared: the screen or a figure, and the few things to decide about each.

import { checkbox, select } from "../../kit/controls";
import { type Html, html, nothing } from "../../kit/ui";
import type { Context, Settings } from "../../tower/model";
import { place, STEP_NAMES, stepAt } from "../../views/learn/steps";
import { QUESTION_KINDS } from "../../views/practice/state/questions";
import type { SettingName } from "../settings";
import { pictureOf, SUBJECTS, type Subject } from "./embeds";
import type { Share } from "./state";

export function subjects({ state: share, strings, act }: Context<Share>): Html {
  const words = strings.share;
  const offer = (subject: Subject): Html => html`<button
    type="button"
    class="button"
    aria-pressed=${subject === share.subject}
    @click=${act(() => share.show(subject))}
  ><svg viewBox="0 0 64 36" aria-hidden="true">${pictureOf(subject)}</svg>${words.subjects[subject]}</button>`;
  return html`<div class="subjects" role="group" aria-label=${words.subject}>${SUBJECTS.map(offer)}</div>`;
}

export function choices(context: Context<Share>): Html {
  const { state: share, strings } = context;
  const { model, texts, subject, wholeLoop } = share;
  const words = strings.share;
  const toggle = (name: SettingName, label: string, text: string): Html => {
    const on = name === "panels" ? texts[name] === text : typeof texts[name] === "string";
    return checkbox(context, label, on, () => share.override(name, on ? null : text));
  };
  /** The first option is the default. */
  const choice = <T extends string>(
    name: SettingName,
    label: string,
    options: readonly T[],
    say: (option: T) => string,
  ): Html =>
    select<T>(context, {
      label,
      options,
      value: (texts[name] ?? options[0]) as T,
      name: say,
      choose: (option) => share.override(name, option === options[0] ? null : option),
    });
  const controls = (...kinds: Settings["controls"][]): Html =>
    choice("controls", words.controls, kinds, (kind) => words.controlKinds[kind]);
  const playback = (): unknown[] => [
    toggle("autoplay", words.autoplay, "true"),
    wholeLoop ? toggle("loop", words.loop, model.texts.loop ?? wholeLoop) : nothing,
  ];
  const offered: Record<Subject, () => unknown> = {
    screen: () => [
      controls("full", "basic", "none"),
      model.showsSolution ? [toggle("panels", words.boardOnly, "board"), playback()] : nothing,
    ],
    tower: () => [controls("basic", "none"), playback()],
    code: () => [controls("basic", "none"), playback()],
    timing: () =>
      choice(
        "axis",
        strings.timing.axis,
        ["log", "linear"] as const,
        (axis) => strings.timing.axes[axis],
      ),
    question: () =>
      choice("question", words.question, QUESTION_KINDS, (kind) => words.questions[kind]),
    lesson: () => {
      const named = place(texts.lesson ?? "");
      return select(context, {
        label: words.step,
        options: STEP_NAMES,
        value: stepAt("value" in named ? named.value : 1),
        name: (step) => strings.learn[step].title,
        choose: (step) => share.override("lesson", step),
      });
    },
  };
  const isFramed = subject !== "screen" && share.way === "iframe";
  return html`<div class="row">
    ${offered[subject]()}
    ${isFramed ? choice("theme", words.page, ["light", "dark"] as const, (theme) => words.pages[theme]) : nothing}
    ${share.shared.measured ? checkbox(context, words.withMeasured, share.withMeasured, () => share.toggleMeasured()) : nothing}
  </div>`;
}
