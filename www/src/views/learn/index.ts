import styles from "text:./learn.css";
import { keyed } from "lit/directives/keyed.js";
import { ArrowLeft, ArrowRight, List } from "lucide";
import { announcerOf } from "../../kit/announcer";
import { button } from "../../kit/controls";
import { setting } from "../../kit/settings";
import { type Html, html, nothing } from "../../kit/ui";
import type { Context } from "../../tower/model";
import type { Direction } from "../../trace/player";
import type { View } from "../view";
import { contents } from "./contents";
import { Learn, type LearnSettings } from "./state";
import { PARTS, place } from "./steps";
import { rich } from "./text";

/** In a short window, or far down a host's page, the top of the next task may be out of sight. */
function showTop({ target }: Event): void {
  const lesson = (target as Element).closest(".learn");
  lesson?.querySelector(".prose")?.scrollTo(0, 0);
  lesson?.querySelector(".title")?.scrollIntoView({ block: "nearest" });
}

function turns(context: Context<Learn>): unknown {
  const { state: learn, strings, figure } = context;
  const words = strings.learn;
  const { lesson, progress } = learn;
  if (figure && lesson.beats.length === 1) return nothing;
  const turn = (direction: Direction) => (event: Event) => {
    learn.turn(direction);
    showTop(event);
  };
  const [before, after] = [learn.stepAfter(-1), learn.stepAfter(1)];
  const { last } = progress;
  const back =
    last && last !== lesson.name && !before
      ? {
          label: words.resumeAt(words[last].title),
          text: words.resume,
          kind: "primary",
          press: () => learn.open(last),
        }
      : { label: words.previous, icon: ArrowLeft, text: "", off: !before, press: turn(-1) };
  const isAtEnd = after && after in PARTS.appendix && !(lesson.name in PARTS.appendix);
  const onward = {
    label: isAtEnd ? words.parts.appendix : words.next,
    icon: ArrowRight,
    kind: lesson.turn.isMet && after && !isAtEnd ? "onward primary" : "onward",
    off: !after,
    press: turn(1),
  };
  return html`<div class="turns">${button(context, back)}${button(context, onward)}</div>`;
}

function draw(context: Context<Learn>): Html {
  const { state: learn, strings, figure } = context;
  const words = strings.learn;
  const { name, at, beats, turn } = learn.lesson;
  const { says, task, controls, reply, picture, spoken } = turn.screen(context);
  const list = button(context, {
    label: words.contents,
    text: "",
    icon: List,
    press: () => context.openDialog((inner) => contents(inner, learn)),
  });
  const isDone = (beat: number): boolean => learn.progress.isDone(name, beat);
  const marks = beats.map(
    (_, beat) =>
      html`<i class="${beat === at ? "current" : ""} ${isDone(beat) ? "done" : ""}"></i>`,
  );
  const told = reply && html`<p class="response ${reply.tone}">${rich(reply.text)}</p>`;
  return html`<div class="card learn ${turn.isMet ? "met" : ""}">
    <div class="title">${figure ? nothing : list}<h2 aria-live="polite">${words[name].title}</h2></div>
    <div class="beats" role="img" aria-label=${words.taskOf(at + 1, beats.length)}>${marks}</div>
    <div class="prose scrolls" tabindex=${figure ? nothing : 0} role="group" aria-label=${words[name].title}>
      <p class="says" aria-live="polite">${rich(says)}</p>
      <div class="task"><p aria-live="polite">${rich(task)}</p>${keyed(turn, html`<div class="row">${controls ?? nothing}</div>`)}</div>
      <div class="outcome" role="status">${told || nothing}</div>
    </div>
    ${keyed(turn, html`<div class="picture">${picture}${announcerOf(false, spoken ?? "")}</div>`)}
    ${turns(context)}
  </div>`;
}

export const learnView: View<Learn, LearnSettings> = {
  settings: { lesson: setting(1, place) },
  styles,
  State: Learn,
  draw,
};
