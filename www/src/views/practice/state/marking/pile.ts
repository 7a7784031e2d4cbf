// The results that have been handed in, and which of them count.

import { sum } from "../../../../kit/numbers";
import type { Model } from "../../../../tower/model";
import type { Activity, Finding } from "../activity";
import { drawTasks, identity } from "../draw";
import { fileOf, readWork, type Work } from "../result-file";
import type { Assignment } from "../tasks";
import type { Entry, Why } from "./inbox";

export interface Outcome {
  points: number;
  findings: Finding[];
}

export interface Handed extends Work {
  /** Its place in the order of opening. */
  number: number;
  file: string;
  activities: Activity[];
  /** One that takes a run has none until then. */
  outcomes: (Outcome | undefined)[];
}

export interface Refused {
  file: string;
  why: Why | "otherHomework" | "copy";
  /** The file with the same result, which counts for both. */
  instead?: string;
}

/** Different results under one ID, oldest first. */
export interface Conflict {
  id: string;
  results: Handed[];
  /** Those that count, once the teacher has chosen. */
  chosen: Handed[] | undefined;
}

/** By ID: the numbers of the results that there were to choose from, and of those that were chosen. */
export type Choice = [id: string, among: number[], chosen: number[]];

export const outcomeOf = ({ points, findings }: Activity): Outcome => ({ points, findings });

export function totalOf({ outcomes }: Handed): number | undefined {
  return outcomes.every((each) => each !== undefined)
    ? sum(outcomes.map(({ points }) => points))
    : undefined;
}

export const numbersOf = (results: Handed[]): number[] => results.map(({ number }) => number);

function grouped(results: Handed[], keyOf: (result: Handed) => string): Map<string, Handed[]> {
  const groups = new Map<string, Handed[]>();
  for (const result of results)
    groups.set(keyOf(result), [...(groups.get(keyOf(result)) ?? []), result]);
  return groups;
}

export interface Table {
  assignment: Assignment | undefined;
  /** By ID. */
  counted: Handed[];
  conflicts: Conflict[];
  refused: Refused[];
}

export class Pile {
  /** As they are kept. */
  readonly entries = new Map<string, Entry>();
  readonly #results = new Map<string, Handed>();
  readonly #refused: Refused[] = [];

  constructor(private readonly model: Model) {}

  add(given: Entry): void {
    const { file } = given;
    const work = "why" in given ? given.why : readWork(given.text);
    const activities = typeof work !== "string" && this.#restored(work);
    const why = typeof work === "string" ? work : "damaged";
    const entry = activities ? { file, text: JSON.stringify(fileOf(work)) } : { file, why };
    if (this.entries.has(JSON.stringify(entry))) return;
    this.entries.set(JSON.stringify(entry), entry);
    if (activities) this.#take(work, file, activities);
    else this.#refused.push({ file, why });
  }

  /** For the homework that most results answer. */
  table(choices: Choice[]): Table {
    const homeworks = grouped(
      [...this.#results.values()],
      ({ title, tasks }) => `${title}\n${tasks}`,
    );
    const [results = [], ...others] = [...homeworks.values()].sort((a, b) => b.length - a.length);
    const students = [...grouped(results, ({ student }) => identity(student))].sort(([a], [b]) =>
      a.localeCompare(b, undefined, { numeric: true }),
    );
    const conflicts: Conflict[] = [];
    const counted = students.flatMap(([id, own]) => {
      if (own.length === 1) return own;
      const results = own.toSorted((a, b) => a.saved.localeCompare(b.saved));
      // A choice is open again when there is more to choose from.
      const choice = choices.find(([of, among]) => of === id && among.length === own.length);
      const chosen = choice && results.filter(({ number }) => choice[2].includes(number));
      conflicts.push({ id, results, chosen });
      return chosen ?? [];
    });
    const foreign = others.flat().map(({ file }): Refused => ({ file, why: "otherHomework" }));
    const refused = [...this.#refused, ...foreign].sort(
      (a, b) => Number(isRoutine(a)) - Number(isRoutine(b)),
    );
    return { assignment: results[0], counted, conflicts, refused };
  }

  #restored(work: Work): Activity[] | undefined {
    const activities = drawTasks(work, work.student, this.model).map((make) => make());
    const { answers } = work;
    const fits =
      answers.length === activities.length &&
      activities.every((each, at) => each.restore(answers[at]));
    return fits ? activities : undefined;
  }

  /** With no name, the same answers saved at another time may be those of a namesake. */
  #take(work: Work, file: string, activities: Activity[]): void {
    const { title, tasks, student, name, saved, answers } = work;
    const key = JSON.stringify([title, tasks, identity(student), name || [saved], answers]);
    const same = this.#results.get(key);
    if (same) {
      this.#refused.push({ file, why: "copy", instead: same.file });
      if (saved > same.saved) same.saved = saved;
      return;
    }
    const outcomes = activities.map((each) => (each.mark ? undefined : outcomeOf(each)));
    this.#results.set(key, { ...work, number: this.#results.size, file, activities, outcomes });
  }
}

/** A platform's ZIP has many of these, and they would hide the files that need a look. */
export const isRoutine = ({ why }: Refused): boolean => why === "foreign" || why === "copy";
