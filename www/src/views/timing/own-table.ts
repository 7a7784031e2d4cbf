// One of a student's tables as it was read, under the choices that it was read by.

import { guard } from "lit/directives/guard.js";
import type { TimingChoices, TimingRow, TimingTable, TimingUnit } from "#bindings";
import { type Choice, outcome, segments, select } from "../../kit/controls";
import { type Html, html, nothing, type Ui } from "../../kit/ui";
import { shortened } from "../../locales/quote";
import type { Context } from "../../tower/model";
import type { Timing } from "./state";

const UNITS: TimingUnit[] = ["ns", "us", "ms", "s", "min", "h", "days"];
const MOST_ROWS = 200;

type Words = Context["strings"]["timing"]["own"];

const columnName = (words: Words, { columns }: TimingTable, index: number): string =>
  shortened(columns[index] ?? "") || words.column(index + 1);

/** The first thing that could not be told. */
function question(words: Words, table: TimingTable, chosen: TimingChoices): string | undefined {
  if (table.size === undefined) return words.questions.size;
  if (table.time === undefined) return words.questions.time;
  if (table.unitSource === "given" && !table.unit) return words.questions.unit;
  if (table.doubtful && chosen.thousands === undefined) return words.whichMark(table.doubtful);
  return undefined;
}

/** While there is no value, the list starts with a prompt. */
function choice<T>(ui: Ui, spec: Omit<Choice<T>, "value"> & { value: T | undefined }): Html {
  const isAsked = spec.value === undefined;
  return html`<div class=${isAsked ? "asked" : ""}>${select<T | null>(ui, {
    label: spec.label,
    options: isAsked ? [null, ...spec.options] : spec.options,
    value: spec.value ?? null,
    name: (option) => (option === null ? ui.strings.timing.own.choose : spec.name(option)),
    choose: (option) => option !== null && spec.choose(option),
  })}</div>`;
}

/** Each answer is the number written so that it can mean only that. */
function markChoice(context: Context<Timing>, written: string, table: number): Html {
  const { own } = context.state;
  const words = context.strings.timing.own;
  const value = own.choices[table]?.thousands;
  const [, whole = "", fraction = ""] = /(\d+)[.,](\d{3})/.exec(written) ?? [];
  return html`<div class=${value === undefined ? "asked" : ""}>${segments(context, {
    label: words.whichMark(written),
    hideLabel: true,
    options: [true, false],
    value,
    name: (thousands) =>
      thousands
        ? `${whole}${fraction} (${words.marks.thousands})`
        : `${whole}.${fraction} (${words.marks.decimal})`,
    choose: (thousands) => own.choose(table, { thousands }),
  })}</div>`;
}

function choices(context: Context<Timing>, table: TimingTable, index: number): Html {
  const { own } = context.state;
  const words = context.strings.timing.own;
  const column = (which: "size" | "time"): Html =>
    choice(context, {
      label: words[which],
      options: [...table.columns.keys()],
      value: table[which],
      name: (column) => columnName(words, table, column),
      choose: (column) => own.choose(index, { [which]: column }),
    });
  const unit = choice(context, {
    label: words.unit,
    options: UNITS,
    value: table.unit,
    name: (each) => words.units[each],
    choose: (unit) => own.choose(index, { unit }),
  });
  return html`<div class="row">
    ${column("size")}${column("time")}${table.unitSource === "unneeded" ? nothing : unit}
    ${table.doubtful ? markChoice(context, table.doubtful, index) : nothing}
  </div>`;
}

function cells({ state, strings }: Context<Timing>, table: TimingTable): Html {
  const words = strings.timing.own;
  const leftOut = new Set(state.own.leftOut.map(({ line }) => line));
  const kind = (column: number): string =>
    column === table.size || column === table.time ? "chosen" : "muted";
  const result = ({ line, seconds }: TimingRow): Html =>
    leftOut.has(line)
      ? html`<td class="refused">${words.leftOut}</td>`
      : html`<td>${seconds === undefined ? "–" : strings.duration(seconds)}</td>`;
  const row = (each: TimingRow): Html => html`<tr>
    <th scope="row" class="muted">${each.line}</th>
    ${each.cells.map((cell, column) => html`<td class=${kind(column)}>${shortened(cell)}</td>`)}
    ${result(each)}
  </tr>`;
  const name = (column: number): Html =>
    html`<th scope="col" class=${kind(column)}>${columnName(words, table, column)}</th>`;
  const unlisted = table.rows.length - MOST_ROWS;
  return html`<table>
      <tr>
        <th scope="col">${words.line}</th>${[...table.columns.keys()].map(name)}
        <th scope="col">${words.readAs}</th>
      </tr>
      ${table.rows.slice(0, MOST_ROWS).map(row)}
    </table>
    ${unlisted > 0 ? html`<p class="muted">${strings.andMore(unlisted)}</p>` : nothing}`;
}

export function ownTable(context: Context<Timing>, table: TimingTable, index: number): Html {
  const { strings } = context;
  const { own } = context.state;
  const words = strings.timing.own;
  const title = own.tables.length > 1 && (shortened(table.caption) || words.table(index + 1));
  return html`<div class="own-table" role="group" aria-label=${title || words.asRead}>
    ${title ? html`<h3>${title}</h3>` : nothing}
    ${outcome(question(words, table, own.choices[index] ?? {}), "")}
    ${choices(context, table, index)}
    ${table.unitSource === "assumed" ? html`<p class="muted">${words.assumed}</p>` : nothing}
    <div class="scrolls" tabindex="0" role="group" aria-label=${words.table(index + 1)}>
      ${guard([table, strings], () => cells(context, table))}
    </div>
  </div>`;
}
