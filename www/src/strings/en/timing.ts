import { counted } from "./amounts";

export const timing = {
  title: "One more disk, twice the time",
  invitation: "Press Measure to solve ever larger towers on this device.",
  starting: "Starting…",
  measuring: (series: string) => `Measuring: ${series}…`,
  finding: (gap: string, least: string, most: string) =>
    `The cost of a move differs by ${gap}, yet for all of them one more disk multiplies the time by ${least === most ? least : `${least} to ${most}`}.`,
  compare: "Compare",
  measure: "Measure",
  cancel: "Cancel",
  progress: "Progress of the measurement",
  failed: (detail: string) => `The measurement failed: ${detail}`,
  budget: "Time budget for each method",
  axis: "Time axis",
  axes: { log: "Logarithmic", linear: "Linear" },
  references: "n, n² and 2ⁿ at 1 ns per step",
  sizeAxis: "disks (n)",
  plotLabel: "Measured time against the number of disks. The same figures are in the tables below.",
  perDisk: (growth: string) => `${growth} per disk`,
  columns: ["Method", "Growth per disk", "Time per move", "64 disks, projected"],
  reading:
    "Dots are measured, and each line is c·2ⁿ fitted to them. The growth is fitted apart, without assuming 2.",
  series: {
    wasm: "Recursion in wasm",
    javascript: "Recursion in JavaScript",
    bits: "Bit formula in wasm",
    blocks: "Block copy in wasm",
    textEach: "Text, move by move",
    textBuffer: "Text, in one buffer",
    own: "Your program",
  },
  classroom: {
    title: "The classroom experiment",
    about:
      "Time two towers, writing out each move. Is the ratio of the times the ratio of the moves?",
    sizes: ["First", "Second"] as readonly [string, string],
    ratio: "Ratio",
    exact: "Moves",
    measured: "Measured",
  },
  variants: {
    title: "What if the rules change?",
    columns: ["Rules", "Growth at the 64th disk", "Moves for 64 disks"],
    short: {
      classic: "classic",
      four: "4 pegs",
      five: "5 pegs",
      six: "6 pegs",
      adjacent: "adjacent",
      cyclic: "cyclic",
    },
    about:
      "These are exact counts of moves, which time follows. Forbidding moves raises the base of the exponent to 3, or to about 2.73. One more peg, and the growth is no longer exponential at all.",
  },
  own: {
    title: "Your own program",
    about: "Paste its timings, with the number of disks and the time on each line.",
    unit: "Times with no unit are in",
    read: (sizes: number, first: number, firstTime: string, last: number, lastTime: string) =>
      `Plotted ${counted(sizes, "size")}: n = ${first} in ${firstTime}${sizes > 1 ? `, up to n = ${last} in ${lastTime}` : ""}.`,
    skipped: (line: number, text: string, cause: string) =>
      `Line ${line}, “${text}”, is left out: ${cause}.`,
    tooLong: (most: string) =>
      `That is over ${most} characters. Paste only the lines with timings.`,
    causes: {
      unreadable: "it needs a number of disks and a time",
      manyNumbers: "it has over two numbers; add a header line that names the columns n and time",
      size: "n must be a whole number from 1 to 100",
      zero: "a time of 0 is below what your timer can see",
      ambiguous: "its comma could mean thousands or a decimal point",
    },
  },
  data: {
    title: "Data and method",
    columns: [
      "Disks",
      "Moves",
      "Median",
      "Fastest – slowest",
      "Over one disk fewer",
      "Time per move",
    ],
    method: [
      "Each method runs in a background worker, after a warm-up. A small tower takes less than one tick of the browser's timer, so a sample repeats it for at least 15 ticks. A dot is the median of five samples, and its bar is their range. A sample taken while this tab was hidden is thrown away.",
      "Every run adds its moves to a checksum, which is compared with one worked out from the recurrence, so no work can be skipped. The fits use the eight largest sizes.",
      "A browser has no standard output. Here “writing” text means posting its bytes to a message channel, whose far end reads them back: once for every move, or once for the whole solution.",
    ],
  },
};
