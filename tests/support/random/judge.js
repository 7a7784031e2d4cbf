// Compares a screen with answers that are worked out without the product's help.

import { play, positionAfter, tower } from "../oracle.js";

/** Of the speed slider: 16 moves a second. Any faster, and the counter changes only now and then. */
const LAST_READABLE_STOP = 6;

const text = (value) =>
  JSON.stringify(value, (_, each) => (typeof each === "bigint" ? String(each) : each));

export function same(what, shown, expected) {
  if (text(shown) !== text(expected))
    throw new Error(`${what}: shows ${text(shown)}, expected ${text(expected)}`);
}

function legal(what, position) {
  const sorted = (disks) => disks.toSorted((a, b) => b - a);
  same(`${what}'s order`, position, position.map(sorted));
  same(`${what}'s disks`, sorted(position.flat()), tower(position.flat().length)[0]);
}

/** Throws unless one move that the rule allows leads from one position to the other. */
export function oneMoveApart(before, after, rule = "classic") {
  const from = before.findIndex((stack, peg) => stack.length > after[peg].length);
  const to = before.findIndex((stack, peg) => stack.length < after[peg].length);
  const allowed = {
    classic: true,
    adjacent: Math.abs(from - to) === 1,
    cyclic: to === (from + 1) % 3,
  };
  same(`a move from ${from} to ${to} is allowed`, from >= 0 && allowed[rule], true);
  same("the position a move later", after, play(before, [{ from, to }]));
}

/** The recursion. A call makes the moves after `before`, up to `after`. */
function callOf(puzzle, n, from, via, to, before) {
  const pegs = (puzzle.viaLast ? [from, to, via] : [from, via, to]).map((peg) => puzzle.names[peg]);
  const inner = () => [
    callOf(puzzle, n - 1, from, to, via, before),
    callOf(puzzle, n - 1, via, from, to, before + 2n ** BigInt(n - 1)),
  ];
  return {
    name: `hanoi(${n}, ${pegs.join(", ")})`,
    before,
    after: before + 2n ** BigInt(n) - 1n,
    children: () => (n > puzzle.base ? inner() : []),
  };
}

/** The calls that can be open once `move` moves are made, outermost first. */
function chainOf(call, move) {
  const inner = call.children().find(({ before, after }) => before <= move && move <= after);
  return [call, ...(inner ? chainOf(inner, move) : [])];
}

function judgeStack({ stack, move, playing }, chain) {
  const names = ["main", ...chain.map(({ name }) => name)];
  same("the running call", stack.running, names[stack.depth]);
  // Only the rows in sight are in the document.
  const waiting = names.slice(0, stack.depth);
  const first = waiting.indexOf(stack.waiting[0]);
  same("the waiting calls", stack.waiting, waiting.slice(first, first + stack.waiting.length));
  // Fast playback hides the inner calls. At rest, one that is half done has to be on the stack.
  const next = chain[stack.depth];
  const hidden = next && next.before < move && move < next.after;
  if (hidden && !playing) throw new Error(`the stack lacks ${next.name}`);
}

function judgeTree({ tree, stack, move, playing }, chain) {
  const root = chain.find(({ name }) => name === tree[0].call);
  if (!root) throw new Error(`the tree starts at ${tree[0].call}, which is not open`);
  const below = (call, levels) =>
    levels > 0 ? [call, ...call.children().flatMap((child) => below(child, levels - 1))] : [];
  const calls = below(root, new Set(tree.map(({ row }) => row)).size);
  same(
    "the tree",
    tree.map(({ call }) => call),
    calls.map(({ name }) => name),
  );
  for (const [index, { name, before, after }] of calls.entries()) {
    const { state } = tree[index];
    const depth = chain.findIndex((call) => call.name === name && call.before === before);
    if (stack) same(`${name} is open`, state === "open", depth >= 0 && depth < stack.depth);
    const fits = { done: after <= move, open: depth >= 0, pending: playing || before >= move };
    if (!fits[state]) throw new Error(`${name} is ${state} at move ${move}`);
  }
}

function judgeWatch(screen) {
  const { puzzle, position, move, length, stack, tree } = screen;
  const { from, to, base, names } = puzzle;
  const n = position.flat().length;
  if (move === 0n && from >= 0) same("the start", position, tower(n, from, names.length));
  if (move === length && to >= 0) same("the end", position, tower(n, to, names.length));
  // Only a classic tower offers a choice of base case.
  if (base === undefined || from === to || n < base) return "other rules";
  const root = callOf(puzzle, n, from, 3 - from - to, to, 0n);
  same("the length", length, root.after);
  same("the position", position, positionAfter(n, move, from, to));
  if (stack) judgeStack(screen, chainOf(root, move));
  if (tree.length > 0) judgeTree(screen, chainOf(root, move));
  return stack && tree.length > 0 ? "stack and tree" : "classic";
}

/** Throws at a screen that is wrong in itself. Returns the name of the comparison that it got. */
export function judge(screen) {
  const { failure, position, board, counter, move } = screen;
  same("the failure screen", failure, undefined);
  legal("the position", position);
  if (board) legal("the board", board);
  if (screen.isOwnPlayer) {
    const mayLag = screen.playing && !(screen.speedStop <= LAST_READABLE_STOP);
    if (!mayLag) same("the counter", counter, move);
    if (board) same("the board", board, position);
  }
  if (screen.puzzle) return judgeWatch(screen);
  return screen.byHand ? "by hand" : screen.isOwnPlayer ? "counter and board" : "legal";
}
