import { type Html, html, nothing } from "../../../kit/ui";
import type { Context } from "../../../tower/model";
import type { Task } from "../../../tower/timing/lab";
import { taskButton, taskFailure } from "../../../tower/timing/task";

/** One with no value is still to be found out. */
export type Bar = [label: string, value: number | undefined];

/** The longest bar is `most` long, or else fills its row. */
export function bars(
  caption: string,
  all: Bar[],
  write: (value: number) => string,
  most = 0,
): Html {
  const longest = Math.max(most, ...all.map(([, value = 0]) => value));
  const row = ([label, value]: Bar): Html => html`<tr>
    <th scope="row">${label}</th>
    <td><i .style=${`--share: ${value ? value / longest : 0}`}></i></td>
    <td>${value === undefined ? "?" : write(value)}</td>
  </tr>`;
  return html`<table class="bars"><caption>${caption}</caption>${all.map(row)}</table>`;
}

/** Measures again, or cancels. It keeps its room until a guess has started the first measurement. */
export function measuring(
  context: Context,
  task: Task,
  isStarted: boolean,
  start: () => void,
): Html {
  const again = taskButton(context, task, start, { label: context.strings.learn.again, kind: "" });
  return html`<div class="row ${isStarted ? "" : "unshown"}">${again}</div>${isStarted ? taskFailure(context, task) : nothing}`;
}
