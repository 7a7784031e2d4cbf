import { peg } from "../watch";
import { appendix } from "./appendix";
import { cost } from "./cost";
import { idea } from "./idea";
import { program } from "./program";

export const learn = {
  previous: "Back",
  next: "Next",
  resume: "Resume",
  resumeAt: (title: string) => `Resume at “${title}”`,
  contents: "Contents",
  parts: {
    idea: "Find the idea",
    program: "Write it down",
    cost: "Prove it, and count it",
    beyond: "Take it further",
    appendix: "Appendix",
  },
  taskOf: (task: number, all: number) => `Task ${task} of ${all} in this step`,
  again: "Measure again",
  done: "done",
  ticks: "A step is ticked once you have done all its tasks yourself.",
  notKept: "This browser will not keep your progress, so it ends with this page.",
  clear: "Clear my progress",
  restore: "Cleared. Bring it back",
  held: (peg: string) => `Picked up from ${peg}. Choose a peg to put it on.`,
  peg,
  ...idea,
  ...program,
  ...cost,
  ...appendix,
};
