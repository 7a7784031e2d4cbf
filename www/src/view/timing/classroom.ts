import { html } from "lit/html.js";
import { movesFor } from "../../model/timeline";
import { LARGEST } from "../../model/timing/measure";
import { grouped, times } from "../../strings/numbers";
import type { Context, Html } from "../full-context";
import { stepper } from "../kit/controls";
import { taskButton, taskFailure } from "./task";

/** Two sizes, printing each move: the measured ratio beside the exact one. */
export function classroomCard(context: Context): Html {
  const { lab } = context.model;
  const { strings } = context;
  const words = strings.timing.classroom;
  const size = (index: 0 | 1): Html =>
    stepper(context, {
      name: `size${index + 1}`,
      label: words.sizes[index],
      value: lab.sizes[index],
      min: 1,
      max: LARGEST.textEach,
      set: (disks) => {
        lab.sizes[index] = disks;
      },
    });
  const start = (): void =>
    lab.compare(
      "classroom",
      lab.sizes.map((disks) => ["textEach", disks]),
    );
  const results = lab.compared.get("classroom") ?? [];
  const [small, large] = lab.sizes.map((disks, index) => ({
    disks,
    moves: movesFor(disks),
    seconds: results[index]?.disks === disks ? results[index].median : undefined,
  }));
  if (!small || !large) return html``;
  const time = (seconds: number | undefined): string => (seconds ? strings.duration(seconds) : "–");
  return html`<div class="card padded classroom">
    <h2>${words.title}</h2>
    <p class="muted">${words.about}</p>
    <div class="row">${size(0)}${size(1)}${taskButton(context, "classroom", start)}</div>
    ${taskFailure(context, "classroom")}
    <table aria-live="polite">
      <tr><td></td>${[small, large].map(({ disks }) => html`<th scope="col">${strings.diskCount(disks)}</th>`)}<th scope="col">${words.ratio}</th></tr>
      <tr>
        <th scope="row">${words.exact}</th><td>${grouped(small.moves)}</td><td>${grouped(large.moves)}</td>
        <td><b>${times(Number(large.moves) / Number(small.moves))}</b></td>
      </tr>
      <tr>
        <th scope="row">${words.measured}</th><td>${time(small.seconds)}</td><td>${time(large.seconds)}</td>
        <td>${small.seconds && large.seconds ? html`<b>${times(large.seconds / small.seconds)}</b>` : "–"}</td>
      </tr>
    </table>
  </div>`;
}
