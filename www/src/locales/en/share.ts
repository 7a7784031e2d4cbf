export const share = {
  ways: { link: "Link", iframe: "Iframe", script: "Script", file: "File", figures: "Figures" },
  opens: {
    screen: "It opens on what you see now.",
    lesson: "It opens this step of the lesson, at its start.",
    game: "It opens this game, with the moves made so far.",
    quiz: "It opens a quiz of this size, with other questions and none of your answers.",
    blanks: "It opens this code with the blanks as they are filled, not yet run.",
    homework: "It opens the homework and asks for a name. Your name and answers are left out.",
    assignment: "It opens this homework as students get it. The marks are left out.",
    output: "It opens with this output, and checks it again.",
    noOutput: "It opens Check, with nothing pasted.",
    program: "It opens with this program, not yet run.",
    starter: "It opens Code, on each reader's own program if they have one.",
    times: "It opens with your pasted times. What this device measured is left out.",
    timing: "It opens Timing, ready to measure. What this device measured is left out.",
  },
  tooLongToLink: "What you have entered is too long for a link, and is left out. File carries it.",
  tooLarge: (megabytes: number) =>
    `What you have entered is over ${megabytes} MB, and is left out. Send it as a file of its own.`,
  about: {
    link: "",
    iframe: "For Moodle, Canvas, a blog, or anywhere else that allows no scripts.",
    script:
      "For your own pages and slides. Keep a copy of hanoi.js and the hanoi-*.js files with them, and it never changes.",
    file: "One HTML file, which needs no network.",
    figures: "Pictures of this board, for slides and handouts.",
  },
  controls: "Controls",
  controlKinds: { full: "All", basic: "Playback only", none: "None" },
  boardOnly: "Board only",
  autoplay: "Autoplay",
  loop: "Loop",
  local: "This address works only on this computer. To hand it to others, choose File.",
  noAddress: "This copy has no address of its own. Choose Script or File.",
  saveFile: "Download as one HTML file",
  madeWithout: (files: string) => `The file lacks ${files}, which could not be loaded.`,
  lookFor: (name: string) => `Look for ${name} among your downloads.`,
  mayNotArrive: (name: string, isText: boolean) =>
    `A page inside another may not be allowed to download. If ${name} did not arrive, ${isText ? "copy its text or " : ""}open it in a new tab.`,
  newTab: "Open in a new tab",
  noBoard: "This screen has no board, so these are pictures of the one in Watch.",
  ofWatch: "It is about the puzzle in Watch.",
  making: (name: string) => `Making ${name}…`,
  gifMoves: "Moves to animate",
  gifLimit: (most: string) => `A GIF holds at most ${most} moves.`,
  worksheet: "Worksheet and answer key",
  worksheetLimit: (most: number) => `A worksheet needs 1 to ${most} disks, and something to move.`,
};

export const worksheet = {
  title: "worksheet",
  key: "answer key",
  name: "Name",
  disk: "disk",
  start: "Start",
  goal: "Goal",
  pegs: "Pegs",
  moves: (count: number) =>
    `Run the program by hand. Write down ${count > 1 ? `moves 1 to ${count}` : "its move"}.`,
  board: (move: string) => `Draw the board after move ${move}.`,
  stack: (move: string) =>
    `Which calls are open during move ${move}? List them with their arguments, outermost first.`,
  counts: (from: string, to: string) =>
    `The program takes n disks from ${from} to ${to} in T(n) moves. Fill in the table.`,
  perDisk: "How many times does each disk move in the whole run?",
  times: "moves",
  recurrence: {
    hanoi:
      "A call of hanoi for n disks makes T(n) moves. Write a recurrence for T(n), and solve it.",
    rule: "Write a recurrence for the number of moves that each function makes.",
    pegs: "With p pegs it takes Tₚ(n) moves, and PARK holds the best k. Write a recurrence for each Tₚ.",
  },
};
