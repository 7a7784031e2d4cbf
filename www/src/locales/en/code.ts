import { counted } from "./amounts";

export const code = {
  title: "Run your own solution",
  invitation:
    "Paste it unchanged, as you wrote it for a judge or a textbook. The number of disks is its input, and what it prints moves the disks.",
  linked: "This program came from elsewhere. It does not run until you press Run.",
  others:
    "Python, C, C++, Java and JavaScript run here. Run any other yourself, and paste its output.",
  toCheck: "Go to Check",
  otherLanguage: "This language cannot run here",
  editor: "Your program",
  starters: "Starters…",
  starterNames: {
    judge: "For a judge",
    list: "Returning a list",
    mistake: "With a mistake to find",
    empty: "An empty function",
  },
  restore: "Bring back my own code",
  history: "Earlier programs",
  historyAbout: (most: number) =>
    `This browser keeps your latest ${most} in each language. Opening one loses nothing.`,
  open: "Open",
  erase: "Erase these for good",
  lines: (count: number) => counted(count, "line"),
  notKept: "This browser is not keeping your code, so copy it before you leave.",
  run: "Run",
  stop: "Stop",
  test: "Test it",
  running: "Running…",
  output: "Output",
  endings: {
    syntax: "Syntax error",
    compile: "Compile error",
    runtime: "Error",
    depth: "The recursion does not stop",
    time: "Out of time",
    output: "Too much output",
    memory: "Out of memory",
  },
  limits: {
    depth: (limit: string) => `It was stopped at a depth of about ${limit} calls.`,
    time: (limit: string) => `It was stopped after ${limit} seconds.`,
    output: (limit: string) => `It was stopped after printing ${limit} characters.`,
    memory: (limit: string) => `It was stopped at about ${limit} MB of memory.`,
  },
  ourLimit: "Too large for this page",
  endsWhenSmall: "That is this page's limit: with 3 or 4 disks, the program ends.",
  underWay: "That is this page's limit: the program was still making progress.",
  totalAlone: "Above 20 disks, judges ask for the number of moves alone.",
  goOn: (seconds: number) => `Allow ${seconds} seconds`,
  stopped: (line: number | undefined) =>
    line ? `Stopped while line ${line} was running.` : "Stopped.",
  slips: {
    python2: (text: string) =>
      `This is Python 2. Here, as at most judges, Python 3 runs: write ${text}.`,
    global: (name: string, line: number) =>
      `Assigning to ${name} inside a function makes a new, local ${name}. Add “global ${name}” under line ${line}.`,
    nonlocal: (name: string, line: number) =>
      `Assigning to ${name} inside a function makes a new, local ${name}. Add “nonlocal ${name}” under line ${line}.`,
    int: (text: string, line: number) =>
      `The input is text until it is made a number. On line ${line}, write ${text}.`,
    text: () => "The input is text. Make it a number with int() before you calculate with it.",
    unsupported: () =>
      "The Python on this page cannot run this line. Run the program yourself, and paste its output in Check.",
    refused: () => "Run it yourself and paste its output into Check.",
    spread: () =>
      "The JavaScript on this page spreads at most 65,534 items into a call, and Node about twice that. Use concat or a loop.",
    missing: (name: string) =>
      `The Python on this page has no “${name}”. If the name is spelt right, run the program yourself and paste its output in Check.`,
  },
  unsupported: "Not supported here",
  endlessLoop: "a loop that never ends.",
  overgrown: "the recursion is far larger than these disks need. Check what n starts as.",
  noBaseCase: "there is no base case, it does not return, or the calls never meet it.",
  stopsAtOne: "the base case is n == 1 or missing, and from 0 disks n only falls.",
  wantsFormula: "it goes through every move. For this many disks, print 2ⁿ − 1 and no moves.",
  noMoves: "It printed no moves. Print each one with its two pegs, or return a list of them.",
  unreached: "Perhaps its print is never reached. Nothing after a return is run.",
  deeperThanShown: (depth: string) => `The first ${depth} are shown.`,
  noTotal: "The total is missing. Above 20 disks, judges ask for the number of moves alone.",
  nothingCalled:
    "It printed nothing and called no function. Call yours at the end, and print the moves.",
  leftOut: (lines: number[]) =>
    `What ${lines.length > 1 ? "lines" : "line"} ${lines.join(", ")} printed was not taken as moves.`,
  judgeRefuses: "A judge would refuse it.",
  caveats: {
    uncalled: "As it stands it prints nothing, because it never calls its main function.",
    unreturned: "It prints its moves but returns none. A judge reads only what solution returns.",
    printsNothing: "It also prints the function's empty result. Call it without printing the call.",
    repeated: "It prints the whole solution more than once, which a judge would refuse.",
  },
  otherGoal: (peg: string, own: string) =>
    `The goal is set to ${peg}${own && own !== peg ? `, which this program calls ${own}` : ""}.`,
  setGoal: (peg: string) => `Make ${peg} the goal`,
  otherRules: (rules: string) => `The rules are set to “${rules}”.`,
  madeBy: (call: string, line: number) => `${call} makes it, at line ${line}.`,
  repair: (line: number, call: string) => `Line ${line} should call ${call}.`,
  called: (call: string) => `It was called as ${call}.`,
  /** In place of the checker's causes that blame the main program. */
  withNoMain: {
    diskTooMany: "it moves one disk too many. The base case comes a step late, as n < 0 does.",
    smallestLeftOut: "the base case returns at n == 1 without printing its move.",
    spareAsGoal: "the function has the spare and the goal exchanged.",
    wrongStart: "the function has its pegs in the wrong order, so the tower starts on another peg.",
  },
  untraced: "A run this long is shown without its calls.",
  ownSize: "It takes no size as input, so it ran at its own.",
  wasSize: (disks: number) => `It takes no size as input. Was ${disks} the one you meant?`,
  fixedSize: "Other sizes cannot be tested until it reads the number of disks.",
  tooLong: (most: string) => `A program may have at most ${most} characters.`,
  blocked: "This site's Content Security Policy blocks the frame or the worker that runs programs.",
  allPass: (first: number, last: number) => `Right for ${first} to ${last} disks`,
  smallest: (disks: number) => `The smallest size that fails is ${counted(disks, "disk")}`,
  undecided: (disks: number) => `No verdict for ${counted(disks, "disk")}`,
  longer: (disks: number) => `Not the fewest moves for ${counted(disks, "disk")}`,
  onlyZero: (verdict: string) => `For 0 disks: ${verdict}. Most judges start at 1.`,
  zeroToo: "It does not pass for 0 disks either, but most judges start at 1.",
  notRun: (disks: number) => `Sizes from ${disks} up were not run.`,
  showRun: (disks: number) => `Run ${counted(disks, "disk")}`,
  plot: "Calls and moves against 2ⁿ",
  result: "Result",
  calls: "Calls",
  moves: "Moves",
};
