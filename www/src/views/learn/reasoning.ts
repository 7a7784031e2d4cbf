// The pages on the base case and on counting.

import { button, outcome } from "../../kit/controls";
import { enter, type Field, field } from "../../kit/field";
import { range } from "../../kit/numbers";
import { wholeBetween } from "../../kit/readers";
import { type Html, html, nothing } from "../../kit/ui";
import type { TowerPlayer } from "../../tower/player";
import { movesFor } from "../../tower/puzzle";
import { DERIVATION } from "./lesson";
import { type Page, paragraphs, task } from "./page";

export const base: Page = (context, lesson) => {
  const words = context.strings.learn.base;
  const { runawayDepth, disks } = lesson;
  const { frames, event } = (lesson.board as TowerPlayer).moment;
  const chain = (sizes: number[]): Html[] => sizes.map((n) => html`<code>hanoi(${n})</code>`);
  const runAway = button(context, { label: words.runAway, press: () => lesson.runAway() });
  const stopped = frames.at(-1)?.isBase && (event === "enter" || event === "return");
  const runaway = (depth: number): Html => html`
    <p class="chain">${chain(range(-2, disks).reverse())}<span>…</span>${chain([disks + 1 - depth])}</p>
    ${outcome(words.overflow(context.strings.grouped(depth)), "bad")}`;
  return html`${paragraphs(words.text)}
    ${task(words.task, html`<p class="chain"><code>main</code>${chain(frames.map(({ call }) => call?.disks ?? 0))}</p>`)}
    ${outcome(stopped && words.reached)}
    ${task(words.thenRemove, html`<div class="row">${runAway}</div>`)}
    ${runawayDepth ? runaway(runawayDepth) : nothing}`;
};

export const count: Page = (context, lesson) => {
  const words = context.strings.learn.count;
  const { revealed, disks, answer } = lesson;
  const whole = revealed >= DERIVATION.length;
  const press = (): boolean => lesson.reveal(1);
  const more = button(context, { label: words.nextLine, kind: "primary", off: whole, press });
  const right = movesFor(disks + 1);
  const guess: Field<bigint> = {
    name: "answer",
    label: `T(${disks + 1})`,
    value: answer === undefined ? "" : String(answer),
    width: 4,
    read: wholeBetween(0n, 9999n),
    accept: (value) => lesson.guess(value),
  };
  const check = button(context, { label: words.check, press: () => enter(context, guess) });
  const known = String(movesFor(disks));
  const reply = answer === right ? words.right(known, String(right)) : words.wrong(known);
  const question = html`<p>${words.shortest}</p>
    ${task(words.question(disks, known), html`<div class="row"><code>T(${disks + 1}) =</code>${field(context, guess)}${check}</div>`)}
    ${outcome(answer !== undefined && reply, answer === right ? "good" : "bad")}`;
  return html`<p>${words.text}</p>
    <pre class="derivation">${DERIVATION.slice(0, revealed).join("\n")}</pre>
    <div class="task">
      <p role="status">${words.reasons[revealed - 1]}</p>${more}
    </div>
    ${whole ? question : nothing}`;
};
