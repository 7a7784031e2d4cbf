import { html } from "lit/html.js";
import { TESTED_SIZES, type Trial } from "../../model/code/code";
import { grouped } from "../../strings/numbers";
import type { Context, Html } from "../full-context";
import { countsScene } from "../kit/counts-scene";
import type { Scene } from "../kit/scene";
import { verdictName } from "./outcome";

/** A program's calls and moves for each size, against 2^n. */
export function trialsCard(context: Context, trials: Trial[]): Html {
  const { strings, revision } = context;
  const words = strings.code;
  const scene: Scene = (size, palette) => {
    const curve = (key: "calls" | "moves", color: string) => ({
      name: words[key],
      color,
      // A run that was stopped has counted only as far as a limit.
      points: trials
        .filter(({ verdict }) => verdict !== "error" && verdict !== "timeout")
        .map((trial): [number, number] => [trial.disks, trial[key]]),
    });
    const curves = [curve("calls", palette.from), curve("moves", palette.accent)];
    return countsScene(
      { curves, most: TESTED_SIZES.length - 1, axis: strings.timing.sizeAxis },
      size,
      palette,
    );
  };
  const row = (name: string, cell: (trial: Trial) => unknown): Html =>
    html`<tr><th scope="row">${name}</th>${trials.map((trial) => html`<td>${cell(trial)}</td>`)}</tr>`;
  const mark = ({ verdict }: Trial): Html =>
    html`<span role="img" class=${verdict === "optimal" ? "" : "refused"} title=${verdictName(context, verdict)} aria-label=${verdictName(context, verdict)}>${verdict === "optimal" ? "✓" : "✗"}</span>`;
  return html`<div class="card padded trials">
    <h2>${words.plot}</h2>
    <hanoi-canvas role="img" aria-label=${words.plot} .revision=${revision} .content=${scene}></hanoi-canvas>
    <div class="scrolls" tabindex="0"><table>
      ${row(strings.options.disks, ({ disks }) => disks)}${row(words.result, mark)}
      ${row(words.calls, ({ calls }) => grouped(calls))}${row(words.moves, ({ moves }) => grouped(moves))}
    </table></div>
  </div>`;
}
