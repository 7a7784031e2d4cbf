// Complete the code: the student's choices, and the program that they make.

import type { Move, Puzzle } from "#bindings";
import { range } from "../../../kit/numbers";
import type { Random } from "../../../kit/random";
import { Hand } from "../../../tower/hand/hand";
import { type Definition, type Line, type Pegs, THREE } from "../../../tower/listing/functions";
import type { Program } from "../../../tower/listing/program";
import { TowerPlayer } from "../../../tower/player";
import { movesFor } from "../../../tower/puzzle";
import { listedSource } from "../../../tower/source";
import type { TowerFrame, TowerTrace } from "../../../tower/trace";
import type { Pace } from "../../../trace/player";
import { type RecordedFrame, Recording } from "../../../trace/recording";
import { EVENT, TapeWriter } from "../../../trace/tape";
import { type Activity, type Finding, type Misconception, POINTS } from "./activity";

export const BASES = ["none", "0", "0-move", "1", "1-move", "2-move"] as const;
export const SIZES = ["n", "n - 1", "n - 2"];
export const STEPS = ["first", "move", "second"] as const;
export type Step = (typeof STEPS)[number];

/** An empty text is a blank. A call's arguments are its size, and its from, via and to. */
export interface Choices {
  base: (typeof BASES)[number] | "";
  order: Step[];
  first: string[];
  second: string[];
}

export type Outcome = "right" | "illegal" | "runaway" | "unsolved" | "longer";

export const JUDGED_SIZES = range(1, 6);
/** Far more than any right program needs at these sizes. */
const [MOST_DEPTH, MOST_CALLS] = [24, 2000];

export const isFilled = ({ base, first, second }: Choices): boolean =>
  [base, ...first, ...second].every(Boolean);

export function programOf(choices: Choices, { disks, from, to }: Puzzle): Program {
  const line = (step: Step): Line => {
    if (step === "move") return { move: ["src", "dst"] };
    const [n = "", ...pegs] = choices[step];
    return { call: "hanoi", n, pegs: pegs as Pegs };
  };
  const [size = "", moves] = choices.base.split("-");
  const base = /\d/.test(size) ? { size, moves: Boolean(moves) } : undefined;
  const pegs = [from, 3 - from - to, to].map(String) as Pegs;
  return {
    functions: new Map([["hanoi", { pegs: THREE, base, body: choices.order.map(line) }]]),
    tables: [],
    main: [{ call: "hanoi", n: String(disks), pegs }],
    numbered: false,
  };
}

const PARAMETERS = ["disks", "from", "via", "to"];

/** Really runs it, up to the first illegal move or runaway recursion. */
export function run(choices: Choices, puzzle: Puzzle): { outcome: Outcome; trace(): TowerTrace } {
  const program = programOf(choices, puzzle);
  const { base, body } = program.functions.get("hanoi") as Definition;
  const tape = new TapeWriter();
  const hand = new Hand(puzzle);
  let calls = 0;
  let attempt: Omit<Move, "disk"> | undefined;

  /** A listing's site stands for the line. */
  const reach = (site: number): void => tape.add(EVENT.line, site, site);

  function move(from: number, to: number, site: number): boolean {
    if (hand.play(from, to)) attempt = { from, to };
    reach(site);
    if (!attempt) tape.add(EVENT.move);
    return !attempt;
  }

  function hanoi(disks: number, pegs: number[], site: number, depth: number): boolean {
    if (depth === MOST_DEPTH || ++calls > MOST_CALLS) return false;
    const [from = 0, , to = 0] = pegs;
    reach(site);
    for (const value of [disks, ...pegs]) tape.add(EVENT.argument, tape.text(String(value)));
    tape.add(EVENT.call, 1);
    const perform = (line: Line, at: number): boolean => {
      if (!("call" in line)) return move(from, to, at);
      const given = line.pegs.map((name) => pegs[THREE.indexOf(name)] ?? 0);
      return hanoi(disks - SIZES.indexOf(line.n), given, at, depth + 1);
    };
    const finished =
      String(disks) === base?.size ? !base.moves || move(from, to, 0) : body.every(perform);
    if (!finished) return false;
    reach(0);
    tape.add(EVENT.return);
    return true;
  }

  function dress(frame: RecordedFrame): TowerFrame {
    const [disks = 0, from = 0, via = 0, to = 0] = frame.facts.arguments.map(([, value]) =>
      Number(value),
    );
    return { ...frame, call: { disks, from, to, via }, isBase: String(disks) === base?.size };
  }

  tape.add(EVENT.function, tape.text("hanoi"));
  for (const name of PARAMETERS) {
    tape.add(EVENT.variable, tape.text(name), 1);
    tape.add(EVENT.parameter);
  }
  const { disks, from, to } = puzzle;
  const finished = hanoi(disks, [from, 3 - from - to, to], 0, 0);
  const trace = (): TowerTrace => ({
    ...hand.trace,
    ...new Recording(tape.take(), finished).trace(dress),
    source: listedSource(program),
    stopped: finished ? undefined : { attempt },
  });
  if (!finished) return { outcome: attempt ? "illegal" : "runaway", trace };
  if (!hand.solved) return { outcome: "unsolved", trace };
  return { outcome: hand.trace.length === movesFor(disks) ? "right" : "longer", trace };
}

