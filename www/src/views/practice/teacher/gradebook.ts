// Filling in the platform's gradebook.

import { labelled, notice, outcome, select } from "../../../kit/controls";
import { field } from "../../../kit/field";
import { fileButton } from "../../../kit/files";
import { makeButton, makingNews } from "../../../kit/making";
import { smallWhole } from "../../../kit/readers";
import { type Html, html, nothing } from "../../../kit/ui";
import type { Context } from "../../../tower/model";
import { studentName } from "../names";
import type { Filling, Match } from "../state/marking/filling";
import { SHEET_LIMITS } from "../state/marking/gradebook";
import { NONE } from "../state/marking/roster";
import type { Practice } from "../state/practice";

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
    ${select(context, { label: words.idColumn, options: [...headings.keys(), NONE], value: idColumn, name: (at) => (at === NONE ? words.byName : heading(at)), choose: (idColumn) => gradebook.choose({ idColumn }) })}
    ${select(context, {
      label: words.fill,
      options: column === undefined ? [NONE, ...others] : others,
      value: column ?? NONE,
      name: (at) => (at === NONE ? words.choose : at < headings.length ? heading(at) : added),
      choose: (column) => column === NONE || gradebook.choose({ column, outOf: undefined }),
    })}
    ${labelled(words.outOf, maximum)}
  </div>`;
}

function doubtful(
  context: Context<Practice>,
  { roster, idColumn, missing }: Filling,
  { result, row, doubt, held }: Match,
): Html {
  const { gradebook } = context.state.marking;
  const words = context.strings.gradebook;
  // A file with a mistyped ID may be the second of a student who has a mark.
  const named = roster.withName(result.name || result.student);
  const free = [...new Set([...(row === undefined ? [] : [row]), ...missing, ...named])];
  const isLikely = (at: number): number =>
    Number(at === held || roster.hasName(at, result.name || result.student));
  const options = [NONE, ...free.sort((a, b) => isLikely(b) - isLikely(a))];
  const other = roster.label(held ?? row ?? NONE, idColumn);
  return html`<li>
    <p><b>${studentName(result)}</b> ${doubt && words.doubts(other)[doubt]}<span class="muted path">${result.file}</span></p>
    ${select(context, {
      label: words.rowOf(`${studentName(result)}, ${result.file}`),
      hideLabel: true,
      options,
      value: row ?? NONE,
      name: (at) => (at === NONE ? words.nobody : roster.label(at, idColumn)),
      choose: (at) => gradebook.pair(result, at),
    })}
  </li>`;
}

function filling(context: Context<Practice>, made: Filling): Html {
  const { marking } = context.state;
  const { gradebook, maker, table, isMarked } = marking;
  const words = context.strings.gradebook;
  const { roster, idColumn, column, matches, missing, undecided, cells, replaced } = made;
  const save = makeButton(context, maker, {
    label: words.save,
    kind: "primary",
    name: gradebook.name.replace(/(\.\w+)?$/, "-marked$1"),
    off: column === undefined || !isMarked || cells.size === 0,
    make: () => gradebook.filled(made, table.assignment?.title ?? ""),
  });
  const doubts = matches.filter(({ doubt }) => doubt);
  const unmarked = roster.filesOf(
    missing,
    idColumn,
    table.refused.map(({ file }) => file),
  );
  const absent = (row: number, at: number): Html => {
    // Blackboard adds a receipt in plain text to whatever was handed in.
    const file = unmarked[at]?.find((name) => !name.endsWith(".txt")) ?? unmarked[at]?.[0];
    const why = undecided.includes(row) ? words.undecided : file && words.notMarked(file);
    return html`<li>${roster.label(row, idColumn)}${why ? html`<span class="muted path">${why}</span>` : nothing}</li>`;
  };
  const change = (row: number): Html =>
    html`<li>${roster.label(row, idColumn)}: ${roster.cell(row, column ?? NONE)} → ${cells.get(row)}</li>`;
  const says =
    column === undefined ? words.chooseFirst : words.filled(cells.size, roster.students.length);
  return html`${choices(context, made)}
    <div class="row">${save}<p role="status">${isMarked ? says : ""}</p></div>
    ${column !== undefined && made.isOutOfAssumed ? notice(words.assumed(made.outOf), "") : nothing}
    ${replaced.length > 0 ? html`<h3>${words.replaced(replaced.length)}</h3><ul class="refusals scrolls" tabindex="0">${replaced.map(change)}</ul>` : nothing}
    ${makingNews(context, maker, words.importIt)}
    ${doubts.length > 0 ? html`<h3>${words.toCheck(doubts.length)}</h3><ul class="doubts">${doubts.map((each) => doubtful(context, made, each))}</ul>` : nothing}
    ${missing.length > 0 ? html`<h3>${words.missing(missing.length)}</h3><ul class="missing">${missing.map(absent)}</ul>` : nothing}`;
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
