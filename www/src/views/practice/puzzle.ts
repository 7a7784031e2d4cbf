// Which puzzle is played by hand.

import { Dices, RotateCcw } from "lucide";
import { positionAt, sizeOf } from "#bindings";
import { button } from "../../kit/controls";
import { stepper } from "../../kit/field";
import { chance } from "../../kit/random";
import { type Html, html, nothing, type Ui } from "../../kit/ui";
import { diskColors } from "../../tower/board/scene";
import { diskStepper, gameChoice, graphToggle, pegChoice } from "../../tower/choices";
import type { Context } from "../../tower/model";
import { PEG_LETTERS } from "../../tower/pegs";
import { gameOf, placesOf } from "../../tower/puzzle";
import { randomPlaces } from "./state/places";
import { FEWEST_TASK_DISKS, MOST_DISKS } from "./state/tasks";

/** Each disk gets a button, so larger towers are set by the `start` and `goal` attributes. */
const MOST_PLACED = 12;

function placing(context: Context, end: "start" | "goal"): Html {
  const { model, strings, act } = context;
  const { puzzle, names } = model;
  const words = strings.practice;
  const places = [...placesOf(positionAt(puzzle, end === "start" ? 0 : sizeOf(puzzle).length))];
  const disk = (place: string, index: number): Html => {
    const [size, peg] = [places.length - index, PEG_LETTERS.indexOf(place)];
    const { fill, digits } = diskColors(size, places.length);
    const next = places.with(index, PEG_LETTERS[(peg + 1) % 3] ?? "").join("");
    return html`<button type="button" class="button place" aria-label=${words.place(words[end], size, names[peg] ?? "")}
      @click=${act(() => model.set({ [end]: next }))}>
      <b .style=${`background: ${fill}; color: ${digits}`}>${size}</b>${names[peg]}
    </button>`;
  };
  const shuffle = button(context, {
    label: `${words[end]}: ${words.random}`,
    text: "",
    icon: Dices,
    press: () => model.set({ [end]: randomPlaces(puzzle.disks, chance) }),
  });
  return html`<div class="row places" role="group" aria-label=${words[end]}>
    <span class="label" aria-hidden="true">${words[end]}</span>${shuffle}${places.length <= MOST_PLACED ? places.map(disk) : nothing}
  </div>`;
}

export function puzzleCard(context: Context): Html {
  const { model, strings } = context;
  const { settings } = model;
  const { start, goal } = settings;
  const words = strings.practice;
  const towers = button(context, {
    label: words.towers,
    icon: RotateCcw,
    off: !start && !goal,
    press: () => model.set({ start: "", goal: "" }),
  });
  const ends = html`<details>
    <summary class="muted">${words.positions}</summary>
    ${placing(context, "start")}${placing(context, "goal")}<div class="row">${towers}</div>
  </details>${graphToggle(context)}`;
  return html`<div class="card padded puzzle">
    <div class="row">${diskStepper(context)}${gameChoice(context)}</div>
    ${gameOf(settings) === "classic" ? ends : pegChoice(context, "to")}
  </div>`;
}

/** For towers that are small enough to follow line by line. */
export function sizeStepper(ui: Ui, value: number, set: (disks: number) => void): Html {
  const field = { name: "n", label: ui.strings.options.disks, value };
  return stepper(ui, field, [FEWEST_TASK_DISKS, MOST_DISKS.predict], set);
}
