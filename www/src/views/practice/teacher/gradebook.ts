// Filling in the platform's gradebook.

import { labelled, notice, outcome, select } from "../../../kit/controls";
import { field } from "../../../kit/field";
import { fileButton } from "../../../kit/files";
import { makeButton, makingNews } from "../../../kit/making";
import { smallWhole } from "../../../kit/readers";
import { type Html, html, nothing } from "../../../kit/ui";
import type { Context } from "../../../tower/model";
import { studentName } from "../names";
import { type Filling, type Match, SHEET_LIMITS } from "../state/marking/gradebook";
import type { Practice } from "../state/practice";

const NO_CHOICE = -1;
const HIGHEST_MAXIMUM = 10_000;

function choices(context: Context<Practice>, { roster, idColumn, column, outOf }: Filling): Html {
  const { gradebook, table } = context.state.marking;
  const words = context.strings.gradebook;
  const { headings } = roster;
  const heading = (at: number): string => headings[at] || words.column(at + 1);
  const added = words.newColumn(gradebook.newHeading(table.assignment?.title ?? ""));
  const others = [...headings.keys(), headings.length].filter((at) => at !== idColumn);
  const maximum = field(context, {
    name: "outOf",
    label: words.outOf,
    value: String(outOf),
    width: 5,
    read: smallWhole(1, HIGHEST_MAXIMUM),
    accept: (outOf: number) => gradebook.choose({ outOf }),
  });
  return html`<div class="row columns">
    ${select(context, { label: words.idColumn, options: [...headings.keys()], value: idColumn, name: heading, choose: (idColumn) => gradebook.choose({ idColumn }) })}
    ${select(context, {
      label: words.fill,
      options: column === undefined ? [NO_CHOICE, ...others] : others,
      value: column ?? NO_CHOICE,
      name: (at) => (at === NO_CHOICE ? words.choose : at < headings.length ? heading(at) : added),
      choose: (column) => column === NO_CHOICE || gradebook.choose({ column, outOf: undefined }),
    })}
    ${labelled(words.outOf, maximum)}
  </div>`;
}

function doubtful(
  context: Context<Practice>,
  { roster, idColumn, missing }: Filling,
  { result, row, doubt }: Match,
): Html {
  const { gradebook } = context.state.marking;
  const words = context.strings.gradebook;
  // Rows that share an ID are among the missing. One that two results claim is too.
  const options = [NO_CHOICE, ...(row === undefined ? [] : [row]), ...missing];
  return html`<li>
    <p><b>${studentName(result)}</b> ${doubt && words.doubts[doubt]}<span class="muted path">${result.file}</span></p>
    ${select(context, {
      label: words.rowOf(`${studentName(result)}, ${result.file}`),
      hideLabel: true,
      options,
      value: row ?? NO_CHOICE,
      name: (at) => (at === NO_CHOICE ? words.nobody : roster.label(at, idColumn)),
      choose: (at) => gradebook.pair(result, at),
    })}
  </li>`;
}

function filling(context: Context<Practice>, made: Filling): Html {
  const { marking } = context.state;
  const { gradebook, maker, table, isMarked } = marking;
  const words = context.strings.gradebook;
  const { roster, idColumn, column, matches, missing, cells, replaced } = made;
  const save = makeButton(context, maker, {
    label: words.save,
    kind: "primary",
    name: gradebook.name.replace(/(\.\w+)?$/, "-marked$1"),
    off: column === undefined || !isMarked || cells.size === 0,
    make: () => gradebook.filled(made, table.assignment?.title ?? ""),
  });
  const doubts = matches.filter(({ doubt }) => doubt);
  const absent = missing.map((row) => html`<li>${roster.label(row, idColumn)}</li>`);
  const says =
    column === undefined ? words.chooseFirst : words.filled(cells.size, roster.students.length);
  return html`${choices(context, made)}
    <div class="row">${save}<p role="status">${isMarked ? says : ""}</p></div>
    ${replaced > 0 ? notice(words.replaced(replaced), "") : nothing}
    ${makingNews(context, maker, words.importIt)}
    ${doubts.length > 0 ? html`<h3>${words.toCheck(doubts.length)}</h3><ul class="doubts">${doubts.map((each) => doubtful(context, made, each))}</ul>` : nothing}
    ${missing.length > 0 ? html`<h3>${words.missing(missing.length)}</h3><ul class="missing">${absent}</ul>` : nothing}`;
}

export function gradebookPage(context: Context<Practice>): Html {
  const { strings } = context;
  const { marking } = context.state;
  const { gradebook, table } = marking;
  const { refusal, sheet, name } = gradebook;
  const words = strings.gradebook;
  const made = gradebook.filling(table);
  const take = async ([file]: File[]): Promise<void> => file && marking.openGradebook(file);
  const limits = { ...SHEET_LIMITS, rows: strings.grouped(SHEET_LIMITS.rows) };
  return html`<div class="row">${fileButton(context, words.open, take)}${sheet ? html`<span class="path">${name}</span>` : nothing}</div>
    ${outcome(refusal && `${refusal.name}: ${words.refused(limits, refusal.row)[refusal.why]}`, "bad")}
    ${made ? filling(context, made) : html`<p class="attached muted">${sheet ? words.noResults : words.about}</p>`}`;
}
