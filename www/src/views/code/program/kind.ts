// Whether a program is a Hanoi solution, right or wrong, or some other program.

import { checkText } from "#bindings";
import { LANGUAGES, type Runnable } from "../../../languages";
import { type Bench, TELLING_SIZE } from "../../../tower/run/attempt";
import { type Call, callsOf } from "../../../tower/run/calls";
import { eventsOf } from "../../../tower/run/events";
import { codeOnly } from "../../../tower/run/repair";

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

/** A, B and C or the like, in either usual order, and one more value for the size. */
const namesPegs = (values: string[]): boolean =>
  values.length > 3 && /(^|,)(A,B,C|A,C,B|1,2,3|1,3,2|0,1,2|0,2,1)(,|$)/i.test(values.join());

/** Each parameter's values, over the calls of the first recursion. */
function columnsOf(calls: Call[]): string[][] {
  const own = calls.filter(({ name }) => name === calls[0]?.name);
  return (own[0]?.values ?? []).map((_, at) => own.map(({ values }) => values[at] ?? ""));
}

/** Three plain values are handed down: in changing order, or unchanged under the usual names. */
function passesThreePegs(columns: string[][]): boolean {
  const given = columns.map(([first = ""]) => first);
  const pegs = columns.filter((column) =>
    column.every((value) => given.includes(value) && !/^[[{(<]/.test(value)),
  );
  const firsts = pegs.map(([first = ""]) => first);
  const moving = pegs.filter((column) => new Set(column).size > 1);
  return (
    columns.length > 3 &&
    new Set(firsts).size >= 3 &&
    (moving.length >= 2 || namesPegs(["", ...firsts]))
  );
}

/** The spare is then worked out, as `6 - from - to`. */
const passesTwoPegs = (columns: string[][]): boolean =>
  columns.length === 3 &&
  columns.filter((column) => column.every((value) => /^[123]$/.test(value))).length >= 2;

/** It goes by the program's names, and by a short run that gives it three disks. */
export async function kindOf(bench: Bench, source: string, language: Runnable): Promise<Kind> {
  const job = { source, disks: TELLING_SIZE, traced: true, events: MOST_EVENTS };
  const run = await bench.engine.run(job, bench.signal);
  const { recursive } = callsOf(run);
  const columns = columnsOf(recursive);
  const { pegs, rule } = bench.settings;
  const [{ moves, verdict, endedOn, readings }] = checkText(
    new TextEncoder().encode(run.output.slice(0, MOST_READ)),
    { pegs, rule },
  );

  const isSolved =
    verdict === "optimal" ||
    verdict === "wrong-count" ||
    (verdict !== "illegal" && endedOn !== undefined && moves >= 7);
  const printsMoves = moves >= 3 && (isSolved || HINTED.test(source) || passesTwoPegs(columns));
  const mayPrintMoves =
    readings.some((reading) => reading.moves >= 3) && /mov|이동/i.test(run.output);
  const failsAtOnce =
    recursive.length === 0 &&
    run.ending.kind === "runtime" &&
    eventsOf(run).some(
      (event) => event.kind === "call" && namesPegs(event.parameters.map(([, value]) => value)),
    );
  if (passesThreePegs(columns) || printsMoves || mayPrintMoves || failsAtOnce) return "hanoi";
  // A solution may be left over above the recursion that is being tried.
  const isOther =
    recursive.length > 0 &&
    !recursive.some(({ name, values }) => NAMED.test(name) || values.length >= 3);
  // One that only works out the number of moves has values to show, and nothing to move.
  const onlyCounts =
    recursive.length > 1 &&
    recursive.every(({ values }) => values.length === 1) &&
    moves === 0 &&
    run.ending.kind === "finished";
  return likelyKind(source, language) === "hanoi" && !isOther && !onlyCounts ? "hanoi" : "program";
}
