import type { Cause, Choice, Description, Fault, Role } from "#bindings";
import { shortened } from "../quote";
import { counted } from "./amounts";

const CAUSES = {
  neverRotated: "both recursive calls get the pegs unchanged. Each must give them other roles.",
  fixedSpare:
    "the spare peg is fixed. That works for 2 disks, but the spare changes from call to call.",
  fixedInBase: "the base case prints fixed pegs. It must print its own parameters.",
  baseGoesOn: "the base case prints its move but does not return, so the move is printed twice.",
  diskTooMany:
    "it moves one disk too many. The base case comes a step late, as n < 0 does, or main passes n + 1.",
  moveFirst: "the move is printed before both recursive calls. It belongs between them.",
  moveLast: "the move is printed after both recursive calls. It belongs between them.",
  largestLeftOut: "the largest disk's move is left out.",
  middleLeftOut:
    "only the base case prints. The move between the two recursive calls is missing or is never reached.",
  smallestLeftOut:
    "the base case returns at n == 1 without printing its move, or main passes n − 1.",
  firstCallLeftOut:
    "the first recursive call, which clears the smaller disks away, is missing or is never reached.",
  secondCallLeftOut:
    "the second recursive call, which brings the smaller disks back, is missing or is never reached.",
  spareAsGoal:
    "the call in main has the spare and the goal exchanged, as when (from, to, via) is read as (from, via, to). In a loop, the direction must depend on whether n is even.",
  wrongStart:
    "the call in main passes the pegs in the wrong order, so the tower starts on another peg.",
  totalOneTooMany: "the total is 2ⁿ − 1, and the − 1 is missing.",
  totalNotWhole:
    "pow gives a floating-point number. Use an integer type that is wide enough: long long, BigInteger or BigInt.",
  totalBigInt: "console.log puts an n after a BigInt. Print String(total).",
  totalOverflowed:
    "the total overflows its type. An int holds 31 disks and a 64-bit integer 63; 100 need a big integer.",
  totalRounded: "a double, which is what pow gives, cannot hold the total exactly from 54 disks.",
};

// By role, because students give the same names to parameters in either order.
const PEGS = { from: "start", via: "spare", to: "goal" };
const route = (from: Role = "from", to: Role = "to"): string =>
  `from the ${PEGS[from]} peg to the ${PEGS[to]} peg`;

function cause(found: Cause): string {
  if (found.mistake === "printed")
    return `each move must be printed ${route()}, but is printed ${route(found.from, found.to)}.`;
  if (found.mistake === "printedInBase")
    return `the base case must print its move ${route()}, but prints it ${route(found.from, found.to)}.`;
  if (found.mistake !== "arguments") return CAUSES[found.mistake];
  const call = (which: string, given: Role[] | undefined, right: string): string[] =>
    given
      ? [
          `the ${which} recursive call must move the smaller disks ${right}, but moves them ${route(given[0], given[2])}`,
        ]
      : [];
  return `${[...call("first", found.first, route("from", "via")), ...call("second", found.second, route("via", "to"))].join("; and ")}.`;
}

function fault(found: Fault, from: string, to: string): string {
  if (found.rule === "ontoSmaller")
    return `It puts disk ${found.disk} on disk ${found.onto}, which is smaller.`;
  if (found.rule === "wrongDisk")
    return `It names disk ${found.said}, but the top of ${from} is disk ${found.top}.`;
  return {
    emptyPeg: `It takes a disk from ${from}, which is empty.`,
    samePeg: `It starts and ends on ${from}.`,
    noSuchPeg: "It names a peg that does not exist under these rules.",
    notAllowed: `These rules allow no move from ${from} to ${to}.`,
    leap: "It moves more than one disk at once.",
  }[found.rule];
}

function otherwise(reading: Choice, peg: string, verdict: string): string {
  const clause = (): string => {
    if (reading.choice === "disks") return `the tower has ${counted(reading.disks, "disk")}`;
    if (reading.choice === "from") return `the tower starts on ${peg}`;
    if (reading.choice === "to") return `it must end on ${peg}, as judges ask`;
    if (reading.choice === "pegs") return `there are ${reading.pegs} pegs`;
    return `line ${reading.line} is the total, and not the input`;
  };
  return `If ${clause()}, the verdict is “${verdict}”.`;
}

function described(reading: Description): string {
  if (reading.as === "several") return `These are ${reading.count} solutions`;
  if (!("quote" in reading))
    return {
      forwards: "The disk leaves the peg that is named first",
      backwards: "The disk goes to the peg that is named first",
      asItStands: "This is one solution",
    }[reading.as];
  const line = `“${shortened(reading.quote.text)}”`;
  return {
    counted: `Lines like ${line} are moves too`,
    skipped: `Lines like ${line} are not moves`,
    only: `The moves are the lines like ${line}`,
    total: `${line} is the total of moves`,
    noTotal: `${line} is something else`,
  }[reading.as];
}

const onLine = (line: number): string => (line ? ` (line ${line})` : "");
const least = (proved: boolean): string => (proved ? "the fewest possible" : "the best known");

