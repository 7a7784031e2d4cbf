// Controls for the settings that several views offer.

import { maxDisks } from "#bindings";
import { button, type Choice, checkbox, segments, select } from "../kit/controls";
import { stepper } from "../kit/field";
import { range } from "../kit/numbers";
import { textWidth } from "../kit/scene";
import { type Html, html } from "../kit/ui";
import { LANGUAGE_NAMES, syntaxOf } from "../languages";
import type { Player } from "../trace/player";
import { initials } from "../trace/source";
import { speedSlider } from "../trace/transport";
import { foldSlider } from "../trace/tree";
import type { Context } from "./model";
import { GAME_NAMES, gameOf, underGame } from "./puzzle";
import { PANELS, type Panel } from "./settings";

export function diskStepper(context: Context): Html {
  const { model, strings } = context;
  const field = { name: "disks", label: strings.options.disks, value: model.settings.disks };
  return stepper(context, field, [0, maxDisks(model.settings)], (disks) => model.set({ disks }));
}

/** The room for the names of all the pegs, side by side on a phone. */
const NAMES_EMS = 13;

export const briefly = (names: readonly string[]): readonly string[] =>
  textWidth(names.join("")) > NAMES_EMS ? initials(names) : names;

/** A button for each peg. Cutting long names short could make them all alike. */
export function pegSegments(
  context: Context,
  names: readonly string[],
  spec: Omit<Choice<number>, "name">,
): Html {
  const whole = names.slice(0, context.model.settings.pegs);
  const brief = briefly(whole);
  return segments(context, {
    ...spec,
    name: (peg) => whole[peg] ?? "",
    text: (peg) => brief[peg] ?? "",
  });
}

/** Choosing the other end's peg swaps the two ends. */
export function pegChoice(context: Context, end: "from" | "to"): Html {
  const { model, strings } = context;
  const { puzzle, names } = model;
  const place = end === "from" ? "start" : "goal";
  const other = end === "from" ? "to" : "from";
  return pegSegments(context, names, {
    label: strings.options[end],
    options: range(0, model.settings.pegs - 1),
    value: puzzle[place] ? -1 : puzzle[end],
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

export function languageChoice(context: Context): Html {
  const { model, strings } = context;
  return select(context, {
    label: strings.options.code,
    hideLabel: true,
    options: LANGUAGE_NAMES,
    value: model.settings.code,
    name: (code) => syntaxOf(code, strings).name,
    choose: (code) => model.set({ code }),
  });
}

export const speedChoice = (context: Context, player: Player): Html =>
  speedSlider(context, player, (speed) => context.model.set({ speed }));

export const foldChoice = (context: Context, player: Player): Html =>
  foldSlider(context, player, context.model.settings.fold, (fold) => context.model.set({ fold }));

/** Whether a panel is shown, and what showing or hiding it takes. The board stands in for none. */
function panelSwitch({ model }: Context, panel: Panel) {
  const { panels } = model.settings;
  const next = PANELS.filter((each) => panels.includes(each) !== (each === panel));
  const press = (): void => model.set({ panels: next.length > 0 ? next : ["board"] });
  return { pressed: panels.includes(panel), off: next.length === 0, press };
}

export function panelToggles(context: Context): Html {
  const { options, panels } = context.strings;
  return html`<div class="segments" role="group" aria-label=${options.panels}>
    ${PANELS.map((panel) => button(context, { label: panels[panel], ...panelSwitch(context, panel) }))}
  </div>`;
}

export function graphToggle(context: Context): Html {
  const { pressed, press } = panelSwitch(context, "graph");
  return checkbox(context, context.strings.graph.show, pressed, press);
}
