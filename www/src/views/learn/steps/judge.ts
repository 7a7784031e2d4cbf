// What an online judge wants besides the right moves.

import { live } from "lit/directives/live.js";
import { stepper } from "../../../kit/field";
import { type Html, html } from "../../../kit/ui";
import type { Context } from "../../../tower/model";
import { movesFor } from "../../../tower/puzzle";
import { type Beat, type MakeBeat, plain } from "../beat";
import { type Bar, bars, measuring } from "../pictures/bars";
import { bet } from "../question";
import { rich } from "../text";

const PRINTED_DISKS = 13;

const buffering: MakeBeat = ({ lab }) => {
  const start = (): void => lab.compare("printing", ["textEach", "textBuffer"], [PRINTED_DISKS]);
  const times = (): number[] => (lab.compared.get("printing") ?? []).map(({ median }) => median);
  const isOver = (): boolean => times().length === 2;
  return bet({
    words: ({ strings }) => strings.learn.judge,
    start,
    isOver,
    isMeasuring: () => lab.running?.task === "printing",
    outcome({ strings }) {
      const [each = 0, once = 0] = times();
      const ratio = each / once;
      const right = ratio >= 3 ? "much" : ratio >= 1.2 ? "little" : "same";
      return { right, text: strings.learn.judge.measured(strings.times(ratio)) };
    },
    picture(context, isStarted) {
      const { strings } = context;
      const words = strings.learn.judge;
      const both = [words.each, words.once].map(
        (label, at): Bar => [label, isStarted ? times()[at] : undefined],
      );
      const tips = Object.entries(words.tips).map(
        ([name, tip]) => html`<dt>${name}</dt><dd>${rich(tip)}</dd>`,
      );
      return [
        bars(words.caption(strings.grouped(movesFor(PRINTED_DISKS))), both, strings.duration),
        measuring(context, "printing", isStarted, start),
        html`<div class="tips ${isStarted && isOver() ? "" : "unshown"}"><p class="muted">${words.howTo}</p><dl>${tips}</dl></div>`,
      ];
    },
  });
};

const MOST_DISKS = 64;

/** Each type, how many binary digits of a positive number it holds, and what it makes of more. */
const TYPES: [name: string, digits: number, holds: (value: bigint) => bigint][] = [
  ["int", 31, (value) => BigInt.asIntN(32, value)],
  ["double", 53, (value) => BigInt(Number(value))],
  ["long long", 63, (value) => BigInt.asIntN(64, value)],
];

function totals({ strings }: Context, disks: number): Html {
  const words = strings.learn.total;
  const exact = movesFor(disks);
  const row = (
    name: string,
    digits: number,
    value: bigint,
  ): Html => html`<li class=${value === exact ? "" : "wrong"}>
    <code>${name}</code><span>${strings.grouped(value)}</span>
    <b role="img" aria-label=${strings.practice[value === exact ? "right" : "wrong"]}>${value === exact ? "✓" : "✗"}</b>
    <i .style=${`--room: ${digits / MOST_DISKS}; --used: ${disks / MOST_DISKS}`}></i>
  </li>`;
  return html`<p class="muted caption-line">${words.caption}</p><ul class="totals">${TYPES.map(([name, digits, holds]) => row(name, digits, holds(exact)))}${row(words.exact, disks, exact)}</ul>`;
}

function overflowing(): Beat {
  let disks = 20;
  function set(value: number): void {
    disks = value;
  }
  const overrun = (): number => TYPES.filter(([, digits]) => disks > digits).length;
  return {
    isDone: () => overrun() === TYPES.length,
    show() {
      set((TYPES[overrun()]?.[1] ?? 0) + 1);
      return true;
    },
    screen(context) {
      const { strings, act } = context;
      const { says, task, found } = strings.learn.total;
      const label = strings.options.disks;
      const slider = html`<input type="range" aria-label=${label} min="1" max=${MOST_DISKS}
        .value=${live(String(disks))} .style=${`--filled: ${(disks - 1) / (MOST_DISKS - 1)}`}
        @input=${act((event) => set((event.target as HTMLInputElement).valueAsNumber))}>`;
      const text = found[overrun() - 1];
      return {
        says,
        task,
        controls: [
          stepper(context, { name: "n", label, value: disks }, [1, MOST_DISKS], set),
          slider,
        ],
        reply: text !== undefined && plain(text),
        picture: totals(context, disks),
      };
    },
  };
}

export const judge: MakeBeat[] = [buffering];

export const total: MakeBeat[] = [overflowing];
