// Complete the code: the student's choices, and the program that they make.

import type { Move, Puzzle } from "#bindings";
import { range } from "../../../kit/numbers";
import { Hand } from "../../../tower/hand/hand";
import { type Definition, type Line, type Pegs, THREE } from "../../../tower/listing/functions";
import type { Program } from "../../../tower/listing/program";
import { TowerPlayer } from "../../../tower/player";
import { movesFor } from "../../../tower/puzzle";
import { listedSource } from "../../../tower/source";
import type { TowerFrame, TowerTrace } from "../../../tower/trace";
import type { Pace } from "../../../trace/player";
import { Recorder } from "../../../trace/recorder";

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

/** Really runs it, up to the first illegal move or runaway recursion. */
export function run(choices: Choices, puzzle: Puzzle): { outcome: Outcome; trace: TowerTrace } {
  const program = programOf(choices, puzzle);
  const { base, body } = program.functions.get("hanoi") as Definition;
  const recorder = new Recorder<TowerFrame>();
  const hand = new Hand(puzzle);
  let calls = 0;
  let attempt: Omit<Move, "disk"> | undefined;

  function move(from: number, to: number, site: number): boolean {
    if (hand.play(from, to)) attempt = { from, to };
    if (attempt) recorder.line(site);
    else recorder.move(site);
    return !attempt;
  }

  function hanoi(disks: number, [from = 0, via = 0, to = 0]: number[], site: number): boolean {
    if (recorder.depth === MOST_DEPTH || ++calls > MOST_CALLS) return false;
    const frame = recorder.call({ name: "hanoi", call: { disks, from, to, via } }, site, 0);
    const perform = (line: Line, at: number): boolean => {
      if (!("call" in line)) return move(from, to, at);
      const pegs = line.pegs.map((name) => [from, via, to][THREE.indexOf(name)] ?? 0);
      return hanoi(disks - SIZES.indexOf(line.n), pegs, at);
    };
    frame.isBase = String(disks) === base?.size;
    const finished = frame.isBase ? !base?.moves || move(from, to, 0) : body.every(perform);
    if (finished) recorder.return(0);
    return finished;
  }

  const { disks, from, to } = puzzle;
  const finished = hanoi(disks, [from, 3 - from - to, to], 0);
  const trace = {
    ...hand.trace,
    ...recorder.trace(finished),
    source: listedSource(program),
    stopped: finished ? undefined : { attempt },
  };
  if (!finished) return { outcome: attempt ? "illegal" : "runaway", trace };
  if (!hand.solved) return { outcome: "unsolved", trace };
  return { outcome: trace.length === movesFor(disks) ? "right" : "longer", trace };
}

/** The smallest tower that it gets wrong, if there is one. */
export const failingSize = (choices: Choices, puzzle: Puzzle): number | undefined =>
  JUDGED_SIZES.find((disks) => run(choices, { ...puzzle, disks }).outcome !== "right");

export class Blanks {
  result: { outcome: Outcome; player: TowerPlayer } | undefined;

  constructor(
    readonly puzzle: Puzzle,
    public choices: Choices,
  ) {}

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
    this.result = { outcome, player: new TowerPlayer(trace, pace) };
    this.result.player.play();
  }
}
