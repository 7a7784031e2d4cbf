import styles from "text:./timing.css";
import { checkbox, segments, select } from "../../kit/controls";
import { oneOf } from "../../kit/readers";
import type { Scene } from "../../kit/scene";
import { setting } from "../../kit/settings";
import { headRow } from "../../kit/table";
import { type Html, html, nothing } from "../../kit/ui";
import type { Context } from "../../tower/model";
import { taskButton, taskFailure } from "../../tower/timing/task";
import type { View } from "../view";
import { classroomCard } from "./classroom";
import { type Curve, curvesOf, shownCurves } from "./curves";
import { dataCard } from "./data";
import { ownCard } from "./own";
import { type Plot, plotScene } from "./plot-scene";
import { AXES, BUDGETS, Timing, type TimingSettings } from "./state";
import { variantsCard } from "./variants";

function seriesRow(context: Context<Timing>, { key, number, name, color, fit }: Curve): Html {
  const { lab } = context.model;
  const { state: timing, strings } = context;
  const { duration, timing: words } = strings;
  const title = html`<b class="numbered" .style=${`background: ${color}`}>${number}</b>${name}`;
  const on = key === "own" || timing.chosen.includes(key);
  const heading =
    key === "own"
      ? html`<span class="check"><span>${title}</span></span>`
      : checkbox(context, title, on, () => timing.toggle(key));
  const figures =
    fit && on
      ? [strings.times(fit.growth), duration(fit.perMove), `≈ ${duration(fit.perMove * 2 ** 64)}`]
      : ["–", "–", "–"];
  return html`<tr aria-current=${lab.running?.task === "sweep" && lab.running.series === key ? "true" : nothing}>
    <th scope="row">${heading}</th>
    ${figures.map((figure, index) => html`<td data-column=${words.columns[index + 1] ?? ""}>${figure}</td>`)}
  </tr>`;
}

/** The lesson, in this machine's own figures, of those methods that were measured to the end. */
function finding({ strings, model, state }: Context<Timing>, curves: Curve[]): string {
  const { timing: words, times } = strings;
  const { planned, finished, chosen } = state;
  const { running } = model.lab;
  if (running?.task === "sweep")
    return running.series ? words.measuring(words.series[running.series]) : words.starting;
  const stopped =
    finished.length < planned.length && words.stopped(finished.length, planned.length);
  const whole = curves.flatMap(({ key, name, fit }) =>
    key !== "own" && finished.includes(key) && fit ? { name, ...fit } : [],
  );
  const [first, second] = whole;
  if (!first) return stopped || words.invitation;
  const [costs, growths] = [whole.map(({ perMove }) => perMove), whole.map(({ growth }) => growth)];
  const gap = times(Math.max(...costs) / Math.min(...costs));
  const [least, most] = [times(Math.min(...growths)), times(Math.max(...growths))];
  const some = stopped || whole.length < chosen.length ? whole.length : undefined;
  const found = second
    ? words.finding(gap, least, most, some)
    : words.findingOfOne(first.name, least);
  return stopped ? `${stopped} ${found}` : found;
}

function draw(context: Context<Timing>): Html {
  const { state: timing, strings } = context;
  const { model } = timing;
  const { lab, settings } = model;
  const words = strings.timing;
  const curves = shownCurves(context);
  const plot: Plot = { curves, axis: settings.axis, references: timing.references, strings };
  const scene: Scene = (size, palette) => plotScene(plot, size, palette);
  const axis = segments(context, {
    label: words.axis,
    options: AXES,
    value: settings.axis,
    name: (name) => words.axes[name],
    choose: (axis) => model.set({ axis }),
  });
  const budget = select(context, {
    label: words.budget,
    options: BUDGETS,
    value: timing.budget,
    name: (seconds) => strings.duration(seconds, true),
    choose: (budget) => timing.choose({ budget }),
  });
  const references = checkbox(context, words.references, timing.references, () =>
    timing.choose({ references: !timing.references }),
  );
  const sweeping = lab.running?.task === "sweep" ? lab.running : undefined;
  return html`<div class="timing">
    <div class="card plot">
      <div class="narration">
        <h2 class="purpose">${words.title}</h2>
        <p class="action" role="status">${finding(context, curves)}</p>
        ${taskButton(context, "sweep", () => timing.sweep(), timing.chosen.length === 0)}
        <progress aria-label=${words.progress} class=${sweeping ? "" : "idle"} .value=${sweeping?.progress ?? 0}></progress>
        ${taskFailure(context, "sweep")}
      </div>
      <hanoi-canvas role="img" aria-label=${words.plotLabel} .revision=${context.revision} .content=${scene}></hanoi-canvas>
      <div class="row">${axis}${references}</div>
    </div>
    <div class="card padded series">
      <table>
        ${headRow(words.columns)}
        ${curvesOf(context).map((curve) => seriesRow(context, curve))}
      </table>
      <p class="muted">${words.reading}</p>
      ${budget}
    </div>
    ${classroomCard(context)}${ownCard(context)}${dataCard(context, plot)}${variantsCard(context)}
  </div>`;
}

export const timingView: View<Timing, TimingSettings> = {
  settings: { axis: setting("log", oneOf(AXES)) },
  styles,
  State: Timing,
  draw,
};
