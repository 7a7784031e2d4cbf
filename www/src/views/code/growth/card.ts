import { button, select } from "../../../kit/controls";
import { bodyRow, headRow } from "../../../kit/table";
import { type Html, html, nothing } from "../../../kit/ui";
import type { Context } from "../../../tower/model";
import { revealing } from "../../../tower/panels";
import { cut } from "../../../trace/source";
import type { Code } from "../state";
import type { Measurement } from "./measure";
import { growthScene } from "./scene";
import type { Size } from "./sizes";

const FORMULAS = {
  logarithmic: "log n",
  linear: "n",
  linearithmic: "n log n",
  quadratic: "n²",
  cubic: "n³",
};

function named({ strings }: Context, measurement: Measurement, of: "calls" | "seconds"): string {
  const words = strings.program.growth;
  if (!measurement.isDone) return words.measuring;
  const growth = measurement.growth(of);
  if (measurement.points.length < 2) return words.noFit;
  if (measurement.series(of).length < 2) return of === "calls" ? words.noCalls : words.tooQuick;
  if (!growth) return words.noFit;
  if (growth === "constant") return words.constant;
  if (of === "seconds" && (growth === "linear" || growth === "linearithmic"))
    return words.nearlyLinear;
  if (typeof growth === "string") return words.like(FORMULAS[growth]);
  const factor = growth.exponential;
  // A count is exact, and a time is not.
  return words.multiplies(
    factor.toFixed(of === "calls" ? 2 : 1),
    Math.abs(factor - 2) < (of === "calls" ? 0.02 : 0.05),
  );
}

function plot(context: Context, measurement: Measurement, of: "calls" | "seconds"): Html {
  const { strings, revision } = context;
  const title = of === "calls" ? strings.code.calls : strings.program.growth.time;
  const write =
    of === "calls" ? strings.large : (seconds: number): string => strings.duration(seconds, true);
  const scene = growthScene(measurement.series(of), write, strings.grouped);
  const says = named(context, measurement, of);
  return html`<section>
    <h3>${title}</h3><p>${says}</p>
    <hanoi-canvas role="img" aria-label="${title}: ${says}" .revision=${revision} .content=${scene}></hanoi-canvas>
  </section>`;
}

function extent({ strings }: Context, { points, failure, isDone }: Measurement): string {
  const { grouped, program, code } = strings;
  const [first, last] = [points[0], points.at(-1)];
  if (!isDone) return "";
  const kind = failure?.ending.kind;
  const why =
    kind === "depth" ? program.tooDeep : kind && kind !== "finished" && code.endings[kind];
  const parts = [
    first && last && program.growth.measured(grouped(first.n), grouped(last.n)),
    failure && why && program.growth.failedAt(grouped(failure.n), why),
  ];
  return parts.filter(Boolean).join(" ");
}

export function growthCard(context: Context<Code>, measurement: Measurement): Html {
  const { state: code, model, strings } = context;
  const words = strings.program.growth;
  const { sizes, size, points, isDone } = measurement;
  const choice = size
    ? select<Size>(context, {
        label: words.size,
        options: sizes,
        value: size,
        name: ({ kind, text, line }) =>
          (kind === "number" ? words.numberAt : words.listAt)(cut(text.trim(), 14), line),
        choose: (other) => code.measure(other),
      })
    : html`<p class="muted">${words.disks}</p>`;
  const times = measurement.series("seconds");
  const toTiming = { label: words.toTiming, press: () => model.showTimes(times) };
  const rows = points.map(({ n, calls, seconds }) =>
    bodyRow(strings.grouped(n), [
      strings.grouped(calls),
      times.some(([timed]) => timed === n) ? strings.duration(seconds) : "–",
    ]),
  );
  return html`<div class="card padded growth" tabindex="-1">
    <div class="row">
      <h2>${words.title}</h2>${choice}
      ${!size && isDone && times.length > 1 ? button(context, toTiming) : nothing}
      ${button(context, { label: strings.program.backToRun, press: revealing(() => code.backToRun()) })}
    </div>
    <div class="plots">${plot(context, measurement, "calls")}${plot(context, measurement, "seconds")}</div>
    <p class="muted" role="status">${extent(context, measurement)}</p>
    <details><summary class="muted">${words.table}</summary>
      <div class="scrolls" tabindex="0"><table>${headRow(["n", strings.code.calls, words.time])}${rows}</table></div>
    </details>
  </div>`;
}
