import { counted } from "./amounts";

const where = (line: number): string => (line ? `on line ${line}` : "in the input");

export const program = {
  title: "Run any recursion",
  invitation: "Press Run to see every call as a tree, with the value that it gives back.",
  input: "Input",
  runAs: "Run it as",
  kinds: { hanoi: "As Hanoi", program: "As any program" },
  takenFor: {
    hanoi: "It was taken for a Hanoi solution.",
    program: "It was run as an ordinary program, with no pegs.",
  },
  otherRecursions: "Other recursions",
  gallery: {
    factorial: {
      name: "Factorial",
      watch: "Nothing is multiplied on the way down: all the work is done on the way back up.",
    },
    fibonacci: {
      name: "Fibonacci",
      watch: "The same calls are made again and again. See what a memo would leave of the tree.",
    },
    gcd: {
      name: "Greatest common divisor",
      watch: "The deepest call finds the answer, and every other call only hands it up.",
    },
    power: { name: "Fast power", watch: "Each call halves n, so doubling n adds only one call." },
    search: {
      name: "Binary search",
      watch: "Of its two calls it makes only one, and low and high close in on the goal.",
    },
    sort: {
      name: "Merge sort",
      watch: "Lists are only cut on the way down, and come back up sorted.",
    },
    permutations: {
      name: "Permutations",
      watch: "All the calls share one list: each adds an item, and takes it back after its call.",
    },
    queens: {
      name: "N queens",
      watch: "A branch ends where no square is safe, and the last queen comes off the board.",
    },
  },
  finished: "Finished",
  finishedWith: (calls: string, depth: string) =>
    `Finished: ${counted(calls, "call")}${depth && `, at most ${depth} deep`}`,
  nothingDone: "It printed nothing and called no function. Call yours at the end.",
  untraced: (calls: string) =>
    `The trace stops after ${counted(calls, "call")}, and the rest ran untraced.`,
  notTraced: "It was too long to trace, and ran untraced.",
  needsInput: "It reads more than the Input box holds. Type there what it should read.",
  tooDeep: "Too deep for this page",
  keepsCalling: (line: number, chain: string) => `Line ${line} keeps calling: ${chain}.`,
  eitherWay: "Either the calls never meet a base case, or they need a smaller input here.",
  runaways: {
    untested:
      "Nothing is tested before that call, so no base case can stop it. The base case must come first.",
    same: "The same arguments come round again, so they get no nearer to a base case.",
    away: (name: string, line: number, test: string) =>
      `Line ${line} tests ${test}, but ${name} moves away from that.`,
    past: (name: string, line: number, test: string) =>
      `Line ${line} tests ${test}, but ${name} goes past that, and the calls go on.`,
    fraction: (name: string, line: number, test: string) =>
      `Line ${line} tests ${test}, but ${name} has stopped being a whole number. Should the division be a whole-number one?`,
    nearing: (name: string, line: number, test: string) =>
      `Line ${line} tests ${test}, and ${name} was still on its way there. Try a smaller input.`,
  },
  drops: (call: string, value: string, line: number) =>
    `${call} gets ${value} from its call on line ${line}, and returns nothing. Is a return missing there?`,
  givesNothing: (call: string, line: number) =>
    `${call} returns no value, and line ${line} uses one. Is a return missing, or empty?`,
  main: "program",
  noCalls: "None of its own functions was called, so there is no tree.",
  more: (count: string) => `${count} more`,
  fold: (call: string) => `The calls under ${call}`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  resetTree: "Fit the tree again",
  howToPan: "Drag the tree to move it, or press Shift and an arrow key on one of its calls",
  wholeTree: "The whole call tree",
  repeats: "repeated",
  memo: (plain: string, memoized: string) => `Memo: ${memoized} calls, not ${plain}`,
  noMemo: "No memo: the calls do more than return.",
  changed: "Just changed",
  earlier: "There is more above.",
  printedBy: (call: string) => `Printed by ${call}`,
  stopsHere: "The trace stops here.",
  allReturned: "It has finished.",
  asksAgain: (call: string, line: number) => `It lets ${call} go on, and waits at line ${line}.`,
  resumesWith: (line: number, value: string) => `It resumes at line ${line}, with ${value}.`,
  errorArrives: (line: number) => `The error reaches line ${line}.`,
  returns: (call: string, value: string) => `${call} returns ${value}.`,
  remembers: (call: string, value: string) => `The memo has ${call}: it is ${value}.`,
  ends: (call: string) => `${call} returns, with no value.`,
  throws: (call: string, error: string) => `${call} ends with ${error}.`,
  pauses: (call: string, value: string) =>
    value ? `${call} yields ${value}, and pauses.` : `${call} pauses.`,
  steps: {
    scrubber: "Position in the run",
    goTo: "Go to step",
    move: "Step",
    moveOf: (step: string, all: string) => `Step ${step} of ${all}`,
  },
  asks: {
    result: (call: string) => `What will ${call} return?`,
    next: (call: string) => `${call} has just started. Which call is made next?`,
    return: (call: string) => `${call} is done. Where does the run go on?`,
  },
  truths: {
    result: (call: string, value: string) => `${call} returns ${value}.`,
    next: (_: string, call: string) => `The next call is ${call}.`,
    return: (_call: string, _place: string) =>
      "A call returns to the line that made it, in the copy that waited there.",
  },
  atLine: (call: string, line: number) => `In ${call}, at line ${line}`,
  toMain: "In the main program: the recursion is over",
  noQuestions: "This run has too few calls to ask about.",
  backToRun: "Back to the run",
  growth: {
    title: "Growth",
    time: "Time",
    size: "n is",
    disks: "n is the number of disks.",
    numberAt: (text: string, line: number) => `the ${text} ${where(line)}`,
    listAt: (text: string, line: number) => `the length of ${text} ${where(line)}`,
    measuring: "Measuring…",
    noCalls: "It makes no calls.",
    tooQuick: "Too quick to time.",
    noFit: "No simple growth fits clearly.",
    constant: "It does not grow.",
    like: (formula: string) => `Grows like ${formula}.`,
    nearlyLinear: "Grows like n or n log n. Times cannot tell the two apart.",
    multiplies: (factor: string, doubles: boolean) =>
      `×${factor} each time n grows by 1: ${doubles ? "like 2ⁿ" : "exponential"}.`,
    measured: (first: string, last: string) =>
      `Measured here for n from ${first} to ${last}, and not proved. Both axes are logarithmic.`,
    failedAt: (n: string, why: string) => `At n = ${n}: ${why}.`,
    table: "The numbers",
    toTiming: "Put it on the Timing plot",
  },
};
