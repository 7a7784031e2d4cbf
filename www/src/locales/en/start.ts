import { counted } from "./amounts";

export const start = {
  title: "See recursion solve a puzzle",
  rules: (from: string, to: string) =>
    `From ${from} to ${to}, one disk at a time, never onto a smaller one. Grab a disk and try.`,
  onTheWay: (made: string, left: string) =>
    `${counted(made, "move")} so far, at least ${left} to go`,
  holding: (disk: number) => `Now choose a peg for disk ${disk}.`,
  growth: "One more disk, twice the work",
  moves: (disks: number) => `Moves for ${counted(disks, "disk")}`,
  doubled: (moves: string) => `twice ${moves}, plus 1`,
  byHand: (time: string) => `${time} at one a second`,
  time: "Time on this device",
  ratio: (times: string, disks: number) => `${times} the time for ${disks}`,
  plot: "The time that this device took to work out every move, for each number of disks, beside a curve that doubles.",
  ways: {
    learn: {
      title: "Learn why",
      about: "About half an hour, from the rules to your own code",
    },
    watch: { title: "Step through the code", about: "Every call and return, forwards and back" },
    code: { title: "Run your own", about: "Your Python, C, C++, Java or JS, on the pegs" },
  },
};
