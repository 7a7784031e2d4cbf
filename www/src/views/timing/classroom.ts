import { html } from "lit/html.js";
import { stepper } from "../../kit/controls";
import type { Html } from "../../kit/ui";
import type { Context } from "../../tower/model";
import { movesFor } from "../../tower/puzzle";
import { LARGEST } from "../../tower/timing/measure";
import { taskButton, taskFailure } from "../../tower/timing/task";
import type { Timing } from "./state";

/** Two sizes, printing each move: the measured ratio beside the exact one. */
export function classroomCard(context: Context<Timing>): Html {
  const { lab } = context.model;
  const { state: timing, strings } = context;
  const words = strings.timing.classroom;
  const size = (index: 0 | 1): Html =>
    stepper(context, {
      name: `size${index + 1}`,
      label: words.sizes[index],
      value: timing.sizes[index] ?? 1,
      min: 1,
      max: LARGEST.textEach,
      set: (disks) => timing.choose({ sizes: timing.sizes.with(index, disks) }),
    });
  const start = (): void =>
    lab.compare(
      "classroom",
      timing.sizes.map((disks) => ["textEach", disks]),
    );
  const results = lab.compared.get("classroom") ?? [];
  const [small, large] = timing.sizes.map((disks, index) => ({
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
        <th scope="row">${words.exact}</th><td>${strings.grouped(small.moves)}</td><td>${strings.grouped(large.moves)}</td>
        <td><b>${strings.times(Number(large.moves) / Number(small.moves))}</b></td>
      </tr>
      <tr>
        <th scope="row">${words.measured}</th><td>${time(small.seconds)}</td><td>${time(large.seconds)}</td>
        <td>${small.seconds && large.seconds ? html`<b>${strings.times(large.seconds / small.seconds)}</b>` : "–"}</td>
      </tr>
    </table>
  </div>`;
}
