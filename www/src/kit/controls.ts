// The few kinds of control that every view is made of.

import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { CircleAlert, CircleCheck, createElement, type IconNode, Info, Undo2 } from "lucide";
import type { Strings } from "../locales";
import { type Html, html, nothing, type Ui } from "./ui";

export function icon(node: IconNode): unknown {
  return guard([node], () => createElement(node, { "aria-hidden": "true", class: "icon" }));
}

export function notice(says: unknown, kind: "good" | "bad" | ""): Html {
  const sign = { good: CircleCheck, bad: CircleAlert, "": Info }[kind];
  return html`<div class="notice ${kind}">${icon(sign)}<p>${says}</p></div>`;
}

/** A live region, which is there before it has anything to say. */
export function outcome(says: unknown, kind: "good" | "bad" | "" = "good"): Html {
  return html`<div role="status" class="outcome">${says ? notice(says, kind) : nothing}</div>`;
}

/** As tall as the longest of `texts`, so that nothing around it moves when it says another. */
export function steady(says: unknown, texts: readonly string[]): Html {
  const room = texts.map((text) => html`<span data-room=${text}></span>`);
  return html`<div class="steady">${room}<div>${says}</div></div>`;
}

interface Button {
  label: string;
  press: (event: Event) => unknown;
  icon?: IconNode;
  /** What is written on it, if not the label. With an icon, "" leaves the icon alone. */
  text?: string;
  kind?: string;
  /** It keeps the focus, which `disabled` would drop. */
  off?: boolean;
  pressed?: boolean;
  /** Whether what it opens is open. */
  expanded?: boolean;
  /** A letter or a digit that presses it. */
  key?: string;
}

export function button({ act }: Ui, spec: Button): Html {
  const { label, text = label, kind = "", off = false } = spec;
  const named = text === label ? nothing : label;
  return html`<button
    type="button"
    class="button ${kind} ${text ? "" : "bare"}"
    aria-label=${named}
    title=${named}
    data-key=${spec.key ?? nothing}
    aria-keyshortcuts=${spec.key ?? nothing}
    aria-disabled=${off}
    aria-pressed=${spec.pressed ?? nothing}
    aria-expanded=${spec.expanded ?? nothing}
    @click=${act((event) => off || spec.press(event))}
  >${spec.icon ? icon(spec.icon) : nothing}${text ? html`<span>${text}</span>` : nothing}</button>`;
}

/** Takes back a Clear, or a file that took the place of what was typed. */
export const undoing = ({ strings }: Ui, press: (() => void) | undefined): Button | undefined =>
  press && { label: strings.undo, icon: Undo2, press };

export const linkButton = ({ act }: Ui, text: string, press: () => unknown): Html =>
  html`<button type="button" class="link" @click=${act(press)}>${text}</button>`;

/** For a control that has its own name for screen readers. */
export const labelled = (label: string, control: unknown): Html =>
  html`<div class="labelled"><span class="label" aria-hidden="true">${label}</span>${control}</div>`;

export interface Choice<T> {
  label: string;
  options: readonly T[];
  value: T;
  name: (option: T) => string;
  choose: (option: T) => unknown;
  hideLabel?: boolean;
}

/** A few options, all in sight. */
export function segments<T>(ui: Ui, spec: Choice<T> & { text?: (option: T) => string }): Html {
  const segment = (option: T): Html =>
    button(ui, {
      label: spec.name(option),
      text: (spec.text ?? spec.name)(option),
      pressed: option === spec.value,
      press: () => spec.choose(option),
    });
  return html`<div class="labelled" role="group" aria-label=${spec.label}>
    ${spec.hideLabel ? nothing : html`<span class="label" aria-hidden="true">${spec.label}</span>`}
    <div class="segments">${spec.options.map(segment)}</div>
  </div>`;
}

/** Options of one `group` must be neighbours. */
export function select<T>(
  { act }: Ui,
  spec: Choice<T> & { group?(option: T): string | undefined },
): Html {
  const choose = (event: Event): void => {
    const option = spec.options[(event.target as HTMLSelectElement).selectedIndex];
    if (option !== undefined) spec.choose(option);
  };
  const optionsIn = (group: string | undefined): Html[] =>
    spec.options
      .filter((option) => spec.group?.(option) === group)
      .map(
        (option) =>
          html`<option .selected=${live(option === spec.value)}>${spec.name(option)}</option>`,
      );
  const groups = [...new Set(spec.options.map((option) => spec.group?.(option)))];
  return html`<label class="labelled">
    <span class=${spec.hideLabel ? "unseen" : "label"}>${spec.label}</span>
    <select @change=${act(choose)}>
      ${groups.map((group) => (group ? html`<optgroup label=${group}>${optionsIn(group)}</optgroup>` : optionsIn(group)))}
    </select>
  </label>`;
}

export function checkbox({ act }: Ui, label: unknown, on: boolean, flip: () => unknown): Html {
  return html`<label class="check">
    <input type="checkbox" .checked=${live(on)} @change=${act(flip)}><span>${label}</span>
  </label>`;
}

/** For a long list of buttons with one tab stop: up and down arrows walk along it. */
export function walkButtons(event: KeyboardEvent): void {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by) return;
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  buttons[buttons.indexOf(event.target as HTMLButtonElement) + by]?.focus();
  event.preventDefault();
}

/** A panel under its title. Its name is its class and its `part` too. */
export function panelCard(ui: Ui, name: keyof Strings["panels"], tools: unknown, body: Html): Html {
  const title = ui.strings.panels[name];
  return html`<div class="card ${name}" part=${name} role="group" aria-label=${title}>
    <header><h2>${title}</h2>${ui.figure ? nothing : tools}</header>${body}
  </div>`;
}
