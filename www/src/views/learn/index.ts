import styles from "text:./learn.css";
import { keyed } from "lit/directives/keyed.js";
import { ArrowLeft, ArrowRight, Bookmark, List } from "lucide";
import { button } from "../../kit/controls";
import { setting } from "../../kit/settings";
import { type Html, html, nothing } from "../../kit/ui";
import type { Context } from "../../tower/model";
import type { Direction } from "../../trace/player";
import type { View } from "../view";
import { contents } from "./contents";
import { Learn, type LearnSettings } from "./state";
import { place } from "./steps";
import { rich } from "./text";

/** In a short window, or far down a host's page, the top of the next task may be out of sight. */
function showTop({ target }: Event): void {
  const lesson = (target as Element).closest(".learn");
  lesson?.querySelector(".prose")?.scrollTo(0, 0);
  lesson?.querySelector(".title")?.scrollIntoView({ block: "nearest" });
}

function turns(context: Context<Learn>): unknown {
  const { model, state: learn, strings, figure } = context;
  const words = strings.learn;
  const { lesson, progress } = learn;
  if (figure && lesson.beats.length === 1) return nothing;
  const turn = (direction: Direction) => (event: Event) => {
    learn.turn(direction);
    showTop(event);
  };
  const last = progress.last?.lesson;
  const back =
    last && last !== lesson.name && !learn.mayTurn(-1)
      ? {
          label: words.resumeAt(words[last].title),
          text: words.resume,
          icon: Bookmark,
          press: () => learn.resume(),
        }
      : {
          label: words.previous,
          icon: ArrowLeft,
          text: "",
          off: !learn.mayTurn(-1),
          press: turn(-1),
        };
  const onward =
    learn.mayTurn(1) || figure
      ? { label: words.next, off: !learn.mayTurn(1), press: turn(1) }
      : { label: strings.views.watch, off: false, press: () => model.set({ view: "watch" }) };
  const kind = lesson.turn.isMet && !onward.off ? "onward primary" : "onward";
  return html`<div class="turns">${button(context, back)}${button(context, { ...onward, icon: ArrowRight, kind })}</div>`;
}

function draw(context: Context<Learn>): Html {
  const { state: learn, strings, figure } = context;
  const words = strings.learn;
  const { name, at, beats, turn } = learn.lesson;
  const { says, task, controls, reply, picture } = turn.beat.screen(context, turn.isMet);
  const list = button(context, {
    label: words.contents,
    text: "",
    icon: List,
    press: () => context.openDialog((inner) => contents(inner, learn)),
  });
  const marks = beats.map((_, index) => html`<i class=${index <= at ? "reached" : ""}></i>`);
  const told = reply && html`<p class="response ${reply.tone}">${rich(reply.text)}</p>`;
  return html`<div class="card learn ${turn.isMet ? "met" : ""}">
    <div class="title">${figure ? nothing : list}<h2 aria-live="polite">${words[name].title}</h2></div>
    <div class="beats" role="img" aria-label=${words.taskOf(at + 1, beats.length)}>${marks}</div>
    <div class="prose scrolls" tabindex=${figure ? nothing : 0} role="group" aria-label=${words[name].title}>
      <p class="says" aria-live="polite">${rich(says)}</p>
      <div class="task"><p aria-live="polite">${rich(task)}</p>${keyed(turn, html`<div class="row">${controls ?? nothing}</div>`)}</div>
      <div class="outcome" role="status">${told || nothing}</div>
    </div>
    ${keyed(turn, html`<div class="picture">${picture}</div>`)}
    ${turns(context)}
  </div>`;
}

export const learnView: View<Learn, LearnSettings> = {
  settings: { lesson: setting(1, place) },
  styles,
  State: Learn,
  draw,
};
