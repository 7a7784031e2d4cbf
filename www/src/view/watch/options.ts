// The puzzle, and the rarer choices behind one disclosure.

import { html } from "lit/html.js";
import { SlidersHorizontal } from "lucide";
import { maxDisks } from "#bindings";
import { inOrder, PARAMETERS } from "../../model/listing";
import { pegNames } from "../../model/readers";
import { ORDERS, THEMES } from "../../model/settings";
import type { Context, Html } from "../context";
import { panelToggles } from "../header";
import { field, icon, segments, stepper } from "../kit/controls";

export function diskStepper(context: Context): Html {
  const { model, strings } = context;
  return stepper(context, {
    name: "disks",
    label: strings.options.disks,
    value: model.settings.disks,
    min: 0,
    max: maxDisks(),
    set: (disks) => model.set({ disks }),
  });
}

/** Choosing the other end's peg swaps the two ends. */
export function pegChoice(context: Context, end: "from" | "to"): Html {
  const { model, strings } = context;
  const { settings } = model;
  const other = end === "from" ? "to" : "from";
  return segments(context, {
    label: strings.options[end],
    options: settings.names.map((_, peg) => peg),
    value: settings[end],
    name: (peg) => settings.names[peg] ?? "",
    choose: (peg) =>
      model.set({ [end]: peg, ...(settings[other] === peg && { [other]: settings[end] }) }),
  });
}

function closeOnEscape(event: KeyboardEvent): void {
  const details = event.currentTarget as HTMLDetailsElement;
  if (event.key !== "Escape" || !details.open) return;
  event.preventDefault();
  details.open = false;
  details.querySelector("summary")?.focus();
}

function closeOnLeaving({ currentTarget, relatedTarget }: FocusEvent): void {
  const details = currentTarget as HTMLDetailsElement;
  if (relatedTarget instanceof Node && !details.contains(relatedTarget)) details.open = false;
}

export function options(context: Context): Html {
  const { model, strings } = context;
  const { settings } = model;
  const words = strings.options;
  const choice = <Name extends "base" | "order" | "by" | "theme">(
    name: Name,
    options: readonly (typeof settings)[Name][],
    say: (option: (typeof settings)[Name]) => string,
  ): Html =>
    segments(context, {
      label: words[name],
      options,
      value: settings[name],
      name: say,
      choose: (value) => model.set({ [name]: value }),
    });
  const names = field(context, {
    name: "names",
    label: words.names,
    value: settings.names.join(", "),
    words: true,
    width: 22,
    read: pegNames,
    accept: (names) => model.set({ names }),
  });
  return html`<details class="options" @keydown=${closeOnEscape} @focusout=${closeOnLeaving}>
    <summary class="button">${icon(SlidersHorizontal)}<span>${words.title}</span></summary>
    <div class="card" tabindex="-1">
      ${pegChoice(context, "from")}
      <div class="labelled"><span class="label" aria-hidden="true">${words.names}</span>${names}</div>
      ${choice("base", [0, 1], (base) => `n == ${base}`)}
      ${choice("order", ORDERS, (order) => inOrder(order, PARAMETERS).join(", "))}
      ${choice("by", ["move", "line"], (by) => words.units[by])}
      <div class="labelled"><span class="label" aria-hidden="true">${words.panels}</span>${panelToggles(context)}</div>
      ${choice("theme", THEMES, (theme) => words.themes[theme])}
    </div>
  </details>`;
}
