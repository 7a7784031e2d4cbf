import { type Frame, type Moment, movesWithin, type Trace, type Tree } from "./trace";

interface Node<F extends Frame> extends Tree<F> {
  children: Node<F>[];
  caller: Node<F> | undefined;
  movesBefore: number;
}

interface Step<F extends Frame> {
  event: Moment["event"];
  site: number;
  moves: number;
  open: Node<F> | undefined;
  callee?: F | undefined;
}

/** Takes down a run as it happens, in the same steps as the solver's own trace. */
export class Recorder<F extends Frame> {
  readonly #steps: Step<F>[] = [];
  readonly #roots: Node<F>[] = [];
  readonly #moveSteps = [0];
  #open: Node<F> | undefined;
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

  /** `site` is where the caller waits, and `entry` where the callee starts. */
  call(called: Partial<F> & { name: string }, site: number, entry: number): F {
    this.#dropLine(site);
    const firstStep = BigInt(this.#steps.length + 1);
    const frame = { ...called, site, isBase: true, firstStep, lastStep: firstStep, moves: 0n } as F;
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

  /** A run that was cut short ends inside the calls that were open. */
  trace(isFinished: boolean): Trace<F> {
    if (!this.#open && isFinished) this.#note("return", 0);
    while (this.#open) this.#close(1n);
    const [steps, roots, moveSteps] = [this.#steps, this.#roots, this.#moveSteps];
    const openAt = (step: bigint): Node<F>[] => {
      const nodes: Node<F>[] = [];
      for (let node = steps[Number(step)]?.open; node; node = node.caller) nodes.push(node);
      return nodes.reverse();
    };
    const cut = (nodes: Node<F>[], levels: number): Tree<F>[] =>
      levels > 0
        ? nodes.map(({ frame, children }) => ({ frame, children: cut(children, levels - 1) }))
        : [];
    return {
      length: BigInt(this.moves),
      lastStep: BigInt(steps.length - 1),
      greatestDepth: this.#greatestDepth,
      stepOfMove: (k) => BigInt(moveSteps[Number(movesWithin(k, moveSteps.length - 1))] ?? 0),
      momentAt(step) {
        const { event = "enter", site = 0, moves = 0, callee } = steps[Number(step)] ?? {};
        const frames = openAt(step).map(({ frame }) => frame);
        return { event, site, callee, moves: BigInt(moves), frames };
      },
      treeAt: (step, depth, levels) =>
        cut(depth ? openAt(step).slice(depth, depth + 1) : roots, levels),
    };
  }

  #note(event: Moment["event"], site: number, callee?: F): void {
    this.#steps.push({ event, site, callee, moves: this.moves, open: this.#open });
  }

  /** A line that calls, moves or returns is one step, not two. */
  #dropLine(site: number): void {
    const last = this.#steps.at(-1);
    if (last?.event === "line" && last.site === site) this.#steps.pop();
  }

  #close(beyond: bigint): F | undefined {
    const node = this.#open;
    if (!node) return undefined;
    node.frame.lastStep = BigInt(this.#steps.length - 1) + beyond;
    node.frame.moves = BigInt(this.moves - node.movesBefore);
    this.#open = node.caller;
    this.#depth -= 1;
    return node.frame;
  }
}
