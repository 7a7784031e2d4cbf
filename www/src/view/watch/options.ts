// The puzzle, and the rarer choices behind one disclosure.

import { html, nothing } from "lit/html.js";
import { SlidersHorizontal } from "lucide";
import { maxDisks } from "#bindings";
import { THREE } from "../../model/listing/functions";
import { inOrder } from "../../model/listing/listing";
import { range } from "../../model/numbers";
import { GAME_NAMES, gameOf, isClassicTower, underGame } from "../../model/puzzle";
import { pegNames } from "../../model/readers";
import { ORDERS, THEMES } from "../../model/settings";
import type { Context, Html } from "../context";
import { panelToggles } from "../header";
import { field, icon, segments, select, stepper } from "../kit/controls";

export function diskStepper(context: Context): Html {
  const { model, strings } = context;
  return stepper(context, {
    name: "disks",
    label: strings.options.disks,
    value: model.settings.disks,
    min: 0,
    max: maxDisks(model.settings),
    set: (disks) => model.set({ disks }),
  });
}

/** Choosing the other end's peg swaps the two ends. */
export function pegChoice(context: Context, end: "from" | "to"): Html {
  const { model, strings } = context;
  const { puzzle, names } = model;
  const place = end === "from" ? "start" : "goal";
  const other = end === "from" ? "to" : "from";
  return segments(context, {
    label: strings.options[end],
    options: range(0, model.settings.pegs - 1),
    value: puzzle[place] ? -1 : puzzle[end],
    name: (peg) => names[peg] ?? "",
    choose: (peg) => {
      const swaps = puzzle[other] === peg && !puzzle.start && !puzzle.goal;
      model.set({ [end]: peg, [place]: "", ...(swaps && { [other]: puzzle[end] }) });
    },
  });
}

export function gameChoice(context: Context): Html {
  const { model, strings } = context;
  return select(context, {
    label: strings.options.game,
    options: GAME_NAMES,
    value: gameOf(model.settings),
    name: (game) => strings.games[game],
    choose: (game) => model.set(underGame(model.settings, game)),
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
    value: model.names.slice(0, settings.pegs).join(", "),
    words: true,
    width: 22,
    read: pegNames,
    accept: (names) => model.set({ names }),
  });
  return html`<details class="options" @keydown=${closeOnEscape} @focusout=${closeOnLeaving}>
    <summary class="button">${icon(SlidersHorizontal)}<span>${words.title}</span></summary>
    <div class="card" tabindex="-1">
      ${gameChoice(context)}${pegChoice(context, "from")}
      <div class="labelled"><span class="label" aria-hidden="true">${words.names}</span>${names}</div>
      ${isClassicTower(model.puzzle) ? choice("base", [0, 1], (base) => `n == ${base}`) : nothing}
      ${choice("order", ORDERS, (order) => inOrder(order, THREE).join(", "))}
      ${choice("by", ["move", "line"], (by) => words.units[by])}
      <div class="labelled"><span class="label" aria-hidden="true">${words.panels}</span>${panelToggles(context)}</div>
      ${choice("theme", THEMES, (theme) => words.themes[theme])}
    </div>
  </details>`;
}