export const check = {
  title: "Why is my answer wrong?",
  invitation:
    "Paste what your program printed, in any language and any format, and see it played on the pegs.",
  checking: "Checking…",
  output: "Your program's output",
  placeholder: "7\n1 3\n1 2\n…\n\nMove disk 1 from A to C\n…\n\n[[1,3],[1,2],…]",
  notKept: "This output is not kept over a reload.",
  pasted: "Pasted text",
  example: "Try an example",
  clear: "Clear",
  reading: "How it was read",
  inferred: "The disks, the pegs and the goal are worked out from the text.",
  infer: "Undo my corrections",
  counts: (moves: string, skipped: string) =>
    `${counted(moves, "move")} read, ${counted(skipped, "line")} skipped`,
  line: (line: number) => `Line ${line}`,
  isTotal: "(read as the total)",
  toLine: (line: number) => `Show line ${line}`,
  toDetour: "First detour",
  toIllegal: "Where it stops",
  readSo: "Read it that way",
  yours: (move: string) => `Your move ${move}`,
  disk: (disk: number) => `disk ${disk}`,
  expected: "Expected",
  madeBy: "From the call",
  none: "none",
  verdicts: {
    optimal: "Correct",
    solved: "Solved, with a detour",
    "wrong-peg": "Wrong peg",
    incomplete: "Unfinished",
    illegal: "Illegal move",
    "wrong-count": "Wrong total",
    unreadable: "Cannot be read",
  },
  passesFor: (optimal: boolean, disks: number, from?: string, to?: string) =>
    `${optimal ? "Right" : "Solved with a detour"} for ${counted(disks, "disk")}${from ? `, but starting on ${from}` : to ? `, but ending on ${to}` : ""}`,
  wasSize: (disks: number) =>
    `Did you run it for ${counted(disks, "disk")}? A base case of n\u00a0<=\u00a01 that prints nothing gives a right answer for one disk fewer.`,
  yes: "Yes",
  noBut: (disks: number) => `No, for ${disks}`,
  solutions: "Solutions in this text",
  solution: (disks: number) => counted(disks, "disk"),
  whichOf: (number: number, count: number) => `This is solution ${number} of ${count}.`,
  readings: "Ways to read it",
  described,
  moveCount: (moves: string) => counted(moves, "move"),
  optimal: (disks: number, from: string, to: string, moves: string, proved: boolean) =>
    `${counted(disks, "disk")} from ${from} to ${to} in ${counted(moves, "move")}, ${least(proved)}.`,
  countRight: (disks: number) =>
    `The total is right for ${disks} disks, where judges ask for no moves.`,
  solved: (moves: string, shortest: string, proved: boolean) =>
    `It takes ${moves} moves; ${least(proved)} is ${shortest}.`,
  wrongPeg: (ended: string, goal: string) => `The tower ends on ${ended}, not on ${goal}.`,
  incomplete: (moves: string, remaining: string, minimal: boolean) =>
    `After ${counted(moves, "legal move")} the list stops, with ${minimal ? "at least" : "at most"} ${remaining} to go.`,
  wrongCount: (line: number, printed: string, right: string) =>
    `Output line ${line} gives the total as ${printed}, but it is ${right}.`,
  illegalAt: (move: string, line: number, text: string) =>
    `Move ${move}${onLine(line)} is “${text}”.`,
  fault,
  damaged: (line: number, text: string) =>
    `Output line ${line}, “${text}”, looks like a move, but cannot be read as one.`,
  isUnclear: "This can be read in more than one way",
  unclear: (lines: [number, string][]) =>
    `The verdict depends on how to read ${lines.map(([line, text]) => `output line ${line}, “${text}”`).join(", and ")}.`,
  empty: "There is nothing in it. Did the program print its moves somewhere else?",
  noMoves: "No moves were found. Each needs a line that names both pegs, such as “A -> C”.",
  shortened: "The console cut this list short. Print it with JSON.stringify.",
  isSource: "This is source code",
  source:
    "It is the program, not what the program prints. Python, C, C++, Java and JavaScript can be run here. Run any other language yourself, and paste its output.",
  runIt: "Run it here",
  crashed: "The program crashed",
  overflowed: "The stack overflowed",
  crash: (line: number, text: string) => `Output line ${line} reports a crash: “${text}”.`,
  overflow:
    "The function kept calling itself until the stack was full. It needs a base case that returns, and each call must come nearer to it: pass n − 1, not n.",
  tooLong: "This is past the limit of 512 MB and 33,554,432 moves. Check a smaller tower.",
  detour: (move: string, line: number, remaining: string) =>
    `Move ${move}${onLine(line)} is the first off a shortest path; after it, at least ${remaining} more were needed.`,
  likely: (cause: string) => `Likely cause: ${cause}`,
  cause,
  otherwise,
  stillRefused:
    "Still refused by a judge? Match its format exactly, print no prompts, and gather the lines in one buffer: printing them one by one can exceed its time limit.",
  countAlone:
    "Above 20 disks, judges want the total alone. Listing every move exceeds their limits.",
};
