// Controls that are typed in.

import { live } from "lit/directives/live.js";
import { type IconNode, Minus, Plus } from "lucide";
import { button, labelled } from "./controls";
import { type Reader, smallWhole } from "./readers";
import { type Html, html, type Ui } from "./ui";

export interface Field<T> {
  /** The key under which its draft and its problem are kept. */
  name: string;
  label: string;
  value: string;
  read: Reader<T>;
  accept: (value: T) => void;
  /** In characters. */
  width: number;
  words?: boolean;
  /** When it is read, besides on Enter. */
  readOn?: "leaving" | "typing" | "nothing";
  focus?: () => void;
  /** Enter was accepted, or Escape pressed. */
  done?: (input: HTMLElement) => void;
}

/** Reads what is typed in a field, as Enter does. */
export function enter<T>({ fields }: Ui, { name, read, accept }: Field<T>): void {
  const draft = fields.drafts.get(name);
  if (draft) fields.read(name, draft.text, read, accept);
}

/** A text field. A refused text stays to be corrected. */
export function field<T>(ui: Ui, spec: Field<T>): Html {
  const { fields, act } = ui;
  const { name, value, readOn = "leaving" } = spec;
  const onInput = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    fields.type(input, readOn === "typing" ? undefined : value);
    if (readOn !== "typing") return;
    // The draft stays, or a space between two words could never be typed.
    const reading = spec.read(input.value);
    if ("value" in reading) act(() => spec.accept(reading.value))(event);
  };
  // Not `change` alone, which does not fire when the same text is typed again.
  const onLeaving = (event: Event): void => {
    if (readOn !== "nothing" && fields.drafts.has(name)) act(() => enter(ui, spec))(event);
  };
  const onKey = (event: KeyboardEvent): void => {
    const { key, isComposing, target } = event;
    if (isComposing || (key !== "Enter" && key !== "Escape")) return;
    if (key === "Enter") {
      // Or its `keypress` would go to whatever has the focus next.
      event.preventDefault();
      enter(ui, spec);
    } else {
      fields.forget(name);
    }
    if (!fields.drafts.has(name)) spec.done?.(target as HTMLElement);
  };
  const onFocus = (event: Event): void => {
    spec.focus?.();
    (event.target as HTMLInputElement).select();
  };
  return html`<input
    class="field"
    name=${name}
    data-value=${value}
    inputmode=${spec.words ? "text" : "numeric"}
    enterkeyhint="go"
    autocomplete="off"
    spellcheck="false"
    aria-label=${spec.label}
    aria-invalid=${fields.problems.has(name) && fields.drafts.has(name)}
    .style=${`--chars: ${spec.width}`}
    .value=${live(fields.drafts.get(name)?.text ?? value)}
    @input=${onInput}
    @change=${onLeaving}
    @blur=${onLeaving}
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
  const nudge = (to: number, icon: IconNode, says: string): Html =>
    button(ui, { label: says, text: "", icon, off: to < min || to > max, press: () => set(to) });
  const read = smallWhole(min, max);
  const typed = field(ui, { name, label, value: String(value), read, accept: set, width: 3 });
  const fewer = nudge(value - 1, Minus, ui.strings.fewer(label));
  const more = nudge(value + 1, Plus, ui.strings.more(label));
  return labelled(label, html`<div class="joined">${fewer}${typed}${more}</div>`);
}
