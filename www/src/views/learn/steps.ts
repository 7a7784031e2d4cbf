// The table of steps. Their names are values of `lesson`, and are stored, so they are promises.

import { oneOf, type Reader, smallWhole } from "../../kit/readers";
import type { MakeBeat } from "./beat";
import { adjacent, binary, cyclic, graph, pegs } from "./steps/appendix";
import { base } from "./steps/base";
import { copies } from "./steps/copies";
import { fibonacci } from "./steps/fibonacci";
import { friend, recursion } from "./steps/friend";
import { writing } from "./steps/function";
import { doubling, legend } from "./steps/growth";
import { judge, total } from "./steps/judge";
import { levels } from "./steps/levels";
import { rules, small } from "./steps/play";
import { induction, shortest } from "./steps/proof";
import { yours } from "./steps/yours";

export const PARTS = {
  idea: { rules, small, friend, recursion },
  program: { function: writing, base, copies },
  cost: { induction, shortest, levels, doubling, legend },
  beyond: { judge, total, fibonacci, yours },
  appendix: { pegs, adjacent, cyclic, binary, graph },
};

type Parts = typeof PARTS;
export type StepName = { [Part in keyof Parts]: keyof Parts[Part] }[keyof Parts];

export const STEPS: Record<StepName, MakeBeat[]> = Object.assign({}, ...Object.values(PARTS));
export const STEP_NAMES = Object.keys(STEPS) as StepName[];

/** The steps that links name by a number, from 1. */
const NUMBERED: StepName[] = [
  "rules",
  "small",
  "friend",
  "base",
  "levels",
  "doubling",
  "judge",
  "legend",
  "pegs",
  "adjacent",
  "cyclic",
  "binary",
  "graph",
];

/** The value of `lesson`. A number stays one, so that a link is not rewritten by being opened. */
export type Place = StepName | number;

export const stepAt = (place: Place): StepName =>
  typeof place === "number" ? (NUMBERED[place - 1] ?? "rules") : place;

export const place: Reader<Place> = (text) =>
  [oneOf(STEP_NAMES)(text), smallWhole(1, NUMBERED.length)(text)].find((it) => "value" in it) ?? {
    expected: { kind: "oneOf", options: [...STEP_NAMES, `1–${NUMBERED.length}`] },
  };
