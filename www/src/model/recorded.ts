// Timelines from a list of moves, and from the trace of a program that made them.

import { positionAt, replay } from "#bindings";
import type { Index, Position } from "../public/types";
import { unpack } from "../wasm/solution";
import type { Frame, Moment, Puzzle, Timeline, Tree } from "./timeline";

const MOVES_A_CHECKPOINT = 4096;

function within(name: string, k: Index, last: number): bigint {
  const whole = typeof k === "bigint" || Number.isSafeInteger(k);
  if (whole && k >= 0 && k <= last) return BigInt(k);
  throw new RangeError(`${name} must be a whole number from 0 to ${last}, not ${String(k)}`);
}

/** Legal moves, packed, with no calls: each step is a move, and one more is the end. */
export function listedTimeline(puzzle: Puzzle, moves: Uint16Array): Timeline {
  const checkpoints: Position[] = [positionAt(puzzle, 0)];
  const after = (checkpoint: number, end: number): Position => {
    const part = moves.subarray(checkpoint * MOVES_A_CHECKPOINT, end);
    return replay(puzzle, checkpoints[checkpoint] ?? [], part).position;
  };
  return {
    puzzle,
    length: BigInt(moves.length),
    lastStep: BigInt(moves.length + 1),
    greatestDepth: 0,
    first: undefined,
    code: "",
    moveAt: (k) => unpack(moves[Number(k) - 1] ?? 0),
    positionAt(k) {
      const nearest = Math.floor(Number(k) / MOVES_A_CHECKPOINT);
      for (let next = checkpoints.length; next <= nearest; next++) {
        checkpoints.push(after(next - 1, next * MOVES_A_CHECKPOINT));
      }
      return after(nearest, Number(k));
    },
    stepOfMove: (k) => within("position", k, moves.length),
    momentAt(step) {
      const event = step > moves.length ? "return" : step > 0n ? "move" : "enter";
      return {
        event,
        site: 0,
        moves: event === "return" ? step - 1n : step,
        frames: [],
        callee: undefined,
      };
    },
    treeAt: () => [],
  };
}

interface Node extends Tree {
  children: Node[];
  caller: Node | undefined;
  movesBefore: number;
}

interface Step {
  event: Moment["event"];
  site: number;
  moves: number;
  open: Node | undefined;
  callee?: Frame | undefined;
}

/** Takes down a run as it happens, in the same steps as the solver's own trace. */
export class Recorder {
  readonly #steps: Step[] = [];
  readonly #roots: Node[] = [];
  readonly #moveSteps = [0];
  #open: Node | undefined;
  #depth = 0;
  #greatestDepth = 0;

  constructor() {
    this.#note("enter", 0);
  }

  get moves(): number {
    return this.#moveSteps.length - 1;
  }

  get depth(): number {
    return this.#depth;
  }

  /** The innermost open call. */
  get frame(): Frame | undefined {
    return this.#open?.frame;
  }

  /** `site` is where the caller waits, and `entry` where the callee starts. */
  call(called: Pick<Frame, "name" | "call" | "parameters">, site: number, entry: number): Frame {
    this.#dropLine(site);
    const firstStep = BigInt(this.#steps.length + 1);
    const frame = { ...called, site, isBase: true, firstStep, lastStep: firstStep, moves: 0n };
    const node = { frame, children: [], caller: this.#open, movesBefore: this.moves };
    this.#note("call", site, frame);
    if (this.#open) this.#open.frame.isBase = false;
    (this.#open?.children ?? this.#roots).push(node);
    this.#open = node;
    this.#greatestDepth = Math.max(this.#greatestDepth, ++this.#depth);
    this.#note("enter", entry);
    return frame;
  }

  line(site: number): void {
    this.#note("line", site);
  }

  move(site: number): void {
    this.#dropLine(site);
    this.#moveSteps.push(this.#steps.length);
    this.#note("move", site);
  }

  return(site: number): void {
    this.#dropLine(site);
    this.#note("return", site);
    const frame = this.#close(0n);
    if (frame) this.#note("resume", frame.site, frame);
  }

  /** `listed` holds the moves. A run that was cut short ends inside the calls that were open. */
  timeline(listed: Timeline, code: Timeline["code"]): Timeline {
    if (!this.#open && !listed.stopped) this.#note("return", 0);
    while (this.#open) this.#close(1n);
    const [steps, roots, moveSteps] = [this.#steps, this.#roots, this.#moveSteps];
    const openAt = (step: bigint): Node[] => {
      const nodes: Node[] = [];
      for (let node = steps[Number(step)]?.open; node; node = node.caller) nodes.push(node);
      return nodes.reverse();
    };
    const cut = (nodes: Node[], levels: number): Tree[] =>
      levels > 0
        ? nodes.map(({ frame, children }) => ({ frame, children: cut(children, levels - 1) }))
        : [];
    return {
      ...listed,
      code,
      lastStep: BigInt(steps.length - 1),
      greatestDepth: this.#greatestDepth,
      first: undefined,
      stepOfMove: (k) => BigInt(moveSteps[Number(listed.stepOfMove(k))] ?? 0),
      momentAt(step) {
        const { event = "enter", site = 0, moves = 0, callee } = steps[Number(step)] ?? {};
        return {
          event,
          site,
          callee,
          moves: BigInt(moves),
          frames: openAt(step).map(({ frame }) => frame),
        };
      },
      treeAt: (step, depth, levels) =>
        cut(depth ? openAt(step).slice(depth, depth + 1) : roots, levels),
    };
  }

  #note(event: Step["event"], site: number, callee?: Frame): void {
    this.#steps.push({ event, site, callee, moves: this.moves, open: this.#open });
  }

  /** A line that calls, moves or returns is one step, not two. */
  #dropLine(site: number): void {
    const last = this.#steps.at(-1);
    if (last?.event === "line" && last.site === site) this.#steps.pop();
  }

  #close(beyond: bigint): Frame | undefined {
    const node = this.#open;
    if (!node) return undefined;
    node.frame.lastStep = BigInt(this.#steps.length - 1) + beyond;
    node.frame.moves = BigInt(this.moves - node.movesBefore);
    this.#open = node.caller;
    this.#depth -= 1;
    return node.frame;
  }
}