/** The smallest tower that it gets wrong, if there is one. */
const failingSize = (choices: Choices, puzzle: Puzzle): number | undefined =>
  JUDGED_SIZES.find((disks) => run(choices, { ...puzzle, disks }).outcome !== "right");

function isChoices(value: unknown): value is Choices {
  const { base, order, first, second } = Object(value) as Record<string, unknown>;
  const among = (item: unknown, options: readonly unknown[]): boolean =>
    item === "" || options.includes(item);
  const isCall = (call: unknown): boolean =>
    Array.isArray(call) &&
    call.length === 4 &&
    call.every((item, at) => among(item, at ? THREE : SIZES));
  const isOrder =
    Array.isArray(order) && order.length === 3 && STEPS.every((step) => order.includes(step));
  return among(base, BASES) && isOrder && isCall(first) && isCall(second);
}

/** Of choices that are known to be wrong. */
function misconceptionIn({ base, order, first, second }: Choices): Misconception {
  if (base !== "0" && base !== "1-move") return "base";
  if (first[0] !== "n - 1" || second[0] !== "n - 1") return "size";
  return order[1] === "move" ? "arguments" : "order";
}

export function newBlanks(puzzle: Puzzle, random: Random): Blanks {
  const order: Step[] = random(2) ? ["move", "first", "second"] : ["first", "second", "move"];
  return new Blanks(puzzle, { base: "", order, first: ["", "", "", ""], second: ["", "", "", ""] });
}

export class Blanks implements Activity {
  result: { outcome: Outcome; player: TowerPlayer } | undefined;

  constructor(
    readonly puzzle: Puzzle,
    public choices: Choices,
  ) {}

  get answer(): Choices {
    return this.choices;
  }

  get isBegun(): boolean {
    const { base, first, second } = this.choices;
    return [base, ...first, ...second].some(Boolean);
  }

  get points(): number {
    return isFilled(this.choices) && !failingSize(this.choices, this.puzzle) ? POINTS : 0;
  }

  get findings(): Finding[] {
    if (!isFilled(this.choices)) return [{ is: "unanswered" }];
    return [{ is: this.points > 0 ? "right" : misconceptionIn(this.choices) }];
  }

  get board(): TowerPlayer | undefined {
    return this.result?.player;
  }

  restore(answer: unknown): boolean {
    if (isChoices(answer)) this.change(answer);
    return isChoices(answer);
  }

  change(choices: Partial<Choices>): void {
    this.choices = { ...this.choices, ...choices };
    this.result = undefined;
  }

  swap(one: number, other: number): void {
    const { order } = this.choices;
    this.change({ order: order.with(one, order[other] as Step).with(other, order[one] as Step) });
  }

  /** A wrong program is shown on the smallest tower that it gets wrong. */
  run(): void {
    const { choices, puzzle } = this;
    const disks = failingSize(choices, puzzle) ?? puzzle.disks;
    const { outcome, trace } = run(choices, { ...puzzle, disks });
    const pace: Pace = outcome === "right" ? { speed: 2, by: "move" } : { speed: 4, by: "line" };
    this.result = { outcome, player: new TowerPlayer(trace(), pace) };
    this.result.player.play();
  }
}
