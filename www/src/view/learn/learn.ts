import { keyed } from "lit/directives/keyed.js";
import { html } from "lit/html.js";
import { ArrowLeft, ArrowRight } from "lucide";
import { CHAPTERS, type Chapter } from "../../model/lesson";
import { Player } from "../../model/player";
import { boardCanvas, boardOf } from "../board";
import type { Context, Html } from "../full-context";
import { button } from "../kit/controls";
import { counter, playButtons } from "../transport";
import { announcer } from "../watch/watch";
import { handStage, leap, rules, small } from "./by-hand";
import { legend, measure, traps } from "./growth";
import type { Page } from "./page";
import { base, count } from "./reasoning";
import { adjacent, binary, cyclic, graph, pegs } from "./variants";

const PAGES: Record<Chapter, Page> = {
  rules,
  small,
  leap,
  base,
  count,
  measure,
  traps,
  legend,
  pegs,
  adjacent,
  cyclic,
  binary,
  graph,
};

function playerStage(context: Context, player: Player, chapter: Chapter): Html {
  const board = boardOf(context, player);
  // Only the page on the base case is about calls; elsewhere their roles would distract.
  const shown =
    chapter === "base" ? board : { ...board, badges: [], vivid: undefined, block: undefined };
  return html`${boardCanvas(context, shown)}
    <div class="bar">${playButtons(context, player)}${counter(context, player)}</div>
    ${announcer(context, player)}`;
}

export function learnView(context: Context): Html {
  const { model, strings } = context;
  const { lesson } = model;
  const { board, chapter } = lesson;
  const words = strings.learn;
  const step = model.settings.lesson;
  const last = step === CHAPTERS.length;
  const jump = (each: Chapter, index: number): Html =>
    button(context, {
      label: `${index + 1}. ${words[each].title}`,
      text: String(index + 1),
      pressed: each === chapter,
      press: () => model.set({ lesson: index + 1 }),
    });
  const page = html`<div class="prose scrolls" tabindex="0" role="group" aria-label=${words[chapter].title}>
    <h2>${words[chapter].title}</h2>${PAGES[chapter](context, lesson)}
  </div>`;
  return html`<div class="learn">
    <div class="card lesson">
      <div class="segments" role="group" aria-label=${words.steps}>${CHAPTERS.map(jump)}</div>
      ${keyed(chapter, page)}
      <div class="bar">
        ${button(context, { label: words.previous, icon: ArrowLeft, off: step === 1, press: () => model.set({ lesson: step - 1 }) })}
        ${button(context, {
          label: last ? words.finish : words.next,
          icon: ArrowRight,
          kind: "onward",
          press: () => model.set(last ? { view: "watch" } : { lesson: step + 1 }),
        })}
      </div>
    </div>
    <div class="card stage">${board instanceof Player ? playerStage(context, board, chapter) : handStage(context, lesson, board)}</div>
  </div>`;
}
