// Without its base case, the function fills the stack.

import type { Animated } from "../../../kit/clock";
import { range } from "../../../kit/numbers";
import { box, label, type Scene, type Shape } from "../../../kit/scene";
import { type Html, html } from "../../../kit/ui";
import type { Context } from "../../../tower/model";
import type { MakeBeat } from "../beat";
import { codeCard, functionRows } from "../pictures/listing";
import { bet } from "../question";

const DISKS = 3;
const THINNEST_PX = 3;
/** The first calls come slowly enough to be read. Then their number doubles again and again. */
const [SLOW_CALLS, CALLS_A_SECOND, DOUBLINGS_A_SECOND] = [7, 2, 3];

/** Really recurses with no base case, until the browser gives up. */
function deepestCall(): number {
  let depth = 0;
  const hanoi = (n: number): void => {
    depth += 1;
    hanoi(n - 1);
    hanoi(n - 1);
  };
  try {
    hanoi(DISKS);
  } catch {
    // That is the overflow.
  }
  return depth;
}

/** That run, slowed down. */
class Runaway implements Animated {
  #depth: number | undefined;
  #seconds = 0;

  get calls(): number {
    const fast = this.#seconds - (SLOW_CALLS - 1) / CALLS_A_SECOND;
    const calls =
      fast < 0 ? 1 + this.#seconds * CALLS_A_SECOND : SLOW_CALLS * 2 ** (fast * DOUBLINGS_A_SECOND);
    return Math.min(Math.floor(calls), this.#depth ?? 1);
  }

  get isOver(): boolean {
    return this.calls === this.#depth;
  }

  get moving(): boolean {
    return this.#depth !== undefined && !this.isOver;
  }

  start(): void {
    this.#depth = deepestCall();
  }

  tick(seconds: number): void {
    if (this.moving) this.#seconds += seconds;
  }
}

const callAt = (depth: number): string => `hanoi(${DISKS + 1 - depth}, …)`;

/** It grows downwards, as the stack panel does. The latest call stays legible, and the rest give way. */
function pileScene({ calls, isOver }: Runaway): Scene {
  return ({ width, height, em }, palette) => {
    const [wide, tall] = [Math.min(width - 2, 13 * em), Math.min(1.9 * em, height / SLOW_CALLS)];
    const row = Math.min(tall, (height - tall - 1) / Math.max(1, calls - 1));
    const left = (width - wide) / 2;
    const call = (depth: number, high: number, fill: string, ink: string): Shape[] => {
      const top = (depth - 1) * (depth === calls ? row : high);
      const slab = box([left, top], wide, high - Math.max(1, 0.14 * high), 0.2 * high, { fill });
      const text = label(callAt(depth), [width / 2, top + 0.45 * high], 0.6 * high, ink);
      return high > 0.8 * em || high === tall ? [slab, text] : [slab];
    };
    // No more are drawn than can be told apart.
    const drawn = Math.min(calls - 1, Math.floor((row * (calls - 1)) / THINNEST_PX));
    const waiting = range(1, drawn).flatMap((depth) =>
      call(depth, Math.max(row, THINNEST_PX), row < em ? palette.peg : palette.line, palette.ink),
    );
    return [
      ...waiting,
      ...call(calls, tall, isOver ? palette.bad : palette.accent, palette.surface),
    ];
  };
}

function pile({ strings, revision }: Context, runaway: Runaway): Html {
  const words = strings.learn.base;
  const calls = strings.grouped(runaway.calls);
  return html`<div class="pile" role="img" aria-label=${words.pile(calls, callAt(runaway.calls))}>
    <p class="muted">${words.waiting(calls)}</p>
    <hanoi-canvas .revision=${revision} .content=${pileScene(runaway)}></hanoi-canvas>
  </div>`;
}

const takenAway: MakeBeat = () => {
  const runaway = new Runaway();
  return bet({
    board: runaway,
    words: ({ strings }) => strings.learn.base,
    start: () => runaway.start(),
    isOver: () => runaway.isOver,
    outcome: ({ strings }) => ({
      right: "endless",
      text: strings.learn.base.overflow(strings.grouped(runaway.calls)),
    }),
    picture(context, isStarted) {
      const rows = functionRows(context).map((row) => {
        if (row.place === "test") return { ...row, state: isStarted ? "struck" : "waiting" };
        return row.place === 0 && isStarted ? { ...row, state: "running" } : row;
      });
      return [codeCard(context, rows), pile(context, runaway)];
    },
  });
};

export const base: MakeBeat[] = [takenAway];
