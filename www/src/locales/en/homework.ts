import { counted } from "./amounts";

/** As in "tasks 2 and 3". */
const tasks = (numbers: number[]): string =>
  `task${numbers.length > 1 ? "s" : ""} ${new Intl.ListFormat("en-GB").format(numbers.map(String))}`;

const prints = (from: string, to: string, most: number): string =>
  `read a number of disks, from 1 to ${most}, and print the fewest moves that take them from peg ${from} to peg ${to}, one a line, as in the example.`;

export const homework = {
  title: "Homework",
  kinds: { write: "Write", fix: "Fix", own: "Trace" },
  task: (number: number) => `Task ${number}`,
  about:
    "Your questions depend on your ID, so check it before you start. At the end, save your result file and hand it in.",
  id: "Student ID",
  name: "Name",
  someoneElse: "Or start as someone else:",
  start: "Start",
  continueAs: (student: string) => `Continue as ${student}?`,
  resume: "Continue",
  earlier: (name: string) =>
    `This browser has earlier work on this homework, under “${name}” alone.`,
  leave: "Back to setting the homework",
  notKept:
    "This browser will not keep your work if the page is closed or reloaded. Save the result file before you leave.",
  total: (score: number, outOf: number) => `${score} of ${outOf} points`,
  notYou: "Change student",
  save: "Save result file",
  nextTask: "Next task",
  handIn: "That is what you hand in.",
  unfinished: (numbers: number[]) =>
    `You have not finished ${tasks(numbers)}. If you do more, save the file again.`,
  bestStands: (points: number) =>
    `Your best result in this task stands: ${counted(points, "point")}.`,
  toBest: "Go back to that program",
  toEarlier: "Swap with the program that this replaced",
  tryShorter: (points: number) =>
    `The fewest moves earn ${points} points, and you can start again.`,
  taskDone: "This task is done.",

  reported: "scores go to your course",
  stopping: "Stopping here? Some platforms grade only finished work.",
  handInNow: "Hand it in as it is",
  handedIn: (numbers: number[]) => `Handed in, with ${tasks(numbers)} unfinished.`,
  ownCopy: "It is a copy for you to keep.",
  platform: {
    absent:
      "No learning platform was found around this page, so your score is not sent. Save the result file, and hand that in.",
    refused:
      "The learning platform did not take your work. Save the result file, so that you can hand that in.",
    noCredit: "The learning platform has opened this for review only, and records no score.",
  },
  leftOut: (numbers: number[], isKept: boolean) =>
    `Your score was sent, but your work on ${tasks(numbers)} is too long for the platform to keep. ${isKept ? "It is kept in this browser only. For a copy, save the result file." : "This browser will not keep it either, so save the result file before you leave."}`,
  elsewhere: (numbers: number[]) =>
    `Your points for ${tasks(numbers)} stand, but that work was too long for the platform to keep. It is in the browser where you did it, and a result file saved here lacks it.`,

  writeTitle: "Write the solver",
  fixTitle: "Find the mistake, and mend it",
  write: (from: string, to: string, most: number) => `Your program must ${prints(from, to, most)}`,
  fix: (from: string, to: string, most: number) =>
    `This program has one mistake. It should ${prints(from, to, most)}`,
  adjacent: (middle: string) =>
    `Every move must be to or from peg ${middle}. So the largest disk takes two moves, and the others must get out of its way for each.`,
  diskNumbers: "Disk 1 is the smallest.",
  totals: {
    first: "Before them, print how many there are.",
    last: "After them, print how many there were.",
  },
  sample: (disks: number) => `For ${counted(disks, "disk")}`,
  howJudged:
    "Run tries every size, as often as you like, and gives the points when all pass. Spaces, empty lines and a prompt before the input do not count.",
  withDisks: (disks: number) => `It was run with ${counted(disks, "disk")}.`,
  differs: (line: number, wanted: string | undefined, found: string | undefined) => {
    if (wanted === undefined)
      return `The output should end after line ${line - 1}, but goes on with “${found}”.`;
    return `Line ${line} of the output should be “${wanted}”, but ${found === undefined ? "is missing" : `is “${found}”`}.`;
  },
  noMain: "It defines a function, but never reads the number of disks and calls it.",
  noInput: "It does not read the number of disks.",
  noOutput: "It printed nothing.",
  onlyFormat: (disks: number) =>
    `For ${counted(disks, "disk")} the moves are right, but the output is not in the form that the task asks for.`,
  mustRunHere:
    "This page may lack what that line uses. Only what runs here can be marked, so write it in a plainer way.",
  ownUnfinished: "The teacher's program did not run to its end on this device.",
};

export const setting = {
  set: "Set homework",
  titleField: "Title",
  own: "Trace my program",
  program: (number: number) => `Program of task ${number}`,
  trials: {
    empty: "Paste a short recursive program. Students predict its calls and what they return.",
    fit: (questions: number) =>
      `It runs, and gives ${questions < 6 ? "at least " : ""}${questions} questions.`,
    tooLong: (most: string) => `With its input, a program can have at most ${most} characters.`,
    tooLarge: "Its run is too long to ask about. Give it a smaller input.",
    tooFew:
      "Its run has too few different calls to ask about. Does it call its function, and is the input large enough?",
    varies:
      "Two runs of it differ, as with random numbers or the clock, so nobody could predict it.",
  },
  remove: (number: number) => `Remove task ${number}`,
  add: "Add a task",
  link: "Link for students",
  saveForStudents: "Save as a file",
  scorm: "SCORM package",
  upload: "Upload it, still zipped, as a SCORM activity. The score is a percentage.",
  preview: "Open as a student",
  notReady: "It can be handed out once your program gives questions.",
  local: "Students cannot reach this copy by a link. Hand out the file or the package.",
  tooLongToLink: "Your program makes the link too long. Hand out the file or the package.",
  notes: {
    complete: "Complete has the same answer for everyone; Fix and Write do not.",
    write: "In Write, one student in four may move only between neighbouring pegs.",
  },
  notAnExam:
    "This is practice, not a secure exam: a student can look the answers up, or edit the file.",
};
