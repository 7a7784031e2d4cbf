import { counted } from "./amounts";

export const practice = {
  activity: "Activity",
  activities: { play: "Play", predict: "Predict", complete: "Complete" },
  forTeachers: "For teachers",

  toPeg: (peg: string) => `Bring every disk to ${peg}.`,
  toGoal: "Bring the disks into the goal position.",
  keys: (pegs: number) => `Keys 1 to ${pegs} work too.`,
  arrived: "Every disk is where it belongs.",
  made: "Moves made",
  needed: "Fewest still needed",
  atMost: "Still needed, at most",
  target: "Fewest possible",
  redo: "Redo",
  hint: "Hint",
  showMove: "Show the move",
  finish: "Finish from here",
  subgoal: (disk: number, to: string, parked: string | undefined) => {
    const smaller = disk > 2 ? `disks 1 to ${disk - 1}` : "disk 1";
    const task = parked ? `${disk > 2 ? "gather on" : "go to"} ${parked}` : "get out of its way";
    return `Disk ${disk} must reach ${to}, so ${smaller} must first ${task}.`;
  },
  isFree: (disk: number, to: string) => `Disk ${disk} must reach ${to}, and nothing is in its way.`,
  nextMove: (disk: number, from: string, to: string) => `Move disk ${disk} from ${from} to ${to}.`,
  notMinimal: "This leads to the goal, but may not be the shortest way.",
  solved: (moves: number, shortest: string, isShortest: boolean, proved: boolean) => {
    const least = proved ? "the fewest possible" : "the best known";
    return `Solved in ${counted(moves, "move")}${isShortest ? `, ${least}` : `; ${least} is ${shortest}`}.`;
  },
  positions: "Other start and goal positions",
  start: "Start",
  goal: "Goal",
  random: "random",
  towers: "Back to towers",
  place: (end: string, disk: number, peg: string) =>
    `${end}: disk ${disk} on ${peg}. Press for the next peg`,

  open: "Open calls",
  question: (number: number, all: number, isSet: boolean) =>
    `Question ${number} of ${all}${isSet ? " · the first answer stands" : ""}`,
  asks: {
    move: (call: string, _: string) => `${call} has just started. Which move is made next?`,
    arguments: (call: string, _: string) =>
      `${call} is at the marked line. Which call does it make next?`,
    return: (call: string, _: string) => `${call} is about to return. Where does the run go on?`,
    depth: (_: string, move: string) =>
      `How many calls of hanoi are open during the next move, move ${move}?`,
    count: (call: string, _: string) => `How many moves are made before ${call} returns?`,
    board: (call: string, _: string) => `How does the board look when ${call} returns?`,
  },
  aMove: (disk: number, from: string, to: string) => `Disk ${disk}: ${from} → ${to}`,
  toLine: (call: string, line: number) => `In ${call}, just after line ${line}`,
  toTop: (call: string) => `At the top of ${call}`,
  toMain: "In main: the recursion is over",
  right: "right",
  wrong: "wrong",
  isRight: "Right.",
  because: {
    move: "Nothing moves until the calls reach the smallest disk.",
    arguments: "It is one disk fewer, and two pegs exchange their roles.",
    return: "A caller goes on just after the line where it waited.",
    depth: "Only the calls that have started and not yet returned are on the stack.",
    count: "A call for n disks makes 2ⁿ − 1 moves.",
    board: "The call carries its disks as one block, and leaves the rest alone.",
  },
  beliefs: {
    right: "",
    movesFirst:
      "Its own disk is still covered. The first recursive call has to finish before it can move.",
    parity:
      "Disk 1 does go first, but to the other peg: goal and spare change places at every level down.",
    oneLevel: "That looks at one level only. Each call makes calls of its own, all the way down.",
    samePegs:
      "The pegs do not keep their roles. The smaller tower has another start or another goal.",
    otherCall:
      "That is the other of its two calls. The first clears the smaller disks away; the second brings them back.",
    sameSize: "With the same n the recursion would never end. Each call is for one disk fewer.",
    loop: "This is no loop. The caller does not start again: it has been waiting, and goes on from there.",
    endsAll: "A return ends only this one call. Its caller is still waiting for it.",
    otherLine:
      "That is the line of the caller's other call. Compare the arguments to see which one made this call.",
    oneCopy:
      "There is more than one copy of the function. Every caller stays on the stack while it waits.",
    neverReturn:
      "That counts every call so far, but those that have returned are gone from the stack.",
    alwaysFull: "That is as deep as the stack ever gets. This move is made higher up.",
    oneEach:
      "Only the largest of its disks moves just once. The others move before it and again after it.",
    noMinusOne: "Nearly: T(n) = 2T(n−1) + 1 gives 1, 3, 7, 15, each one less than a power of two.",
    twiceEach: "The count does not grow by two with each disk. It doubles, and one more.",
    spareAsGoal: "That is its spare peg, which it only borrows on the way.",
    onlyLargest:
      "The call itself moves one disk, but its own two calls bring the smaller ones along.",
    onlySmallest: "n is how many disks the call carries. All of them arrive before it returns.",
  },
  again: "Show again",
  score: (right: number, all: number) => `${right} of ${all} right`,
  noMore: "That was the last question.",
  another: "New questions",

  completeTitle: (from: string, to: string) => `Make it move the tower from ${from} to ${to}.`,
  completeHow:
    "Choose a base case, fill in both calls, and put the three steps in order. Whatever you choose will run.",
  bases: {
    none: "none",
    "0": "n == 0: return",
    "0-move": "n == 0: move, return",
    "1": "n == 1: return",
    "1-move": "n == 1: move, return",
    "2-move": "n == 2: move, return",
  },
  calls: { first: "First call", move: "The move", second: "Second call" },
  argument: (call: string, place: number) => `${call}, argument ${place}`,
  reorder: (step: string, by: number) => `${step}: ${by < 0 ? "up" : "down"}`,
  run: "Run",
  fillFirst: "Fill in every ? first.",
  works: (most: number) => `It works for 1 to ${most} disks`,
  fails: (disks: number) => `It fails with ${counted(disks, "disk")}`,
  outcomes: {
    right: "Every move is legal, and none is wasted.",
    illegal: "It runs up to a move that breaks the rules. Look at the call that makes it.",
    runaway: "The calls never reach a base case, so the stack only grows.",
    unsolved: "It finishes, but the tower is not on the goal peg.",
    longer: "It gets there, but in more moves than it needs.",
  },
};
