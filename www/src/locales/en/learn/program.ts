import { inked, option } from "../../marks";

const [FROM, SPARE, TO] = [inked("from", "from"), inked("via", "spare"), inked("to", "to")];

export const program = {
  function: {
    title: "Three lines of code",
    sentences: [
      "A friend moves {n - 1} disks from {src} to {via}.",
      "You move disk {n} from {src} to {dst}.",
      "A friend moves {n - 1} disks from {via} to {dst}.",
    ],
    writing: {
      says: `Every friend had other pegs, so we name pegs by their role. {hanoi} moves {n} disks ${FROM} a source, {src}, ${TO} a destination, {dst}. The ${SPARE} is {via}.`,
      task: "Choose each of your three sentences, to turn it into code.",
      done: "To ask a friend, {hanoi} *calls itself*. That is recursion in code. Your own move is printed, and the {if} is the base case. The blanks come next.",
    },
    yours: (name: string) => `your {${name}}`,
    friends: (name: string) => `friend's {${name}}`,
    roles: "From left to right, the pegs are your src, via and dst.",
    same: (friends: string, yours: string) => `The friend's ${friends} is your ${yours}.`,
    calls: [
      "The first friend moves {n - 1} disks from your {src} to your {via}. Tell them which peg is which. We will try it on two disks.",
      "The second friend brings those disks from your {via} to your {dst}. Again, the order of the pegs is all that they are told.",
    ],
    asks: {
      from: "Which of your pegs does the friend start from?",
      via: "Which of your pegs is the friend's spare?",
      to: "Which of your pegs is the friend's goal?",
    },
    placed: "Watch what the friend makes of it.",
    retry: [
      "Try again. The friend must go from your {src} to your {via}.",
      "Try again. The friend must go from your {via} to your {dst}.",
    ],
    again: "Try again",
    right: [
      "Yes. Your {via} is the friend's goal, and your {dst} their spare. That is why those two change places in the call.",
      "Yes. This friend starts on your {via}, and your {src} is now free to be their spare. So those two change places.",
    ],
    wrong: {
      empty: (name: string) =>
        `The friend looks for the disk on your {${name}}, and finds that peg empty. Where is it really?`,
      blocks:
        "The friend puts the small disk on your {dst}, and now your own disk cannot land there. Where should it have gone?",
      takesYours:
        "The friend starts from your {dst}, where your own disk lies. The small one is waiting on another peg.",
      strays:
        "The friend carries the small disk back to your {src}. No rule is broken, but the tower is not on {dst}.",
    },
    whole: {
      says: "That is the whole function. As it runs, watch the roles under the pegs change places with every call.",
      task: "Run it on three disks.",
      done: "Seven moves, from three lines. But what about the base case above them? It seems to do nothing.",
    },
  },
  base: {
    title: "The base case",
    says: "With 0 disks, a call returns at once, and moves nothing. It looks as if we could leave that out.",
    task: "Take the base case away. What will happen?",
    options: { works: "It still works", stray: "Wrong moves", endless: "Calls without end" },
    overflow: (depth: string) =>
      `Nothing stops at 0, so the calls pile up. At ${depth} this browser had no more room: a *stack overflow*. No disk ever moved.`,
    waiting: (calls: string) => `Open calls: ${calls}`,
    pile: (calls: string, last: string) => `A pile of ${calls} calls. The latest is ${last}.`,
  },
  copies: {
    title: "Copies that wait",
    call: (line: number, pegs: string) => ({
      says: "Each call starts a new *copy* of the function, with its own {n} and pegs. The *call stack* lists the open ones, under the main program.",
      task: `What will this copy pass on line ${line}?`,
      same: `Those are its own pegs, in its own order. This line passes ${pegs}.`,
      right:
        "Yes. A copy with {n = 2} starts, with its own {src}, {via} and {dst}. Its caller waits, and the stack notes the line.",
      second: `That is what its other call passes, later. This line passes ${pegs}.`,
    }),
    own: {
      says: "The copy with {n = 2} has called one with 1, and that has called one with 0, which is running now.",
      task: "What has become of {n} in the oldest copy?",
      options: {
        shared: option(
          "0",
          "That is the {n} of the running copy. Each copy has its own: look at the row just under {main}.",
        ),
        lowered: option(
          "2",
          "{n - 1} was handed to the friend. That does not change the caller's own {n}.",
        ),
        own: option(
          "3",
          "Yes. Four copies are open, each with its own {n}. Only the newest runs. The others wait, unchanged.",
        ),
      },
    },
    after: (disks: number, line: number) => `{n = ${disks}} after line ${line}`,
    top: (disks: number) => `{n = ${disks}} at its top`,
    where: "The newest copy returns. In which copy does the run go on, and where?",
    first: {
      says: "The copy with {n = 0} has met the base case, and is about to return.",
      top: "That copy does not start again. It has been waiting in the middle of its work.",
      right:
        "Yes. The copy that called it goes on where it was waiting, and so reaches the very first move.",
      out: "It is not that copy's turn yet. A return goes back by just one copy: to its own caller.",
    },
    second: {
      says: "A little later. Another copy with {n = 1} has reached its end, and so returns. The stack knows where to.",
      earlier: "That was its first call, which is over. Look at the line where it is waiting now.",
      right:
        "Yes. It was the second friend, so its caller is done too, and returns in turn. Then {n = 3} moves its disk.",
      out: "Soon, but not yet. A return goes back by just one copy: to its own caller.",
    },
    rest: {
      says: "A call adds a copy to the stack, and a return takes one off. That is all that the computer knows about recursion.",
      task: "Step or play through the second half.",
      done: "Every copy has returned. There were 15 in all, but never more than 4 at once.",
    },
  },
  fibonacci: {
    title: "Fibonacci",
    trust: {
      says: "In 0, 1, 1, 2, 3, … each number is the sum of the two before. Here are base cases and two friends again, but these friends bring back a value.",
      task: "{fib(4)} returns 3 and {fib(3)} returns 2. So {fib(5)}?",
      options: {
        sum: option(
          "5",
          "Yes: 3 + 2. You trusted the two friends, and did not need to look inside them.",
        ),
        product: option("6", "The last line adds the two answers. It does not multiply them."),
        sizes: option("7", "That is 4 + 3, what the friends were asked. Add what they answer."),
      },
    },
    values: {
      says: "Now look inside. Calls go down the tree, as before. What is new is the value that comes back up. A box shows it under its {n}.",
      task: "Play it, and follow the values up.",
      done: "Each copy waited for two answers, added them, and handed the sum to its caller. The rings are our next subject.",
    },
    repeats: {
      says: "No copy knows what the others have done, and that has a price. A ring marks a call that repeats an earlier one.",
      task: "How many times in all was {fib(2)} worked out?",
      fewer:
        "There are more. Count the first time too, which has no ring, and look at both branches.",
      right:
        "Yes, three times, and always with the same result. In {fib(40)}, nearly every call is a repeat.",
    },
    memo: {
      says: "So write each answer down, and look it up the next time. Such a notebook is called a *memo*.",
      task: "Give {fib} a memo.",
      use: "Use a memo",
      done: (plain: number, memoized: number) =>
        `A ringed call now looks its answer up: ${memoized} calls, not ${plain}. For {fib(40)} it is 79, not 331 million. No memo saves the tower, whose moves must all be made.`,
    },
    tree: (values: string) => `The call tree of fib(5). ${values}`,
  },
  yours: {
    title: "Your own program",
    says: "The lesson ends with you. For any recursion, ask: which job is too small to hand over? Which smaller jobs can friends do? What is left for me?",
    task: "Open this outline, write the missing lines and press Run. It needs no main program.",
    elsewhere: "Write the missing lines from memory, and call it with three disks.",
    baseCase: "The base case: with 0 disks, return.",
    done: "A program of your own has moved the tower in the fewest moves. That was the last step.",
    further: "Try other numbers of disks: the same few lines should do for any.",
    back: "My program",
    afresh: "Open the outline",
    open: (language: string) => `Write it in ${language}`,
  },
};
