import { html, nothing } from "lit/html.js";
import { BUDGETS } from "../../model/timing/lab";
import { times } from "../../strings/numbers";
import { SERIES } from "../../worker/protocol";
import type { Context, Html } from "../full-context";
import { checkbox, segments, select } from "../kit/controls";
import type { Scene } from "../kit/scene";
import { classroomCard } from "./classroom";
import { type Curve, curvesOf, shownCurves } from "./curves";
import { dataCard } from "./data";
import { ownCard } from "./own";
import { type Plot, plotScene } from "./plot-scene";
import { taskButton, taskFailure } from "./task";
import { variantsCard } from "./variants";

function seriesRow(context: Context, { key, number, name, color, fit }: Curve): Html {
  const { lab } = context.model;
  const { duration, timing: words } = context.strings;
  const title = html`<b class="numbered" .style=${`background: ${color}`}>${number}</b>${name}`;
  const on = key === "own" || lab.chosen.includes(key);
  const flip = (): void => {
    lab.chosen = SERIES.filter((each) => lab.chosen.includes(each) !== (each === key));
  };
  const figures =
    fit && on
      ? [times(fit.growth), duration(fit.perMove), `≈ ${duration(fit.perMove * 2 ** 64)}`]
      : ["–", "–", "–"];
  return html`<tr aria-current=${lab.running?.task === "sweep" && lab.running.series === key ? "true" : nothing}>
    <th scope="row">${key === "own" ? html`<span class="check"><span>${title}</span></span>` : checkbox(context, title, on, flip)}</th>
    ${figures.map((figure, index) => html`<td data-column=${words.columns[index + 1] ?? ""}>${figure}</td>`)}
  </tr>`;
}

/** The lesson, in this machine's own figures. */
function finding({ strings, model }: Context, curves: Curve[]): string {
  const words = strings.timing;
  const { running } = model.lab;
  if (running?.task === "sweep")
    return running.series ? words.measuring(words.series[running.series]) : words.starting;
  const fits = curves.flatMap(({ key, fit }) => (key !== "own" && fit) || []);
  if (fits.length < 2) return words.invitation;
  const [costs, growths] = [fits.map(({ perMove }) => perMove), fits.map(({ growth }) => growth)];
  const gap = Math.max(...costs) / Math.min(...costs);
  return words.finding(times(gap), times(Math.min(...growths)), times(Math.max(...growths)));
}

export function timingView(context: Context): Html {
  const { model, strings } = context;
  const { lab, settings } = model;
  const words = strings.timing;
  const curves = shownCurves(context);
  const plot: Plot = { curves, axis: settings.axis, references: lab.references, strings };
  const scene: Scene = (size, palette) => plotScene(plot, size, palette);
  const axis = segments(context, {
    label: words.axis,
    options: ["log", "linear"] as const,
    value: settings.axis,
    name: (name) => words.axes[name],
    choose: (axis) => model.set({ axis }),
  });
  const budget = select(context, {
    label: words.budget,
    options: BUDGETS,
    value: lab.budget,
    name: (seconds) => strings.duration(seconds, true),
    choose: (seconds) => {
      lab.budget = seconds;
    },
  });
  const references = checkbox(context, words.references, lab.references, () => {
    lab.references = !lab.references;
  });
  const sweeping = lab.running?.task === "sweep" ? lab.running : undefined;
  return html`<div class="timing">
    <div class="card plot">
      <div class="narration">
        <h2 class="purpose">${words.title}</h2>
        <p class="action" role="status">${finding(context, curves)}</p>
        ${taskButton(context, "sweep", () => lab.sweep(), lab.chosen.length === 0)}
        <progress aria-label=${words.progress} class=${sweeping ? "" : "idle"} .value=${sweeping?.progress ?? 0}></progress>
        ${taskFailure(context, "sweep")}
      </div>
      <hanoi-canvas role="img" aria-label=${words.plotLabel} .revision=${context.revision} .content=${scene}></hanoi-canvas>
      <div class="row">${axis}${references}</div>
    </div>
    <div class="card padded series">
      <table>
        <tr>${words.columns.map((column) => html`<th scope="col">${column}</th>`)}</tr>
        ${curvesOf(context).map((curve) => seriesRow(context, curve))}
      </table>
      <p class="muted">${words.reading}</p>
      ${budget}
    </div>
    ${classroomCard(context)}${ownCard(context)}${dataCard(context, plot)}${variantsCard(context)}
  </div>`;
}
