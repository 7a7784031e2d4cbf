// Whether a program is a Hanoi solution, right or wrong, or some other program.

import { checkText } from "#bindings";
import { LANGUAGES, type Runnable } from "../../../languages";
import type { Run } from "../../../languages/run";
import { type Bench, TELLING_SIZE } from "../run/attempt";
import { type Call, callsOf } from "../run/calls";
import { codeOnly } from "../run/repair";

export const KINDS = ["hanoi", "program"] as const;
export type Kind = (typeof KINDS)[number];

const NAMED = /hanoi|하노이|ハノイ|[汉漢][诺諾]/i;
/** Other programs speak of rods and disks too. */
const HINTED = /hanoi|하노이|tower|peg|pole|\brods?|dis[ck]s?\b|원판|원반|기둥/i;
/** Enough for a few dozen calls, and few enough that any other program is soon cut short. */
const MOST_EVENTS = 20_000;
const MOST_READ = 20_000;

const namesHanoi = (source: string, language: Runnable): boolean =>
  NAMED.test(codeOnly(source, LANGUAGES[language].runner.comment));

/** Before it has run. */
export const likelyKind = (source: string, language: Runnable): Kind =>
  namesHanoi(source, language) || NAMED.test(source.split("\n", 3).join()) ? "hanoi" : "program";

/** A size, and three short values that are handed down in some order, or two of 1, 2 and 3. */
function passesPegs(calls: Call[]): boolean {
  const [first] = calls;
  const own = calls.filter(({ name }) => name === first?.name);
  const columns = (first?.values ?? []).map((_, at) => own.map(({ values }) => values[at] ?? ""));
  const given = new Set(first?.values);
  const isPeg = (column: string[], among: Set<string>): boolean =>
    column.every((value) => among.has(value) && !/^[{(<]/.test(value));
  const three = columns.filter((column) => isPeg(column, given) && !column[0]?.startsWith("["));
  const moving = (some: string[][]): number =>
    some.filter((column) => new Set(column).size > 1).length;
  const isThree = new Set(three.map(([value]) => value)).size >= 3 && columns.length > 3;
  // Pegs that never change places are told from any three constants by their names.
  const areNamed = /^(ABC|123|012)$/.test(
    [...new Set(three.map(([value = ""]) => value.toUpperCase()))].sort().join(""),
  );
  if (isThree && (moving(three) >= 2 || areNamed)) return true;
  const two = columns.filter(
    (column) => new Set(column).size === 3 && isPeg(column, new Set("123")),
  );
  const differ = own.every((_, at) => two.at(-1)?.[at] !== two.at(-2)?.[at]);
  return columns.length === 3 && two.length >= 2 && differ && own.length >= 7;
}

function printsMoves({ settings: { pegs, rule } }: Bench, run: Run, source: string): boolean {
  const [{ moves, verdict, endedOn, readings }] = checkText(
    new TextEncoder().encode(run.output.slice(0, MOST_READ)),
    { pegs, rule },
  );
  const solves =
    moves >= 3 &&
    (verdict === "optimal" ||
      verdict === "wrong-count" ||
      (verdict !== "illegal" && endedOn !== undefined && moves >= 7));
  const mayBeMoves = readings.some((reading) => reading.moves >= 3) && /mov|이동/i.test(run.output);
  return solves || mayBeMoves || (moves > 0 && HINTED.test(source));
}

/** It goes by the program's names, and by a short run that gives it three disks. */
export async function kindOf(bench: Bench, source: string, language: Runnable): Promise<Kind> {
  const job = { source, disks: TELLING_SIZE, traced: true, events: MOST_EVENTS };
  const run = await bench.engine.run(job, bench.signal);
  const { recursive } = callsOf(run);
  if (passesPegs(recursive) || printsMoves(bench, run, source)) return "hanoi";
  // A solution may be left over above the recursion that is being tried.
  const isOther =
    recursive.length > 0 &&
    !recursive.some(({ name }) => NAMED.test(name)) &&
    recursive.every(({ values }) => values.length < 3);
  return likelyKind(source, language) === "hanoi" && !isOther ? "hanoi" : "program";
}
