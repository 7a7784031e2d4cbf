// The measurements as a table, a CSV file and a picture.

import { guard } from "lit/directives/guard.js";
import { html } from "lit/html.js";
import { Download } from "lucide";
import { button } from "../../kit/controls";
import { csv } from "../../kit/csv";
import { toPng } from "../../kit/figure";
import { download } from "../../kit/files";
import { paletteOf, type Scene, type Shape } from "../../kit/scene";
import type { Html } from "../../kit/ui";
import type { Context } from "../../tower/model";
import { movesFor } from "../../tower/puzzle";
import { neighbourRatio } from "../../tower/timing/fit";
import type { Point } from "../../tower/timing/measure";
import type { Curve } from "./curves";
import { type Plot, plotScene } from "./plot-scene";
import type { Timing } from "./state";

/** Several series of a student's go by their names, to be apart when the file is read again. */
function toCsv(curves: Curve[]): string {
  const areNamed = curves.filter(({ key }) => key === "own").length > 1;
  const rows = curves.flatMap(({ key, name, points }) =>
    points.map(({ disks, median, min, max }) => [
      key === "own" && areNamed ? name : key,
      disks,
      movesFor(disks),
      ...[median, min, max].map((t) => t.toPrecision(4)),
    ]),
  );
  const header = ["series", "disks", "moves", "median_seconds", "min_seconds", "max_seconds"];
  return csv([header, ...rows]);
}

/** The plot above a legend, since the picture leaves the page's list of series behind. */
function withLegend(plot: Plot): Scene {
  return (size, palette) => {
    const { em } = size;
    const height = size.height - (Math.ceil(plot.curves.length / 2) * 1.6 + 0.6) * em;
    const legend = plot.curves.map(({ number, name, color, fit }, index): Shape => {
      const growth = fit ? `: ${plot.strings.timing.perDisk(plot.strings.times(fit.growth))}` : "";
      const [x, y] = [
        4.4 * em + (index % 2) * size.width * 0.46,
        height + ((index >> 1) * 1.6 + 0.8) * em,
      ];
      return {
        kind: "label",
        text: `${number}  ${name}${growth}`,
        x,
        y,
        size: 0.9 * em,
        fill: color,
        align: "start",
      };
    });
    return [...plotScene(plot, { ...size, height }, palette), ...legend];
  };
}

function table({ strings }: Context<Timing>, { name, points }: Curve): Html {
  const row = (point: Point): Html => {
    const { disks, median, min, max } = point;
    const [moves, ratio] = [movesFor(disks), neighbourRatio(points, point)];
    const cells = [
      strings.grouped(moves),
      strings.duration(median),
      `${strings.duration(min)} – ${strings.duration(max)}`,
      ratio ? strings.times(ratio) : "–",
      strings.duration(median / Number(moves)),
    ];
    return html`<tr><th scope="row">${disks}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  };
  return html`<details>
    <summary>${name}</summary>
    <div class="scrolls" tabindex="0" role="group" aria-label=${name}><table>
      <tr>${strings.timing.data.columns.map((column) => html`<th scope="col">${column}</th>`)}</tr>
      ${guard([points, points.length, strings], () => points.map(row))}
    </table></div>
  </details>`;
}

export function dataCard(context: Context<Timing>, plot: Plot): Html {
  const words = context.strings.timing.data;
  const { curves } = plot;
  const save = (label: string, press: (event: Event) => unknown): Html =>
    button(context, { label, icon: Download, off: curves.length === 0, press });
  const savePng = async (event: Event): Promise<void> => {
    const size = { width: 1000, height: 640, em: 16 };
    download(
      "hanoi-timing.png",
      await toPng(withLegend(plot), size, paletteOf(event.target as Element)),
      "image/png",
    );
  };
  return html`<div class="card padded data">
    <div class="row">
      <h2>${words.title}</h2>
      ${save("CSV", () => download("hanoi-timing.csv", toCsv(curves), "text/csv"))}${save("PNG", savePng)}
    </div>
    ${curves.map((curve) => table(context, curve))}
    ${words.method.map((paragraph) => html`<p class="muted">${paragraph}</p>`)}
  </div>`;
}
