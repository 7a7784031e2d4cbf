import { counted } from "./amounts";

export const learn = {
  steps: "Steps of the lesson",
  previous: "Back",
  next: "Next",
  finish: "Watch it run",
  rules: {
    title: "The rules",
    aim: (from: string, to: string) =>
      `Carry the whole tower from peg ${from} to peg ${to}. There are three rules.`,
    list: [
      "Move one disk at a time.",
      "Take only the top disk of a peg.",
      "Never put a disk on a smaller one.",
    ],
    task: "Move a few disks, then try to break rule 3.",
    found: "Refused. That one rule is what makes this a puzzle, and why it needs a spare peg.",
    solved: (moves: number) =>
      `You carried the tower over in ${moves} moves. Next: a method that works for any tower.`,
  },
  small: {
    title: "One disk, then two",
    text: ["When a problem is hard, start with its smallest version and watch what you do."],
    task: (disks: number, to: string) => `Move ${counted(disks, "disk")} to ${to}.`,
    nowTwo: "Now two disks",
    one: "One disk, one move. It needs no plan.",
    two: (via: string) =>
      `Three moves: the small disk steps aside to ${via}, the large one crosses, and the small one follows. Remember that shape.`,
    longer: (moves: number) =>
      `Done, in ${moves} moves. Three are enough: start again and find them.`,
  },
  leap: {
    title: "Suppose n − 1 can be moved",
    text: [
      "Suppose that a friend can move any tower that is one disk smaller than yours. Do not ask how: hand it over, and it gets done.",
      "On this board your friend's disks move as one block, so the puzzle is the two-disk one again.",
    ],
    task: (to: string) => `Move the tower to ${to} in three steps.`,
    steps: (disks: number, from: string, via: string, to: string) => [
      `Your friend moves ${disks - 1} disks from ${from} to ${via}.`,
      `You move disk ${disks} from ${from} to ${to}.`,
      `Your friend moves ${disks - 1} disks from ${via} to ${to}.`,
    ],
    made: (steps: number) => counted(steps, "step"),
    done: "That is the whole algorithm. Your friend uses the same three steps, with a friend of their own: the function calls itself.",
  },
  base: {
    title: "The base case",
    text: [
      "Each call hands on a smaller tower, and waits. Someone must answer without asking anyone else. With 0 disks there is nothing to do, so that call just returns.",
    ],
    task: "Press Play, and watch the chain of waiting calls grow and shrink.",
    reached: "hanoi(0) is the base case. It returns at once, and its caller carries on.",
    thenRemove: "Now take the base case away.",
    runAway: "Run without a base case",
    overflow: (depth: string) =>
      `Stack overflow. This browser gave up with ${depth} calls waiting, and no disk had moved.`,
  },
  count: {
    title: "Counting the moves",
    text: "Let T(n) be the number of moves for n disks, so T(0) = 0. Unroll it, one line at a time.",
    nextLine: "Next line",
    reasons: [
      "The three steps: n − 1 disks, one move, and n − 1 disks again.",
      "Put 2T(n−2) + 1 in place of T(n−1). Its 1 is doubled too.",
      "Once more, with 2T(n−3) + 1 in place of T(n−2).",
      "After n rounds T(0) = 0 drops out, and the powers of 2 are left.",
      "To add them up with no effort, count one move too many.",
      "2T(n−1) + 2 is twice T(n−1) + 1, so b simply doubles.",
      "It starts from b(0) = 1, and doubles n times.",
      "Take the extra move away again.",
    ],
    shortest:
      "Nothing shorter exists. The largest disk must move, and before it can, the other n − 1 must all gather on the third peg. After its last move they must all come back on top. Any solution therefore holds two smaller solutions and one more move.",
    question: (disks: number, moves: string) =>
      `${disks} disks take ${moves} moves. How many do ${disks + 1} take?`,
    check: "Check",
    right: (known: string, answer: string) => `Yes: ${known} + 1 + ${known} = ${answer}.`,
    wrong: (known: string) =>
      `Not yet. Count the three steps: ${known} moves, then one, then ${known} again.`,
  },
  measure: {
    title: "O(2ⁿ), measured",
    text: [
      "2ⁿ − 1 moves means that one more disk doubles the work. A computer twice as fast buys you one disk.",
    ],
    lasts: (time: string) => `Playing it takes ${time}.`,
    task: "Does a real computer agree? Time this one.",
    onward: "Open the timing lab",
    columns: ["Disks", "Moves", "Time", "Ratio"],
  },
  traps: {
    title: "Right idea, wrong answer",
    printing:
      "20 disks print over a million lines. Each flushed line (endl in C++, println in Java) is a trip to the operating system, which costs far more than finding the move. Gather the lines in one buffer and write once.",
    printingTask: (disks: number) => `Write the moves of ${disks} disks both ways.`,
    measured: (each: string, once: string, ratio: string) =>
      `Move by move: ${each}. In one buffer: ${once}. That is ${ratio} as fast.`,
    total:
      "The total can go wrong too. A 32-bit int overflows, and a double, which pow returns, keeps only 53 bits. Use big integers.",
    totalTask: "Add disks until each type fails.",
    exact: "exact",
    right: "right",
    wrong: "wrong",
  },
  legend: {
    title: "The legend",
    text: "The puzzle was sold in 1883 with a story: in a temple, monks are moving 64 golden disks (63 in some tellings), and when they finish the world will end.",
    moves: "Moves",
    years: "Years, at one move a second",
    task: "Choose the day they began. The board shows how far they are.",
    date: "Start",
    badDate: "Choose a day no later than today.",
    today: (moves: string, moved: number, disks: number) =>
      `After ${moves} moves, only the top ${moved} of the ${disks} disks have ever been touched.`,
  },
  seeCode: "See its code run",
  pegs: {
    title: "More pegs",
    text: [
      "With a fourth peg, park the top k disks on one spare peg, move the rest with the three pegs that remain, and bring the k disks back. Try every k, and keep the best.",
      "This is Frame and Stewart's method. For four pegs it is proved minimal; for more, it is the best known.",
    ],
    count: "Pegs",
    task: "Play it, and see what each peg saves.",
  },
  adjacent: {
    title: "Only to a neighbour",
    text: [
      "Now a disk may move only to the next peg in the row. The largest needs two moves to cross, and the smaller tower must be out of its way for each: it crosses three times.",
      "Three calls in place of two turn 2ⁿ into 3ⁿ. The solution passes through every position there is.",
    ],
    task: "Carry the tower from one end to the other.",
  },
  cyclic: {
    title: "Round in a circle",
    text: [
      "Now disks move only one peg to the right, and from the last peg back to the first. Moving a tower one peg on and two pegs on are different jobs, so there are two functions, and each calls the other.",
      "Each disk multiplies the count by about 1 + √3, or 2.73.",
    ],
    task: "Carry the tower two pegs on.",
  },
  binary: {
    title: "Counting in binary",
    text: "Write the number of each move in binary. Adding 1 turns exactly one bit on, and the place of that bit is the disk that moves.",
    task: "Step forward, and watch the bits.",
    after: [
      "So a loop can solve the tower with no recursion: count, and move that disk. Each disk always goes round the pegs the same way.",
      "The highest bit says whether the largest disk has moved yet, and the next bit says the same within that half. That is how this page reaches any of 2⁶⁴ moves in 64 steps.",
    ],
  },
  graph: {
    title: "A map of every position",
    text: "Draw each position as a dot and each move as a line. The map for n disks is three maps for n − 1, joined by the largest disk's moves: a Sierpiński triangle. The shortest solution runs straight along one side.",
    task: "Move some disks and follow your path, or choose a dot.",
  },
};
