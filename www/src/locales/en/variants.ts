export const variants = {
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
