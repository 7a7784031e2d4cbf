// A question on a trace, as a card.

import { ArrowRight } from "lucide";
import { answerButton, focusQuestion } from "../kit/answers";
import { button, outcome } from "../kit/controls";
import { type Html, html, nothing, type Ui } from "../kit/ui";
import type { Answer, Question } from "./predict";
import type { Prediction } from "./prediction";

function answerText({ strings }: Ui, answer: Answer): string {
  const words = strings.practice;
  if (typeof answer === "string") return answer;
  if ("end" in answer) return strings.program.toMain;
  return answer.line === "top"
    ? words.toTop(answer.call)
    : strings.program.atLine(answer.call, answer.line);
}

function asked(ui: Ui, prediction: Prediction, question: Question): Html {
  const { strings } = ui;
  const { chosen, index, questions, set } = prediction;
  const { kind, call, right, options } = question;
  const isAnswered = chosen !== undefined;
  const option = (answer: Answer, place: number): Html =>
    answerButton(ui, {
      place,
      says: typeof answer === "string" ? html`<code>${answer}</code>` : answerText(ui, answer),
      mark: isAnswered
        ? answer === right
          ? "right"
          : answer === chosen
            ? "wrong"
            : ""
        : undefined,
      isChosen: answer === chosen,
      isKeyless: set && kind === "result",
      press: () => prediction.choose(answer),
    });
  const truth = strings.program.truths[kind](call, answerText(ui, right));
  return html`<p class="muted">${strings.practice.question(index + 1, questions.length, set !== undefined)}</p>
    <h2 aria-live="polite">${strings.program.asks[kind](call)}</h2>
    <div class="choices">${options.map(option)}</div>
    ${outcome(isAnswered && (chosen === right ? `${strings.practice.isRight} ${truth}` : truth), chosen === right ? "good" : "bad")}`;
}

export function questionCard(ui: Ui, prediction: Prediction, close?: (event: Event) => void): Html {
  const { learn, practice, program } = ui.strings;
  const { question, questions, score, chosen } = prediction;
  const end = questions.length > 0 ? practice.score(score, questions.length) : program.noQuestions;
  const next = (event: Event): void => {
    prediction.next();
    focusQuestion(event);
  };
  const onward = {
    label: learn.next,
    icon: ArrowRight,
    kind: "primary onward",
    off: chosen === undefined,
    press: next,
  };
  return html`<div class="card padded question" tabindex="-1">
    ${question ? asked(ui, prediction, question) : html`<h2 role="status">${end}</h2>`}
    <div class="row onward">${close ? button(ui, { label: program.backToRun, press: close }) : nothing}${question ? button(ui, onward) : nothing}</div>
  </div>`;
}
