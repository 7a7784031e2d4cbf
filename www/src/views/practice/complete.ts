import { html, nothing } from "lit/html.js";
import { ArrowDown, ArrowUp, Play } from "lucide";
import { positionAt } from "#bindings";
import { button, select } from "../../kit/controls";
import type { Html } from "../../kit/ui";
import { still } from "../../kit/ui";
import { boardCanvas } from "../../tower/board/board";
import { verdict } from "../../tower/checking/verdict";
import { languageChoice } from "../../tower/choices";
import { inOrder, THREE } from "../../tower/listing/functions";
import { listing } from "../../tower/listing/listing";
import type { Context } from "../../tower/model";
import { revealing, runPanels } from "../../tower/panels";
import { PEG_COLORS } from "../../tower/source";
import { sourceOf } from "../../tower/style";
import { activeLines, highlighted } from "../../trace/code";
import { follows } from "../../trace/follows";
import { sizeStepper } from "./size";
import {
  BASES,
  type Blanks,
  isFilled,
  JUDGED_SIZES,
  programOf,
  SIZES,
  type Step,
} from "./state/blanks";
import type { Practice } from "./state/practice";

/** Stands in a listing for a blank, as in `§first:2§`. */
const BLANK = /§(first|second):(\d)§/;

function blank(
  context: Context<Practice>,
  blanks: Blanks,
  call: "first" | "second",
  index: number,
): Html {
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

function movers(context: Context<Practice>, blanks: Blanks, at: number): Html {
  const { order } = blanks.choices;
  const words = context.strings.practice;
  const step = order[at] as Step;
  const mover = (by: -1 | 1): Html =>
    button(context, {
      label: words.reorder(words.calls[step], by),
      text: "",
      icon: by < 0 ? ArrowUp : ArrowDown,
      off: !order[at + by],
      press: ({ target }) => {
        blanks.change({ order: order.with(at, order[at + by] as Step).with(at + by, step) });
        const all = (target as Element)
          .closest(".listing")
          ?.querySelectorAll<HTMLElement>(".movers button");
        all?.[2 * (at + by) + (by + 1) / 2]?.focus();
      },
    });
  return html`<span class="movers">${mover(-1)}${mover(1)}</span>`;
}

function codeCard(context: Context<Practice>, blanks: Blanks, isSet: boolean): Html {
  const { model, strings } = context;
  const { choices, result } = blanks;
  const words = strings.practice;
  const marks = (call: string): string[] => [0, 1, 2, 3].map((index) => `§${call}:${index}§`);
  const puzzle = result?.player.trace.puzzle ?? blanks.puzzle;
  const program = programOf({ ...choices, first: marks("first"), second: marks("second") }, puzzle);
  const lines = listing(program, { ...model.settings, names: model.names.slice(0, 3), strings });
  const running = result
    ? activeLines(result.player, sourceOf(context, result.player.trace)).running
    : 0;
  const line = ({ text, mark }: (typeof lines)[number], index: number): Html => {
    const parts = text.split(BLANK).map((part, at, all) => {
      if (at % 3 === 0) return html`<code>${highlighted(part, PEG_COLORS)}</code>`;
      return at % 3 === 1 ? blank(context, blanks, part as "first", Number(all[at + 1])) : nothing;
    });
    const site =
      mark?.[0] === "hanoi" && typeof mark[1] === "number"
        ? movers(context, blanks, mark[1])
        : nothing;
    return html`<div class="line ${index + 1 === running ? "running" : ""}" data-number=${index + 1}>${parts}${site}</div>`;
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
  return html`<div class="card code blanks">
    <header>${languageChoice(context)}${isSet ? nothing : sizeStepper(context, blanks.puzzle.disks, (disks) => model.set({ disks }))}</header>
    <p class="narrow-only">${words.completeHow}</p>
    <div class="row">${base}</div>
    <div class="listing scrolls" .style=${`--longest: ${longest}`}>${lines.map(line)}</div>
    <div class="row">
      ${button(context, { label: words.run, icon: Play, kind: "primary", off: !isFilled(choices), press: revealing(() => blanks.run()) })}
      ${isFilled(choices) ? nothing : html`<span class="muted">${words.fillFirst}</span>`}
    </div>
  </div>`;
}

function invitation(context: Context<Practice>, { puzzle }: Blanks): Html {
  const { model, strings } = context;
  const [from = "", to = ""] = [puzzle.from, puzzle.to].map((peg) => model.names[peg]);
  return html`<div class="card stage">
    <div class="narration"><h2 class="purpose">${strings.practice.completeTitle(from, to)}</h2><p class="action wide-only">${strings.practice.completeHow}</p></div>
    ${boardCanvas(context, { position: positionAt(puzzle, 0), names: model.names })}
  </div>`;
}

export function complete(context: Context<Practice>, blanks: Blanks, isSet: boolean): Html {
  const { result } = blanks;
  const words = context.strings.practice;
  const code = (): Html => codeCard(context, blanks, isSet);
  const judged = (): unknown => {
    if (!result) return nothing;
    const good = result.outcome === "right";
    const size = good ? JUDGED_SIZES.length : result.player.trace.puzzle.disks;
    return verdict({
      tone: good ? "good" : "bad",
      title: good ? words.works(size) : words.fails(size),
      says: [words.outcomes[result.outcome]],
    });
  };
  return runPanels(context, result?.player, {
    input: result ? follows(context, result.player, code) : still(context, 0, code),
    verdict: still(context, 0, judged),
    idle: () => invitation(context, blanks),
  });
}
