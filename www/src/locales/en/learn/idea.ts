import { option, type Pegs } from "../../marks";
import { counted } from "../amounts";

export const idea = {
  rules: {
    title: "The rules",
    one: {
      says: "This puzzle will show you recursion: solving a problem with the help of a smaller one just like it. You need no theory yet. Just play.",
      task: ({ from, to }: Pegs) => `Drag the disk to ${to}. Or choose ${from}, and then ${to}.`,
      done: "One disk, one move. The aim is always the same: bring the whole tower to the goal.",
    },
    two: {
      says: "Now there are two disks. You move one at a time, and only the top one of a peg. There is one more rule. See if you can run into it.",
      task: "Try to put the large disk on the small one.",
      done: "Refused. So these are the rules: one disk at a time, only from the top, and never onto a smaller disk.",
    },
  },
  small: {
    title: "Two disks, then three",
    task: ({ to }: Pegs) => `Bring the whole tower to ${to}.`,
    elsewhere: ({ via, to }: Pegs) =>
      `Every disk is on ${via}, by the rules. But the goal is ${to}.`,
    two: {
      says: "When a problem is hard, solve a tiny one first, and notice what you do.",
      shape: ({ via }: Pegs) =>
        `the small disk steps aside to ${via}, the large one crosses, and the small one follows`,
      done: (shape: string) => `Three moves: ${shape}. Remember that shape.`,
      longer: (moves: number, shape: string) =>
        `Done, in ${moves} moves. Three are enough: ${shape}. Try it.`,
    },
    three: {
      says: "Three disks take some thought. When the largest disk crosses, look at where the other two are.",
      done: "Seven moves, and none wasted. But ten disks would be too many to do by feel. We need a method.",
      longer: (moves: number) =>
        `Done, in ${moves} moves. Seven are enough. Try again, or go on and find a method that works for any tower.`,
    },
  },
  sentences: {
    label: "Your steps",
    friend: (disks: number, from: string, to: string) =>
      `A friend moves ${counted(disks, "disk")} from ${from} to ${to}.`,
    you: (disk: number, from: string, to: string) => `You move disk ${disk} from ${from} to ${to}.`,
    astray:
      "From here, three steps will not do it. Start again, and first clear the way for your disk.",
    longer: (moves: number) =>
      `The disks are there, but that took ${moves} steps. Start again, and find a way with none wasted.`,
    notYours: "That peg has no disk of yours to pick up.",
  },
  friend: {
    title: "Ask a friend",
    largest: ({ from, via, to }: Pegs) => ({
      says: `Four disks. Look only at the largest: it has to get from ${from} to ${to}, and we want to take it there in one move.`,
      task: "At that moment, where must the other three be?",
      options: {
        from: option(`On ${from}`, "Then they lie on top of disk 4, and it cannot be lifted."),
        via: option(
          `On ${via}`,
          `Yes. Even one of them on ${from} or ${to} would be in the way. All three must wait on the *spare* peg, as a smaller tower.`,
        ),
        to: option(`On ${to}`, "Then disk 4 would land on a smaller disk."),
      },
    }),
    says: "Suppose that a friend can move a tower of three disks to any peg, by the rules. Never mind how. Move the dotted block, and the friend does it.",
    task: ({ to }: Pegs) => `Bring the tower to ${to} in three steps.`,
    done: "Friend, you, friend: the shape of the two-disk puzzle. You moved just one disk yourself. But how did your friend do it?",
  },
  recursion: {
    title: "Become the friend",
    chain: "Who is at work, after those who are waiting",
    closed: (disks: number, from: string, to: string) =>
      `${disks === 3 ? "Your friend's" : "One friend further down, the"} first job was to move ${counted(disks, "disk")} from ${from} to ${to}. ${disks > 1 ? "That is a Tower of Hanoi too, only smaller." : "It is the smallest tower of all."}`,
    lookInside: "See how the friend does it.",
    open: "Open the block",
    opened: (disks: number): string =>
      disks > 1
        ? `Now you are that friend, with a friend of your own for ${counted(disks - 1, "disk")}. Whatever is pale is not your business. Notice that the pegs have new roles.`
        : "Now you are that friend. Nothing lies on your disk, so your own friends get 0 disks to move.",
    task: (disks: number, { to }: Pegs): string =>
      disks > 1 ? `Bring your ${disks} disks to ${to} in three steps.` : `Move your disk to ${to}.`,
    done: {
      3: "The same three steps, with other pegs. And again a friend did most of the work. How?",
      2: "The same three steps again. Solving a job by handing over smaller jobs of the very same kind is called *recursion*.",
      1: "A friend with 0 disks does nothing, and asks nobody. So the asking stops there. That job is called the *base case*.",
    },
    whole: {
      says: "Nobody needed the whole plan. Everyone follows the same three steps, and moves just one disk. Is that really enough?",
      task: "Play it, with every friend's own moves shown.",
      done: "It is. Fifteen moves, and not one of them was planned. Three sentences did it all, so a computer can do it too.",
    },
  },
};
