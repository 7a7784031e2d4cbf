export const share = {
  ways: { link: "Link", iframe: "Iframe", script: "Script", file: "File", figures: "Figures" },
  about: {
    link: "It opens on what you see now.",
    iframe: "For Moodle, Canvas, a blog, or anywhere else that allows no scripts.",
    script:
      "For your own pages and slides. Keep a copy of hanoi.js and the hanoi-*.js files with them, and it never changes.",
    file: "Everything in one HTML file, with these settings. It needs no network.",
    figures: "Pictures of the Watch view as it stands, for slides and handouts.",
  },
  controls: "Controls",
  controlKinds: { full: "All", basic: "Playback only", none: "None" },
  boardOnly: "Board only",
  autoplay: "Autoplay",
  loop: "Loop",
  local: "This address works only on this computer. To hand it to others, choose File.",
  noAddress: "This copy has no address of its own. Choose Script or File.",
  saveFile: "Download as one HTML file",
  savedWithout: (files: string) => `Saved, but without ${files}, which could not be loaded.`,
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
  moves: (count: number) => `Run the program by hand. Write down moves 1 to ${count}.`,
  board: (move: string) => `Draw the board after move ${move}.`,
  stack: (move: string) =>
    `Which calls are open during move ${move}? List them with their arguments, outermost first.`,
  counts: "T(n) is the number of moves for n disks. Fill in the table.",
  recurrence: "Write a recurrence for T(n), and solve it if you can.",
};
