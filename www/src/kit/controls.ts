// The few kinds of control that every view is made of.

import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { CircleAlert, CircleCheck, createElement, type IconNode, Info, Minus, Plus } from "lucide";
import type { Strings } from "../locales";
import { type Reader, smallWhole } from "./readers";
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
    @click=${act((event) => off || spec.press(event))}
  >${spec.icon ? icon(spec.icon) : nothing}${text ? html`<span>${text}</span>` : nothing}</button>`;
}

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
export function segments<T>(ui: Ui, spec: Choice<T>): Html {
  const segment = (option: T): Html =>
    button(ui, {
      label: spec.name(option),
      pressed: option === spec.value,
      press: () => spec.choose(option),
    });
  return html`<div class="labelled" role="group" aria-label=${spec.label}>
    ${spec.hideLabel ? nothing : html`<span class="label" aria-hidden="true">${spec.label}</span>`}
    <div class="segments">${spec.options.map(segment)}</div>
  </div>`;
}

export function select<T>({ act }: Ui, spec: Choice<T>): Html {
  const choose = (event: Event): void => {
    const option = spec.options[(event.target as HTMLSelectElement).selectedIndex];
    if (option !== undefined) spec.choose(option);
  };
  return html`<label class="labelled">
    <span class=${spec.hideLabel ? "unseen" : "label"}>${spec.label}</span>
    <select @change=${act(choose)}>
      ${spec.options.map((option) => html`<option .selected=${live(option === spec.value)}>${spec.name(option)}</option>`)}
    </select>
  </label>`;
}

export function checkbox({ act }: Ui, label: unknown, on: boolean, flip: () => unknown): Html {
  return html`<label class="check">
    <input type="checkbox" .checked=${live(on)} @change=${act(flip)}><span>${label}</span>
  </label>`;
}

interface Field<T> {
  /** The key under which its draft and its problem are kept. */
  name: string;
  label: string;
  value: string;
  read: Reader<T>;
  accept: (value: T) => void;
  /** In characters. */
  width: number;
  words?: boolean;
  focus?: () => void;
}

/** A text field that is read on Enter or on leaving it. A refused text stays to be corrected. */
export function field<T>({ fields, act }: Ui, spec: Field<T>): Html {
  const typed = (event: Event): string => (event.target as HTMLInputElement).value;
  const commit = (): void => {
    const draft = fields.drafts.get(spec.name);
    if (draft !== undefined) fields.read(spec.name, draft, spec.read, spec.accept);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    if (event.key === "Enter") commit();
    if (event.key === "Escape") fields.forget(spec.name);
  };
  const onFocus = (event: Event): void => {
    spec.focus?.();
    (event.target as HTMLInputElement).select();
  };
  return html`<input
    class="field"
    name=${spec.name}
    inputmode=${spec.words ? "text" : "numeric"}
    enterkeyhint="go"
    autocomplete="off"
    spellcheck="false"
    aria-label=${spec.label}
    aria-invalid=${fields.problems.has(spec.name) && fields.drafts.has(spec.name)}
    .style=${`--chars: ${spec.width}`}
    .value=${live(fields.drafts.get(spec.name) ?? spec.value)}
    @input=${(event: Event) => fields.type(spec.name, typed(event))}
    @change=${act(commit)}
    @keydown=${act(onKey)}
    @focus=${act(onFocus)}
  >`;
}

/** A whole number between two buttons. `name` is that of its field. */
export function stepper(
  ui: Ui,
  { name, label, value }: { name: string; label: string; value: number },
  [min, max]: [number, number],
  set: (value: number) => void,
): Html {
  const nudge = (to: number, icon: IconNode, says: string): Html => {
    const press = (): void => {
      ui.fields.forget(name);
      set(to);
    };
    return button(ui, { label: says, text: "", icon, off: to < min || to > max, press });
  };
  const read = smallWhole(min, max);
  const typed = field(ui, { name, label, value: String(value), read, accept: set, width: 3 });
  const fewer = nudge(value - 1, Minus, ui.strings.fewer(label));
  const more = nudge(value + 1, Plus, ui.strings.more(label));
  return labelled(label, html`<div class="joined">${fewer}${typed}${more}</div>`);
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
    <header><h2>${title}</h2>${tools}</header>${body}
  </div>`;
}
