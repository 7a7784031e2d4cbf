// What would be written into a gradebook, and what the teacher should know of that first.

import { tidy } from "../../../../kit/readers";
import { POINTS } from "../activity";
import { type Handed, type Table, totalOf } from "./pile";
import { NONE, type Roster } from "./roster";

/** What the teacher has chosen, where the file's own signs are not to decide. */
export interface Choices {
  idColumn?: number | undefined;
  /** One past the last is a new one. */
  column?: number | undefined;
  outOf?: number | undefined;
  /** A result's number, and its row or `NONE`. */
  pairs: [number, number][];
}

export interface Match {
  result: Handed;
  /** Where its mark goes, if anywhere. */
  row: number | undefined;
  /** Why the teacher should have a look. */
  doubt?: "nobody" | "several" | "shared" | "otherName" | "otherStudent" | "excused" | "chosen";
  /** The row that it was held back from. */
  held?: number;
}

export interface Filling {
  roster: Roster;
  idColumn: number;
  column: number | undefined;
  outOf: number;
  /** Neither the file nor the teacher has said what the column is out of. */
  isOutOfAssumed: boolean;
  matches: Match[];
  /** The rows that get no mark. */
  missing: number[];
  /** The rows whose results are in conflict, until the teacher has chosen. */
  undecided: number[];
  /** By row. */
  cells: Map<number, string>;
  /** The rows whose cell holds something else now. */
  replaced: number[];
}

const EXCUSED = /^(ex|excused|exempt|면제)$/i;

const wordsOf = (text: string): string =>
  ` ${tidy(text)
    .toLowerCase()
    .match(/\p{L}+|\d+/gu)
    ?.join(" ")} `;

/** The one heading that has the title in it, where Week 1 is not in Week 10. */
function titledColumn(headings: string[], title: string): number | undefined {
  const found = [...headings.keys()].filter((at) =>
    wordsOf(headings[at] ?? "").includes(wordsOf(title)),
  );
  return title && found.length === 1 ? found[0] : undefined;
}

function matched(
  roster: Roster,
  results: Handed[],
  idColumn: number,
  column: number,
  pairs: Choices["pairs"],
): Match[] {
  const found = results.map((result): Match => {
    const chosen = pairs.find(([number]) => number === result.number)?.[1];
    if (chosen !== undefined)
      return { result, row: chosen === NONE ? undefined : chosen, doubt: "chosen" };
    const [row, ...others] = roster.rowsFor(result, idColumn);
    if (row === undefined) return { result, row, doubt: "nobody" };
    return others.length > 0 ? { result, row: undefined, doubt: "several" } : { result, row };
  });
  const agrees = ({ result, row }: Match): boolean =>
    row !== undefined && roster.hasName(row, result.name);
  // A gradebook may have no names, or have them in another script.
  const hasNames = found.some(agrees);
  return found.map((match): Match => {
    const { result, row = NONE, doubt } = match;
    const held = (doubt: Match["doubt"]): Match => ({ result, row: undefined, held: row, doubt });
    if (doubt) return match;
    if (found.some((other) => other !== match && other.row === row)) return held("shared");
    const isOtherName = hasNames && result.name !== "" && !agrees(match);
    // One wrong digit makes a classmate's ID.
    if (isOtherName && roster.withName(result.name).length > 0) return held("otherStudent");
    if (EXCUSED.test(roster.cell(row, column))) return held("excused");
    return isOtherName ? { ...match, doubt: "otherName" } : match;
  });
}

export function fillingOf(
  roster: Roster,
  { assignment, counted, conflicts }: Table,
  chosen: Choices,
): Filling | undefined {
  const waiting = conflicts.flatMap(({ results, chosen }) => (chosen ? [] : results));
  const [first] = [...counted, ...conflicts.flatMap(({ results }) => results)];
  if (!first) return undefined;
  const idColumn = chosen.idColumn ?? roster.idColumnFor([...counted, ...waiting]);
  const wanted = chosen.column ?? titledColumn(roster.headings, assignment?.title ?? "");
  const column = wanted === idColumn ? undefined : wanted;
  const full = POINTS * first.outcomes.length;
  const stated = chosen.outOf ?? roster.maximumOf(column ?? NONE);
  const outOf = stated ?? full;
  const matches = matched(roster, counted, idColumn, column ?? NONE, chosen.pairs);
  const taken = matches.map(({ row }) => row);
  const undecided = waiting.flatMap((each) => roster.rowsFor(each, idColumn));
  const cells = new Map<number, string>();
  const replaced: number[] = [];
  for (const { result, row } of matches) {
    const total = totalOf(result);
    if (row === undefined || total === undefined) continue;
    const score = Math.round((100 * total * outOf) / full) / 100;
    const old = roster.cell(row, column ?? NONE);
    cells.set(row, String(score).replace(".", roster.decimalMark));
    // Moodle writes a dash for no grade.
    if (old !== "" && old !== "-" && Number(old.replace(",", ".")) !== score) replaced.push(row);
  }
  const missing = roster.students.filter((row) => !taken.includes(row));
  const isOutOfAssumed = stated === undefined;
  return {
    roster,
    idColumn,
    column,
    outOf,
    isOutOfAssumed,
    matches,
    missing,
    undecided,
    cells,
    replaced,
  };
}
