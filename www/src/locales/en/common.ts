import type { Expected } from "../expected";
import { counted, duration, grouped, large } from "./amounts";

function expectation(expected: Expected): string {
  switch (expected.kind) {
    case "whole":
      return `a whole number from ${grouped(expected.min)} to ${grouped(expected.max)}`;
    case "oneOf":
      return `one of ${expected.options.join(", ")}`;
    case "someOf":
      return `one or more of ${expected.options.join(", ")}`;
    case "moveRange":
      return `a range of moves such as 1-${expected.max < 3n ? 1 : 3}, within 1 to ${grouped(expected.max)}`;
    case "captions":
      return `moves from 0 to ${grouped(expected.max)}, each with a colon and its words, as in “0: The start | 1: The first move”`;
    case "speed":
      return "a number from 0.1 to 1e30";
    case "names":
      return "three to six different names of up to 12 characters, with commas between them";
    case "places":
      return "a peg, A, B or C, for each of up to 100 disks, largest first, such as ACB";
    case "tasks":
      return "up to 9 tasks such as play-4,write-5: play, predict or complete with 3 to 6 disks, write or fix with 3 to 10, or a whole own-… as the teacher's screen wrote it";
    case "shortText":
      return "at most 60 characters long";
    case "name":
      return "filled in";
    case "placesFor":
      return `A, B or C for each of the ${expected.disks} disks, largest first`;
    case "samePlaces":
      return "as long as start";
    case "threePegs":
      return "classic when there are more than three pegs";
    case "classicOnly":
      return "left out unless there are three pegs and the classic rule";
  }
}

export const common = {
  lang: "en",
  languageName: "English",
  title: "Tower of Hanoi",
  viewsLabel: "Views",
  views: {
    start: "Start",
    watch: "Watch",
    learn: "Learn",
    practice: "Practice",
    check: "Check",
    code: "Code",
    timing: "Timing",
  },
  present: "Present",
  stopPresenting: "Stop presenting",
  shareTitle: "Share",
  close: "Close",
  dismiss: "Dismiss",
  copy: "Copy",
  copied: "Copied",
  selected: "Selected: copy it now",
  download: "Download",
  undo: "Undo",
  tryAgain: "Try again",
  openFile: "Open a file",
  fewer: (label: string) => `${label}: one fewer`,
  more: (label: string) => `${label}: one more`,
  andMore: (count: number) => `…and ${grouped(count)} more`,
  diskCount: (disks: number) => counted(disks, "disk"),
  moveCount: (moves: string) => counted(moves, "move"),
  duration,
  inWords: (value: bigint): string =>
    value >= 1e6 && value < 1e15 ? `about ${large(Number(value))}` : "",
  pegHolds: (peg: string, disks: string) =>
    disks ? `Peg ${peg}, bottom to top: ${disks}.` : `Peg ${peg} is empty.`,
  theField: (label: string) => `“${label}”`,
  problem: (name: string, text: string, expected: Expected) =>
    `${name} must be ${expectation(expected)}${text ? `, not “${text}”` : ""}.`,
  backToGame: "Back to my game",
  cutWork:
    "The work in this link could not be opened. The link may have been cut short, so ask for it again.",
  newerLink: "This link was made by a newer version, so parts of it may be missing here.",
  failure: {
    title: "The Tower of Hanoi could not start",
    noWasm:
      "WebAssembly is missing or switched off in this browser. Switch it on, or use a current Chrome, Edge, Firefox or Safari.",
    blockedWasm:
      "This site's Content Security Policy blocks WebAssembly. Its owner can add 'wasm-unsafe-eval' to script-src.",
    blockedWorker:
      "This site's Content Security Policy blocks the background worker. Its owner can add “worker-src blob:”.",
    missing: (file: string) =>
      `${file} could not be loaded. It belongs in the same folder as hanoi.js.`,
    notUtf8: (file: string) => `${file} was not opened, because it is not saved as UTF-8.`,
    notTaken: (file: string) =>
      `${file} was not opened. Files go into Check, Code, Timing or Practice → For teachers.`,
    deadWorker: "The work in the background stopped without an answer. Try again.",
    otherBuild: (file: string) =>
      `${file} is from another build than hanoi.js. Reload the page; if this stays, copy all the files from one build.`,
    other: "Something went wrong. Reload the page; if it happens again, report the text below.",
  },
  hand: {
    goal: "goal",
    how: "Drag a disk, or choose its peg and then the peg to put it on.",
    notAllowed: "These rules allow no move between those pegs.",
    pickUp: (peg: string) => `Pick up from ${peg}`,
    putDown: (peg: string) => `Put down on ${peg}`,
    emptyPeg: "That peg has no disk to pick up.",
    ontoSmaller: (disk: number, onto: number) =>
      `Disk ${disk} cannot go on disk ${onto}, which is smaller.`,
    restart: "Start again",
    made: (moves: number) => counted(moves, "move"),
  },
};
