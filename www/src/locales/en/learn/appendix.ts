import type { Pegs } from "../../marks";

export const appendix = {
  forbidden: {
    adjacent: "A disk may move only to the next peg. It cannot jump over the middle one.",
    cyclic: "A disk may move only one peg to the right, or from the last peg to the first.",
  },
  seeCode: "See its code run",
  compare: "Compare with the classic rules.",
  pegs: {
    title: "More pegs",
    says: "With a fourth peg, park the top $k$ disks on one spare, move the rest with the three pegs that remain, and bring the $k$ back. Try every $k$, and keep the best.",
    count: "Pegs",
    task: "Play it, and see what each peg saves.",
    took: (pegs: number, moves: number) =>
      `With ${pegs} pegs, these six disks take ${moves} moves.`,
    counts:
      "This is Frame and Stewart's method. Its count for four pegs, $T₄$, is proved to be the least. For more, it is the best known.",
  },
  adjacent: {
    title: "Only to a neighbour",
    says: "Now a disk may move only to the next peg in the row. The largest needs two moves to cross, and the smaller tower must be out of its way for each.",
    task: ({ to }: Pegs) => `Carry the tower to the other end, ${to}.`,
    counts:
      "$across$ counts the moves from end to end. The smaller tower crosses three times, which turns $2ⁿ$ into $3ⁿ$. The solution visits every position there is.",
  },
  cyclic: {
    title: "Round in a circle",
    says: "Now disks move only one peg to the right, and from the last peg back to the first.",
    task: ({ to }: Pegs) => `Carry the tower two pegs on, to ${to}.`,
    counts:
      "One peg on ($hop$) and two pegs on ($skip$, in the table) are different jobs, so two functions call each other. Each disk multiplies the count by about $1 + √3$, or 2.73.",
  },
  binary: {
    title: "Counting in binary",
    says: "Write the number of each move in binary. Adding 1 turns exactly one bit on, and the place of that bit is the disk that moves.",
    task: "Step to the end, and watch the bits.",
    done: "So a loop can do it with no recursion: count, and move that disk. Each disk always goes round the pegs the same way.",
    jump: "The highest bit says whether the largest disk has moved yet. The next says it of the next disk, within that half. So a move's bits give the whole position.",
    find: "Step forward to move 8, which is 1000 in binary.",
    found: "The highest bit has just turned on: disk 4 has just crossed.",
  },
  graph: {
    title: "A map of every position",
    says: "Each position is a dot, and each move a line. The map for $n$ disks is three maps for $n − 1$, joined by the largest disk's moves: a Sierpiński triangle.",
    task: ({ to }: Pegs) =>
      `Carry the tower to ${to}, and follow your path. The shortest is one side.`,
  },
};
