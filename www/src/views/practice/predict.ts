import { ArrowRight, RotateCcw } from "lucide";
import { answerButton, focusQuestion } from "../../kit/answers";
import { button, outcome, steady } from "../../kit/controls";
import { type Html, html, nothing, still } from "../../kit/ui";
import { boardCanvas, boardOf } from "../../tower/board/board";
import type { Context } from "../../tower/model";
import { tracePanel } from "../../tower/panels";
import { PEG_LETTERS } from "../../tower/pegs";
import { positionOf } from "../../tower/puzzle";
import { sourceOf } from "../../tower/style";
import type { TowerFrame } from "../../tower/trace";
import { callHtml, callText } from "../../trace/source";
import { follows } from "../../trace/transport";
import { sizeStepper } from "./puzzle";
import type { Practice } from "./state/practice";
import { type Option, type Question, TO_MAIN, TO_TOP } from "./state/questions";
import type { Quiz } from "./state/quiz";

function optionText(context: Context, { player }: Quiz, question: Question, answer: number[]) {
  const { kind, step } = question;
  const { model, strings } = context;
  const words = strings.practice;
  const source = sourceOf(context, player.trace);
  const { frames } = player.trace.momentAt(step);
  const [frame, caller] = [frames.at(-1) as TowerFrame, frames.at(-2) as TowerFrame];
  const [first = 0, second = 0, third = 0, fourth = 0] = answer;
  switch (kind) {
    case "move":
      return words.aMove(first, model.names[second] ?? "", model.names[third] ?? "");
    case "arguments": {
      const call = { disks: first, from: second, via: third, to: fourth };
      return callHtml(source, { ...frame, call });
    }
    case "return":
      if (first === TO_MAIN) return words.toMain;
      if (first === TO_TOP) return words.toTop(callText(source, caller));
      return words.toLine(callText(source, caller), source.lineOf(caller, first));
    case "board": {
      const letters = answer.toReversed().map((peg) => PEG_LETTERS[peg]);
      return boardCanvas(context, { position: positionOf(letters.join("")), names: model.names });
    }
    default:
      return first;
  }
}

/** The question and its options. */
function asked(context: Context<Practice>, quiz: Quiz, question: Question): Html {
  const { strings } = context;
  const words = strings.practice;
  const { trace } = quiz.player;
  const chosen = quiz.chosen[quiz.index];
  const frame = trace.momentAt(question.step).frames.at(-1) as TowerFrame;
  const call = callText(sourceOf(context, trace), frame);
  const choice = (option: Option, place: number): Html =>
    answerButton(context, {
      place,
      says: optionText(context, quiz, question, option.answer),
      mark: chosen && (option.belief === "right" ? "right" : option === chosen ? "wrong" : ""),
      isChosen: option === chosen && !quiz.passed.has(quiz.index),
      isKeyless: context.state.homework && ["depth", "count"].includes(question.kind),
      press: () => quiz.choose(option),
    });
  return html`<h2 aria-live="polite">${words.asks[question.kind](call, String(question.move))}</h2>
    <div class="choices of-${question.kind}">${question.options.map(choice)}</div>`;
}

function reply({ strings }: Context, quiz: Quiz, { kind }: Question, { belief }: Option): string {
  const { beliefs, because, isRight } = strings.practice;
  if (belief !== "right") return beliefs[belief];
  return quiz.passed.has(quiz.index) ? because[kind] : `${isRight} ${because[kind]}`;
}

function showAgain(context: Context, quiz: Quiz, kind = ""): Html {
  const { again: label } = context.strings.practice;
  const press = (): void => quiz.demonstrate();
  return button(context, { label, kind, icon: RotateCcw, off: !quiz.isAnswered, press });
}

function questionCard(context: Context<Practice>, quiz: Quiz, question: Question): Html {
  const { strings } = context;
  const chosen = quiz.chosen[quiz.index];
  const next = (event: Event): void => {
    quiz.goTo(quiz.index + 1);
    focusQuestion(event);
  };
  return html`<p class="muted">${strings.practice.question(quiz.index + 1, quiz.questions.length, context.state.homework !== undefined)}</p>
    ${asked(context, quiz, question)}
    ${outcome(chosen && reply(context, quiz, question, chosen), chosen?.belief === "right" ? "good" : "bad")}
    <div class="row onward">
      ${showAgain(context, quiz)}
      ${button(context, { label: strings.learn.next, icon: ArrowRight, kind: "primary onward", off: !chosen, press: next })}
    </div>`;
}

/** It has room for any reply, so that answering moves nothing in the host's page. */
function loneQuestion(context: Context<Practice>, quiz: Quiz, question: Question): Html {
  const [chosen] = quiz.chosen;
  const replyTo = (option: Option): string => reply(context, quiz, question, option);
  const isQuiet = context.model.settings.controls === "none";
  return html`${asked(context, quiz, question)}
    <div class="reply ${chosen?.belief === "right" ? "agreed" : "refused"}" aria-live="polite">
      ${steady(chosen && replyTo(chosen), question.options.map(replyTo))}
      ${isQuiet ? nothing : showAgain(context, quiz, "quiet")}
    </div>`;
}

function scoreCard(context: Context<Practice>, quiz: Quiz, isSet: boolean): Html {
  const { model, strings } = context;
  const words = strings.practice;
  const another = (event: Event): void => {
    context.state.exercises.newQuiz();
    focusQuestion(event);
  };
  const more = html`<div class="row">
    ${button(context, { label: words.another, kind: "primary", press: another })}
    ${sizeStepper(context, quiz.player.trace.puzzle.disks, (disks) => model.set({ disks }))}
  </div>`;
  const answered = quiz.questions.length - quiz.passed.size;
  return html`<h2 role="status">${answered > 0 ? words.score(quiz.points, answered) : words.noMore}</h2>${isSet ? html`<p>${strings.homework.taskDone}</p>` : more}`;
}

export function predict(context: Context<Practice>, quiz: Quiz, isSet: boolean): Html {
  const { player, question } = quiz;
  // The stack panel would give the answers away, so only the open calls are named.
  const calls = (): Html => {
    const source = sourceOf(context, player.trace);
    const open = player.moment.frames.map((frame) => callHtml(source, frame));
    return html`<p class="chain"><span class="muted">${context.strings.practice.open}</span><code>main</code>${open}</p>`;
  };
  const card = (): Html =>
    question ? questionCard(context, quiz, question) : scoreCard(context, quiz, isSet);
  const stage = html`<div class="card stage">${follows(context, player, calls)}${boardCanvas(context, boardOf(context, player))}</div>`;
  const asking = quiz.isAnswered ? "" : "asking";
  const run = [stage, tracePanel(context, player, "code")];
  if (context.figure && question && !isSet)
    return html`<div class="panes ${asking}">${run}</div>
      <div class="lone-question">${still(context, 0, () => loneQuestion(context, quiz, question))}</div>`;
  return html`<div class="workbench predict-view">
    <div class="results ${asking}">${run}</div>
    <div class="inputs"><div class="card padded question" tabindex="-1">${still(context, 0, card)}</div></div>
  </div>`;
}
