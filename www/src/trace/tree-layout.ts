// Which calls of the tree are in sight, and where each one stands.

import { clamp } from "../kit/numbers";
import { type Size, textWidth } from "../kit/scene";
import type { Cursor } from "./player";
import { cut, type Source, type Word } from "./source";
import type { Frame, Tree } from "./trace";

export type NodeState = "done" | "open" | "active" | "pending";

export interface Node {
  frame: Frame;
  state: NodeState;
  /** It has calls that are not shown, and says how many moves they make. */
  folded: boolean;
  /** Its centre. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** The width that is its own, with the calls under it. */
  room: number;
  /** None for a dot. */
  words: Word[];
  parent: Node | undefined;
}

export interface TreeLayout {
  nodes: Node[];
  /** How many open calls there are above the window. */
  above: number;
  /** How many calls are out of sight to the left, and to the right. */
  beside: [number, number];
  width: number;
  em: number;
}

/** In ems. */
const ROW = 1.75;
const TALLEST_ROW = 4.5;
const GAP = 0.15;
const [COUNT_WIDTH, COUNT_HEIGHT] = [7, 1.1];
/** Room to say how many calls are out of sight to one side. */
const MARGIN = 3.5;
const MOST_LEVELS = 7;
/** A tree this deep is shown whole, with shorter labels if need be: that of five disks. */
const MOST_WHOLE_LEVELS = 6;
const DOT = 0.55;
const LONGEST_LABEL = 9;
/** WCAG 2.2 asks this much of anything that is pressed. */
export const SMALLEST_TARGET_PX = 24;

const isFolded = ({ frame, children }: Tree): boolean =>
  children.length === 0 && !frame.isBase && frame.moves > 1n;

const leavesOf = (trees: Tree[]): Tree[] =>
  trees.flatMap((tree) => (tree.children.length > 0 ? leavesOf(tree.children) : [tree]));

/** Of more calls than fit side by side, as a loop makes, the pageful that the run has reached. */
function pageOf(all: Tree[], step: bigint, room: number) {
  const count = Math.max(1, Math.floor(room));
  const latest = all.findLastIndex(({ frame }) => frame.firstStep <= step);
  const first = Math.floor(Math.max(0, latest) / count) * count;
  const trees = all.slice(first, first + count);
  return { trees, beside: [first, all.length - first - trees.length] as [number, number] };
}

/**
 * The window rests on the deepest unfolded level, where the run spends nearly all its time, and
 * rises only when the running call is above it. So it holds still for as long as it can.
 */
function chooseWindow(cursor: Cursor, fold: number, size: Size, widthOf: (frame: Frame) => number) {
  const { trace, step, moment, racing } = cursor;
  const active = Math.max(0, moment.frames.length - 1);
  const roomFor = (leaf: Tree): number =>
    Math.max(widthOf(leaf.frame) + GAP * size.em, isFolded(leaf) ? COUNT_WIDTH * size.em : 0);
  let deepest = clamp(trace.greatestDepth - 1 - fold, 0, racing ? active : Infinity);
  let levels = clamp(Math.floor(size.height / size.em / ROW), 1, MOST_LEVELS);
  for (;;) {
    const above = clamp(deepest - levels + 1, 0, active);
    const shown = Math.min(levels, deepest - above + 1);
    const trees = trace.treeAt(step, above, shown);
    const leaves = leavesOf(trees);
    const counts = leaves.some(isFolded) ? COUNT_HEIGHT : 0;
    const slot = size.width / leaves.length;
    const hasRoom = (tree: Tree): boolean =>
      roomFor(tree) <= slot * leavesOf([tree]).length && tree.children.every(hasRoom);
    const isNarrow = trees.every(hasRoom);
    const window = { trees, above, shown, counts, beside: [0, 0] as [number, number] };
    if (isNarrow && (shown === 1 || (shown * ROW + counts) * size.em <= size.height)) return window;
    if (shown === 1) {
      const widest = trees.reduce((most, tree) => Math.max(most, roomFor(tree)), 0);
      return { ...window, ...pageOf(trees, step, (size.width - 2 * MARGIN * size.em) / widest) };
    }
    // Calls that do nothing are the first to go.
    if (leaves.every(({ frame }) => frame.moves === 0n)) deepest -= 1;
    levels = shown - 1;
  }
}

export function layOutTree(cursor: Cursor, source: Source, fold: number, size: Size): TreeLayout {
  const { greatestDepth } = cursor.trace;
  // Without recursion there is room for names, and no shape to tell one function from another by.
  const labelsOf = (frame: Frame): Word[][] =>
    source.labels?.(frame) ?? [byArguments(source, frame, greatestDepth === 1)];
  const tall = Math.max(SMALLEST_TARGET_PX, 1.55 * size.em);
  const boxOf = (words: Word[] = []) => {
    const length = (0.93 * textWidth(words.map(({ text }) => text).join("")) + 0.7) * size.em;
    const dot = DOT * size.em;
    return {
      words,
      ...(words.length > 0
        ? { width: Math.max(tall, length), height: tall }
        : { width: dot, height: dot }),
    };
  };
  const isSmall = greatestDepth - fold <= MOST_WHOLE_LEVELS;
  const needs = (frame: Frame): number => boxOf(labelsOf(frame).at(isSmall ? -1 : 0)).width;
  /** The longest label that there is room for. */
  const boxWithin = (frame: Frame, room: number) => {
    const boxes = labelsOf(frame).map(boxOf);
    return boxes.find(({ width }) => width + GAP * size.em <= room) ?? boxes.at(-1) ?? boxOf();
  };
  const { trees, above, beside, shown, counts } = chooseWindow(cursor, fold, size, needs);
  const margin = beside.some(Boolean) ? MARGIN * size.em : 0;
  const slot = (size.width - 2 * margin) / leavesOf(trees).length;
  const row = Math.min((size.height - counts * size.em) / shown, TALLEST_ROW * size.em);
  const top = (size.height - counts * size.em - row * shown) / 2;
  const { step } = cursor;
  const isOpen = ({ frame }: Tree): boolean => frame.firstStep <= step && step <= frame.lastStep;

  const nodes: Node[] = [];
  function place(siblings: Tree[], left: number, level: number, parent?: Node): void {
    for (const tree of siblings) {
      const { frame, children } = tree;
      const room = slot * leavesOf([tree]).length;
      let state: NodeState = step > frame.lastStep ? "done" : "pending";
      if (isOpen(tree)) state = children.some(isOpen) ? "open" : "active";
      const [x, y] = [left + room / 2, top + row * (level + 0.5)];
      const drawn = { x, y, room, ...boxWithin(frame, room) };
      const node = { frame, state, folded: isFolded(tree), parent, ...drawn };
      nodes.push(node);
      place(children, left, level + 1, node);
      left += room;
    }
  }
  place(trees, margin, 0);
  return { nodes, above, beside, width: size.width, em: size.em };
}

function byArguments(source: Source, frame: Frame, isNamed: boolean): Word[] {
  const all = source.parameters(frame).map(({ value }) => value);
  const [name, values] = [frame.name, all.join(",")].map((text) => cut(text, LONGEST_LABEL));
  return [{ text: isNamed ? `${name}(${values})` : values || name || "" }];
}
