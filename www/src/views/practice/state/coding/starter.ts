// The program that a student is given: an empty one, or a solver with one mistake planted in it.

import type { Random } from "../../../../kit/random";
import { LANGUAGES, type Runnable, syntaxOf } from "../../../../languages";
import type { Judged, Piece } from "../../../../languages/syntax";
import { inOrder, type Pegs, THREE } from "../../../../tower/listing/functions";
import { type CodeLine, nesting, plain } from "../../../../tower/listing/listing";
import type { Style } from "../../../../tower/trace";
import { pick, type Variant } from "./variant";

/** Pegs are letters for the parameters src, via and dst. */
export interface Plan {
  base: number;
  steps: ("first" | "move" | "second")[];
  first: [size: string, pegs: string];
  second: [size: string, pegs: string];
  move: string;
  /** What the main program gives as those three. */
  main: string;
}

const RIGHT: Plan = {
  base: 0,
  steps: ["first", "move", "second"],
  first: ["n - 1", "sdv"],
  second: ["n - 1", "vsd"],
  move: "sd",
  main: "svd",
};

const ORDERS = ["svd", "sdv", "vsd", "vds", "dsv", "dvs"];
const besides = (right: string): string[] => ORDERS.filter((order) => order !== right);

/** By kind, so that no kind is likelier for having more cases. Each shows with two disks or one. */
export const MISTAKES: Partial<Plan>[][] = [
  besides("sdv").map((pegs) => ({ first: ["n - 1", pegs] })),
  besides("vsd").map((pegs) => ({ second: ["n - 1", pegs] })),
  ["sv", "vd", "ds"].map((move) => ({ move })),
  [{ base: 1 }, { first: ["n", "sdv"] }, { second: ["n", "vsd"] }, { second: ["n - 2", "vsd"] }],
  [
    { steps: ["move", "first", "second"] },
    { steps: ["first", "second", "move"] },
    { steps: ["second", "move", "first"] },
  ],
  ["sdv", "vsd", "dvs"].map((main) => ({ main })),
];

export const drawMistake = (random: Random): Partial<Plan> => pick(pick(MISTAKES, random), random);

const chosen = (letters: string, among: string[]): Pegs =>
  [...letters].map((letter) => among["svd".indexOf(letter)]) as Pegs;

/** With no `mistake`, it only reads the number of disks. */
export function starterFor(
  variant: Variant,
  mistake: Partial<Plan> | undefined,
  language: Runnable,
  { order, strings }: Pick<Style, "order" | "strings">,
): string {
  const syntax = syntaxOf(language, strings);
  const { imports = [], read, total, print }: Judged = LANGUAGES[language].runner.judged;
  const { inside, block } = nesting(syntax);
  const { around, end } = syntax;
  const plan = { ...RIGHT, ...mistake };
  const type = variant.names === "123" ? "int" : syntax.hasChars ? "char" : "string";

  const call = (size: string, pegs: Pegs): string =>
    `hanoi(${[size, ...inOrder(order, pegs)].join(", ")})${end}`;

  function move(): string {
    const [from, to] = chosen(plan.move, THREE);
    const values: Record<string, Piece> = {
      D: { value: "n", type: "int" },
      F: { value: from, type },
      T: { value: to, type },
    };
    return print(
      variant.line
        .split(/([DFT])/)
        .filter(Boolean)
        .map((part) => values[part] ?? part),
    );
  }

  function solver(): CodeLine[] {
    const parameters = inOrder(order, THREE).map((peg) => syntax.declare(peg, type));
    const head = syntax.define("hanoi", [syntax.declare("n", "int"), ...parameters].join(", "));
    const steps = plan.steps.map((step) =>
      step === "move" ? move() : call(plan[step][0], chosen(plan[step][1], THREE)),
    );
    const stop = block({ text: syntax.test(String(plan.base)) }, plain(syntax.return));
    return [...block({ text: head }, [...stop, ...plain(...steps)]), ...plain("")];
  }

  function start(): string[] {
    const { from, to, names } = variant;
    const quote = { int: "", char: "'", string: '"' }[type];
    const ends = [from, 3 - from - to, to].map((peg) => quote + names[peg] + quote);
    const [solve, count] = [
      call("n", chosen(plan.main, ends)),
      print([{ value: total, type: "int" }]),
    ];
    return { none: [solve], first: [count, solve], last: [solve, count] }[variant.total];
  }

  const main = plain(...read, ...(mistake ? start() : []));
  const whole = [
    ...(mistake ? solver() : []),
    ...(syntax.main ? block({ text: syntax.main }, main) : main),
  ];
  const lines = [
    ...plain(...imports, ...(around?.before ?? [])),
    ...plain(...(around?.depth === 0 ? [""] : [])),
    ...inside(whole, around?.depth ?? 0),
    ...plain(...(around?.after ?? [])),
  ];
  return lines.map(({ text }) => `${text.trimEnd()}\n`).join("");
}
