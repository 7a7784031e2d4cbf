import { ArrowDown, ArrowUp, type IconNode, Play } from "lucide";
import { button, select } from "../../kit/controls";
import { type Html, html, nothing } from "../../kit/ui";
import { verdict } from "../../tower/checking/verdict";
import { languageChoice } from "../../tower/choices";
import { inOrder, THREE } from "../../tower/listing/functions";
import { listing } from "../../tower/listing/listing";
import type { Context } from "../../tower/model";
import { idleStage, revealing, runPanels } from "../../tower/panels";
import { PEG_COLORS } from "../../tower/source";
import { sourceOf } from "../../tower/style";
import { activeLines, highlighted } from "../../trace/code";
import { sizeStepper } from "./puzzle";
import type { Blanks, Step } from "./state/blanks";
import { BASES, isFilled, JUDGED_SIZES, programOf, SIZES } from "./state/blanks";

/** Stands in a listing for a blank, as in `§first:2§`. */
const BLANK = /§(first|second):(\d)§/;

function blank(context: Context, blanks: Blanks, call: "first" | "second", index: number): Html {
  const given = blanks.choices[call];
  const place =
    index === 0 ? 1 : 2 + inOrder(context.model.settings.order, [1, 2, 3]).indexOf(index);
  const words = context.strings.practice;
  return select(context, {
    label: words.argument(words.calls[call], place),
    hideLabel: true,
    options: ["", ...(index === 0 ? SIZES : THREE)],
    value: given[index] ?? "",
    name: (option) => option || "?",
    choose: (option) => blanks.change({ [call]: given.with(index, option) }),
  });
}

function movers(context: Context, blanks: Blanks, at: number): Html {
  const { order } = blanks.choices;
  const words = context.strings.practice;
  const step = order[at] as Step;
  const mover = (by: -1 | 1, icon: IconNode): Html => {
    const press = ({ target }: Event): void => {
      blanks.swap(at, at + by);
      // The focus goes with the line.
      const all = (target as Element).closest(".listing")?.querySelectorAll(".movers");
      all?.[at + by]?.querySelectorAll("button")[(by + 1) / 2]?.focus();
    };
    const label = words.reorder(words.calls[step], by);
    return button(context, { label, text: "", icon, off: !order[at + by], press });
  };
  return html`<span class="movers">${mover(-1, ArrowUp)}${mover(1, ArrowDown)}</span>`;
}

function codeCard(context: Context, blanks: Blanks, isSet: boolean): Html {
  const { model, strings } = context;
  const { choices, result } = blanks;
  const words = strings.practice;
  const marks = (call: string): string[] => [0, 1, 2, 3].map((index) => `§${call}:${index}§`);
  const puzzle = result?.player.trace.puzzle ?? blanks.puzzle;
  const program = programOf({ ...choices, first: marks("first"), second: marks("second") }, puzzle);
  const lines = listing(program, { ...model.settings, names: model.names.slice(0, 3), strings });
  const lit = result && activeLines(result.player, sourceOf(context, result.player.trace));
  const line = ({ text, mark }: (typeof lines)[number], index: number): Html => {
    const parts = text.split(BLANK).map((part, at, all) => {
      if (at % 3 === 0) return html`<code>${highlighted(part, PEG_COLORS)}</code>`;
      return at % 3 === 1 ? blank(context, blanks, part as "first", Number(all[at + 1])) : nothing;
    });
    const site = mark?.[0] === "hanoi" ? mark[1] : undefined;
    const moving = typeof site === "number" ? movers(context, blanks, site) : nothing;
    return html`<div class="line ${index + 1 === lit?.running ? "running" : ""}" data-number=${index + 1}>${parts}${moving}</div>`;
  };
  // A line with blanks is about as wide as 48 characters.
  const longest = Math.max(48, ...lines.map(({ text }) => (BLANK.test(text) ? 0 : text.length)));
  const base = select(context, {
    label: strings.options.base,
    options: ["", ...BASES] as const,
    value: choices.base,
    name: (option) => (option ? words.bases[option] : "?"),
    choose: (option) => blanks.change({ base: option }),
  });
  const size = sizeStepper(context, blanks.puzzle.disks, (disks) => model.set({ disks }));
  const run = { label: words.run, icon: Play, kind: "primary", off: !isFilled(choices) };
  return html`<div class="card code blanks">
    <header>${languageChoice(context)}${isSet ? nothing : size}</header>
    <p class="narrow-only">${words.completeHow}</p>
    <div class="row">${base}</div>
    <div class="listing scrolls" .style=${`--longest: ${longest}`}>${lines.map(line)}</div>
    <div class="row">
      ${button(context, { ...run, press: revealing(() => blanks.run()) })}
      ${isFilled(choices) ? nothing : html`<span class="muted">${words.fillFirst}</span>`}
    </div>
  </div>`;
}

function invitation(context: Context, { puzzle }: Blanks): Html {
  const { model, strings } = context;
  const [from = "", to = ""] = [puzzle.from, puzzle.to].map((peg) => model.names[peg]);
  const says = html`<p class="action wide-only">${strings.practice.completeHow}</p>`;
  return idleStage(context, puzzle, strings.practice.completeTitle(from, to), says);
}

export function complete(context: Context, blanks: Blanks, isSet: boolean): Html {
  const { result } = blanks;
  const words = context.strings.practice;
  const judged = (): unknown => {
    if (!result) return nothing;
    const good = result.outcome === "right";
    const size = good ? JUDGED_SIZES.length : result.player.trace.puzzle.disks;
    const title = good ? words.works(size) : words.fails(size);
    return verdict({ tone: good ? "good" : "bad", title, says: [words.outcomes[result.outcome]] });
  };
  return runPanels(context, result?.player, {
    input: () => codeCard(context, blanks, isSet),
    verdict: judged,
    idle: () => invitation(context, blanks),
  });
}
