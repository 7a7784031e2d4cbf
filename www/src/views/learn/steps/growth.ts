// What doubling means: for this device, for its stack, and for the monks.

import { live } from "lit/directives/live.js";
import { positionAt, sizeOf } from "#bindings";
import { segments } from "../../../kit/controls";
import { type Html, html, nothing } from "../../../kit/ui";
import type { Context, Model } from "../../../tower/model";
import { movesFor } from "../../../tower/puzzle";
import { fit, neighbourRatio } from "../../../tower/timing/fit";
import { type Beat, bad, type MakeBeat } from "../beat";
import { solutionOf, towerOf } from "../doing";
import { type Bar, bars, measuring } from "../pictures/bars";
import { plainRun, stillBoard } from "../pictures/boards";
import { bet, question } from "../question";

const SIZES = [20, 21, 22, 23];
/** A ratio of neighbours further from 2 than this does not show doubling. */
const TOLERANCE = 0.5;
const SECONDS_A_YEAR = 365n * 24n * 60n * 60n;

const timesOf = ({ lab }: Model) => lab.compared.get("doubling") ?? [];

function showsDoubling(model: Model): boolean {
  const times = timesOf(model);
  const isNear = (ratio = 2): boolean => Math.abs(ratio - 2) <= TOLERANCE;
  return (
    times.length === SIZES.length && times.every((point) => isNear(neighbourRatio(times, point)))
  );
}

const bySize = (
  { strings }: Context,
  value: (disks: number, at: number) => number | undefined,
): Bar[] => SIZES.map((disks, at) => [strings.diskCount(disks), value(disks, at)]);

function timeBars(context: Context, isShown: boolean): Html {
  const { model, strings } = context;
  const times = isShown ? timesOf(model) : [];
  // Room for those still to come, so that a bar stays as long as it was drawn.
  const most = (times[0]?.median ?? 0) * 2 ** (SIZES.length - 1);
  return bars(
    strings.learn.doubling.time.caption,
    bySize(context, (_, at) => times[at]?.median),
    strings.duration,
    most,
  );
}

const time: MakeBeat = (model) => {
  const start = (): void => model.lab.compare("doubling", ["wasm"], SIZES);
  return bet({
    words: ({ strings }) => strings.learn.doubling.time,
    start,
    isMeasuring: () => model.lab.running?.task === "doubling",
    isOver: () => timesOf(model).length === SIZES.length,
    outcome({ strings }) {
      const { measured, noisy } = strings.learn.doubling.time;
      const { growth = 0 } = fit(timesOf(model)) ?? {};
      const ratio = strings.times(growth);
      return showsDoubling(model) ? { right: "twice", text: measured(ratio) } : { text: noisy };
    },
    picture: (context, isStarted) => [
      timeBars(context, isStarted),
      measuring(context, "doubling", isStarted, start),
    ],
  });
};

const depth: MakeBeat = (model) =>
  question({
    right: "one",
    words: ({ strings }) => strings.learn.doubling.depth,
    picture(context, chosen) {
      const { strings } = context;
      const deepest = (disks: number): number => sizeOf(towerOf(disks)).greatestDepth;
      const moves = bySize(context, (disks) => Number(movesFor(disks)));
      const depths = bySize(context, (disks, at) =>
        at === 0 || chosen === "one" ? deepest(disks) : undefined,
      );
      return [
        showsDoubling(model)
          ? timeBars(context, true)
          : bars(strings.learn.legend.moves, moves, strings.grouped),
        bars(strings.learn.doubling.depth.caption, depths, String, 2 * deepest(Math.max(...SIZES))),
      ];
    },
  });

const MONKS_DISKS = 64;

function figures({ strings }: Context, disks: number, isShown = true): Html {
  const words = strings.learn.legend;
  const figure = (name: string, value: bigint): Html => html`<dt>${name}</dt>
    <dd><b>${strings.grouped(value)}</b>${strings.inWords(value) ? html`<small>${strings.inWords(value)}</small>` : nothing}</dd>`;
  const moves = movesFor(disks);
  return html`<dl class="figures ${isShown ? "" : "unshown"}">${figure(words.moves, moves)}${figure(words.inYears, moves / SECONDS_A_YEAR)}</dl>`;
}

const howLong: MakeBeat = () => {
  const position = positionAt(towerOf(MONKS_DISKS), 0);
  return bet({
    words: ({ strings }) => strings.learn.legend,
    isOver: () => true,
    outcome: ({ strings }) => ({ right: "longer", text: strings.learn.legend.years }),
    picture: (context, isStarted) => [
      stillBoard(context, { position }),
      figures(context, MONKS_DISKS, isStarted),
    ],
  });
};

/** The year in which Édouard Lucas published the puzzle. */
const FIRST_DAY = "1883-01-01";

/** What is no day up to today has no `seconds`, and stays in the field to be corrected. */
function monksSince(day: string, disks: number) {
  // From midnight, local time.
  const milliseconds = Date.now() - new Date(`${day}T00:00`).getTime();
  const seconds = milliseconds >= 0 ? BigInt(Math.floor(milliseconds / 1000)) : undefined;
  const player = solutionOf(towerOf(disks), 1);
  player.seekMove(seconds ?? 0n);
  return { day, seconds, player };
}

function soFar(): Beat {
  let monks = monksSince(FIRST_DAY, MONKS_DISKS);
  function start(day: string, disks: number): void {
    monks = monksSince(day, disks);
  }
  return {
    get board() {
      return monks.player;
    },
    isDone: () => monks.day !== FIRST_DAY && monks.seconds !== undefined,
    show: () => false,
    screen(context) {
      const { strings, act } = context;
      const words = strings.learn.legend;
      const { day, seconds, player } = monks;
      const { disks } = player.trace.puzzle;
      const onDate = (event: Event): void => start((event.target as HTMLInputElement).value, disks);
      const date = html`<input type="date" class="field" aria-label=${words.date}
        aria-invalid=${seconds === undefined} .value=${live(day)} @input=${act(onDate)}>`;
      const size = segments(context, {
        label: strings.options.disks,
        options: [63, 64],
        value: disks,
        name: String,
        choose: (other) => start(day, other),
      });
      // The largest disk that has moved is the highest bit of the count.
      const today = words.today(
        strings.grouped(player.move),
        player.move.toString(2).length,
        disks,
      );
      return {
        says: `${words.since} ${seconds === undefined ? "" : today}`,
        task: words.choose,
        controls: [date, size],
        reply: seconds === undefined && bad(words.badDate),
        picture: [plainRun(context, player), figures(context, disks)],
      };
    },
  };
}

export const doubling: MakeBeat[] = [time, depth];

export const legend: MakeBeat[] = [howLong, soFar];
