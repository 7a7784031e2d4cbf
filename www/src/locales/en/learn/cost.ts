import { option } from "../../marks";
import { counted } from "../amounts";

export const cost = {
  induction: {
    title: "Why it always works",
    floor: {
      says: "We have trusted our friends. May we? One worry first: while a friend works, your large disk lies on one of their pegs.",
      task: "Can it get in the friend's way?",
      options: {
        sometimes: option(
          "Yes, it can",
          "Watch disk 4. All of the friend's disks are smaller, so any of them may go on it. It is as good as the floor.",
        ),
        never: option(
          "No, never",
          "Right. All of the friend's disks are smaller, so any of them may go on it. It is as good as the floor.",
        ),
      },
    },
    ladder: {
      says: "So your three steps are right, if your friends are. That sounds like going round in a circle. It is really a ladder.",
      first: "With how many disks does the function call no friend at all?",
      next: "Which new number of disks can you trust it with now?",
      again: "Choose any rung to see its three steps again.",
      rung: (disks: number, isKnown: boolean) =>
        counted(disks, "disk") + (isKnown ? ", known to be right" : ""),
      early: (disks: number) =>
        `Not yet. With ${counted(disks, "disk")}, the function calls friends with ${disks - 1}, and we have not checked those.`,
      ground:
        "With 0 disks, doing nothing is right. The base case is the ground that the ladder stands on.",
      climbed: (disks: number) =>
        `The friends are right for ${disks - 1}, and your own move is legal. So ${disks} is right too.`,
      done: "Each rung had the same reason, so the ladder never ends: it is right for every $n$. A proof of this shape is called *induction*.",
    },
  },
  shortest: {
    title: "Nothing is shorter",
    before: {
      says: "Could someone cleverer beat our method, on three disks? Whatever they do, they have to move disk 3 at some time.",
      task: "How many moves, at least, come before it first moves?",
      options: {
        two: option(
          "2",
          "After two moves, the small disks are on two pegs. Disk 3 is covered, or has nowhere to go.",
        ),
        three: option(
          "3",
          "Yes. Both small disks must first be on one other peg. That is the two-disk puzzle, and it takes 3 moves.",
        ),
        four: option("4", "Fewer will do. How many did the two-disk puzzle take?"),
      },
    },
    after: {
      says: "When disk 3 makes its last move, onto the goal, the small disks are again together on another peg.",
      task: "How many moves, at least, does any solution take?",
      options: {
        four: option("4", "That gets disk 3 across. The small disks have yet to follow."),
        six: option(
          "6",
          "The small disks need more than a move each. It is the two-disk puzzle again.",
        ),
        seven: option(
          "7",
          "Yes: 3 + 1 + 3. For any $n$, nobody can avoid moving the smaller tower twice and the large disk once. Ours does no more. So if it is shortest for $n − 1$, it is for $n$.",
        ),
      },
    },
    parts: ["out of the way", "disk 3", "back on top"],
    atLeast: (moves: number) => `≥ ${moves}`,
  },
  levels: {
    title: "Counting the moves",
    own: {
      says: "Draw each copy as a box, with its two friends below it. This is the *call tree* for four disks. The dots are calls with 0 disks.",
      task: "How many moves does one box make itself?",
      options: {
        one: option(
          "1",
          "Yes: one move for each box, and none for a dot. So to count the moves, count the boxes.",
        ),
        two: option("2", "It has two friends, but what they move is their own work."),
        all: option("{n}", "It looks after {n} disks, but moves only the largest itself."),
      },
    },
    sum: {
      says: "Every box has two below it, so each level holds twice as many moves as the one above.",
      task: "Add up the levels. How many moves do four disks take?",
      right: "Yes: $1 + 2 + 4 + 8 = 15$.",
      dots: "That counts the dots too, and they move nothing. Add only the levels of boxes.",
      wrong: "Not yet. The levels hold 1, 2, 4 and 8 moves. Add them up.",
    },
    more: {
      says: "Write $T(n)$ for the moves that $n$ disks take. So $T(4) = 15$.",
      task: "What is $T(5)$? Think of the three steps.",
      right:
        "Yes: $15 + 1 + 15 = 31$. In general, $T(n) = 2T(n−1) + 1$. An equation that uses itself like this is a *recurrence*.",
      wrong:
        "Not yet. Five disks are a friend with four, then one move, then a friend with four again.",
    },
    answer: "Moves",
    check: "Check",
    unroll: {
      says: "In $T(n) = 2T(n−1) + 1$, the two outlines are the friends and the filled box is the 1. Now open both friends: $T(n−1) = 2T(n−2) + 1$.",
      task: "Then $T(n)$ is $4T(n−2)$ plus what?",
      options: {
        one: option("1", "That is only the top box. Each friend makes a move too."),
        ones: option(
          "1 + 1",
          "Each of the two friends makes a move: $2(2T(n−2) + 1) + 1$. Multiply it out, and the inner 1 is doubled too.",
        ),
        doubled: option(
          "2 + 1",
          "Yes: four smaller trees, a level of 2 moves, and the 1 at the top.",
        ),
      },
    },
    lines: "Go through the count, one line at a time.",
    anyLine: "Choose any formula, to light its part of the tree.",
    oneNumber: "Type the answer as one whole number.",
    nextLine: "Next line",
    unrolled: [
      "The three steps: two smaller trees, and the one move at the top.",
      "Four smaller trees are left, under two levels of moves.",
      "Open those too: eight smaller trees, and one more level of moves.",
      "After $n$ rounds only dots are left, and $T(0) = 0$. What remains is the sum of the levels.",
    ],
    dots: {
      says: "There is a way to that sum with no adding at all. Look at the dots, which we have ignored so far.",
      task: "There are 15 boxes. How many dots?",
      options: {
        same: option("15", "Nearly. Each of the 8 lowest boxes has two."),
        more: option(
          "16",
          "Yes, one more than the boxes. So let us count one too many on purpose: $b(n) = T(n) + 1$.",
        ),
        twice: option("30", "Only the lowest boxes have dots below them."),
      },
    },
    doubling: [
      "Each box turns one dot into two, so any tree has one dot more than it has boxes. So $b(n)$ counts the dots.",
      "Put in $T(n) = 2T(n−1) + 1$. Then $2T(n−1) + 2$ is twice $T(n−1) + 1$, which is $b(n−1)$: half of the dots.",
      "So $b$ simply doubles, $n$ times over, starting from one dot: $b(0) = 1$.",
      "Take the extra 1 away again, and we have it: *any tower takes* $2ⁿ − 1$ *moves*. For this one, $2⁴ − 1 = 15$.",
    ],
    tree: (disks: number, lit: string) =>
      `The call tree for ${disks} disks: ${disks} levels of boxes, each twice the one above, over a row of dots. ${lit}`,
    lit: (boxes: number, trees: number) =>
      `Filled: the top ${boxes === 1 ? "box" : `${boxes} boxes`}. Outlined below: ${trees} smaller trees.`,
    litDots: (groups: number) => `The dots are lit, in ${counted(groups, "group")}.`,
  },
  doubling: {
    title: "Time and memory",
    time: {
      says: "20 disks take about a million moves. This device can work them all out, and time itself.",
      task: "Guess: how much longer will one more disk take?",
      options: { little: "5% longer", twice: "Twice as long", tenfold: "Ten times" },
      caption: "Time on this device",
      measured: (ratio: string) =>
        `On average, each disk made it take ${ratio} as long. Such time is *exponential*, or $O(2ⁿ)$. A computer twice as fast buys you one disk.`,
      noisy:
        "The moves double with each disk, but these times do not. The device may have been busy with something else. Measure again.",
    },
    depth: {
      says: "Each open copy needs a little memory, on the stack. With 20 disks, at most 21 are open at once.",
      task: "How many with 21 disks?",
      caption: "Most copies open at once",
      options: {
        one: option(
          "22",
          "Yes. The stack holds just one path down the tree, and the tree is only one level taller. Time doubles, while the stack grows by one.",
        ),
        twice: option(
          "42",
          "Twice as many copies are made, but not at once. The first friend is gone before the second starts.",
        ),
        all: option(
          "Millions",
          "Millions are made, but each is gone once it returns. Only those that wait stay on the stack.",
        ),
      },
    },
  },
  legend: {
    title: "The legend",
    says: "The puzzle was sold in 1883 with a story. Monks are moving 64 golden disks (63, in some tellings). When they finish, the world will end.",
    task: "At one move a second, how long have we got?",
    options: { century: "A century", million: "A million years", longer: "Far longer" },
    years:
      "585 billion years, about 42 times the age of the universe. And yet the stack never holds more than 65 copies.",
    moves: "Moves in all",
    inYears: "Years, of 365 days",
    since: "At a move a second since the day below, this is their tower.",
    choose: "Change the day they began to your birthday.",
    date: "Start",
    badDate: "Choose a day no later than today.",
    today: (moves: string, moved: number, disks: number) =>
      `After ${moves} moves, only the top ${moved} of the ${disks} disks have ever been touched.`,
  },
  judge: {
    title: "A judge wants speed",
    says: "An *online judge* runs your program against the clock. For 20 disks it wants a million lines. You can send each line by itself, or gather them in one *buffer*.",
    task: "Guess: how much does it matter which?",
    options: { same: "Not at all", little: "A little", much: "A great deal" },
    caption: (lines: string) => `A small trial in this browser: ${lines} lines`,
    each: "Line by line",
    once: "One buffer",
    measured: (ratio: string) =>
      `The buffer was ${ratio} as fast here. Each delivery has a price, however short it is. The same goes for a program's output.`,
    howTo: "To gather the lines in your own program",
    tips: {
      C: "{printf}, with no {fflush}",
      "C++": "{'\\n'}, not {endl}",
      Java: "one {StringBuilder}",
      Python: '{"\\n".join(lines)}',
      JavaScript: '{lines.join("\\n")}',
    },
  },
  total: {
    title: "A total that fits",
    says: "A judge asks for the total too. A computer writes it with the digits 0 and 1, where $2ⁿ − 1$ is a row of $n$ ones. Most types have room for only so many.",
    task: "Add disks, and find where each type goes wrong.",
    caption: "A cell is one digit. Red ones do not fit.",
    exact: "big integer",
    found: [
      "In C, C++ and Java, an {int} is wrong from 32 disks on, and {1 << n}, which is $2ⁿ$, overflows even at 31. Go further.",
      "A {double} loses the last 1 from 54 disks on. So does {pow(2, n) - 1} in C, C++ and Java, and any JavaScript number. Go further.",
      "A {long long} (Java's {long}) fails at 64, and one with no sign digit at 65. Python's integers never do, nor {BigInteger} or {BigInt}. In C and C++, keep an array of digits.",
    ],
  },
};
