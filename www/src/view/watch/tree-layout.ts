// Which calls of the tree are in sight, and where each one stands.

import { clamp, sum } from "../../model/numbers";
import type { Player } from "../../model/player";
import type { Frame, Tree } from "../../model/timeline";
import type { Size } from "../kit/sized";

export type NodeState = "done" | "open" | "active" | "pending";

export interface Node {
  frame: Frame;
  state: NodeState;
  /** It has calls that are not shown, and says how many moves they make. */
  folded: boolean;
  /** Its centre. */
  x: number;
  y: number;
  /** The room it has. */
  width: number;
  parent: Node | undefined;
}

export interface TreeLayout {
  nodes: Node[];
  /** How many open calls there are above the window. */
  above: number;
}

/** In ems. */
const ROW = 1.75;
const TALLEST_ROW = 4.5;
const COUNT_HEIGHT = 0.9;
const MOST_LEVELS = 7;

const isFolded = ({ frame, children }: Tree): boolean =>
  children.length === 0 && !frame.isBase && frame.moves > 1n;

const leavesOf = (trees: Tree[]): Tree[] =>
  trees.flatMap((tree) => (tree.children.length > 0 ? leavesOf(tree.children) : [tree]));

/**
 * The window rests on the deepest unfolded level, where the run spends nearly all its time, and
 * rises only when the running call is above it. So it holds still for as long as it can.
 */
function chooseWindow(player: Player, fold: number, size: Size, nameWidth: number) {
  const { timeline, step, moment } = player;
  const active = Math.max(0, moment.frames.length - 1);
  const widthOf = (leaf: Tree): number =>
    size.em * (leaf.frame.moves === 0n ? 1.65 : (isFolded(leaf) ? 4 : 3.3) + nameWidth);
  let deepest = Math.max(0, timeline.greatestDepth - 1 - fold);
  let levels = clamp(Math.floor(size.height / size.em / ROW), 1, MOST_LEVELS);
  for (;;) {
    const above = clamp(deepest - levels + 1, 0, active);
    const shown = Math.min(levels, deepest - above + 1);
    const trees = timeline.treeAt(step, above, shown);
    const leaves = leavesOf(trees);
    const counts = leaves.some(isFolded) ? COUNT_HEIGHT : 0;
    const fits =
      sum(leaves.map(widthOf)) <= size.width && (shown * ROW + counts) * size.em <= size.height;
    if (fits || shown === 1) return { trees, leaves, above, shown, counts };
    // Calls that do nothing are the first to go.
    if (leaves.every(({ frame }) => frame.moves === 0n)) deepest -= 1;
    levels = shown - 1;
  }
}

export function layOutTree(
  player: Player,
  fold: number,
  size: Size,
  names: readonly string[],
): TreeLayout {
  const nameWidth = 1.1 * Math.max(...names.map((name) => name.length));
  const { trees, leaves, above, shown, counts } = chooseWindow(player, fold, size, nameWidth);
  const slot = size.width / leaves.length;
  const row = Math.min((size.height - counts * size.em) / shown, TALLEST_ROW * size.em);
  const top = (size.height - counts * size.em - row * shown) / 2;
  const { step } = player;
  const isOpen = ({ frame }: Tree): boolean => frame.firstStep <= step && step <= frame.lastStep;

  const nodes: Node[] = [];
  function place(siblings: Tree[], left: number, level: number, parent?: Node): void {
    for (const tree of siblings) {
      const { frame, children } = tree;
      const width = slot * leavesOf([tree]).length;
      let state: NodeState = step > frame.lastStep ? "done" : "pending";
      if (isOpen(tree)) state = children.some(isOpen) ? "open" : "active";
      const [x, y] = [left + width / 2, top + row * (level + 0.5)];
      const node = { frame, state, folded: isFolded(tree), x, y, width, parent };
      nodes.push(node);
      place(children, left, level + 1, node);
      left += width;
    }
  }
  place(trees, 0, 0);
  return { nodes, above };
}

/** Long peg names would leave room for few calls, so initials stand in where they differ. */
export function shortNames(names: readonly string[]): readonly string[] {
  const initials = names.map((name) => [...name][0] ?? "");
  return new Set(initials).size === names.length ? initials : names;
}
