// What every kind of task has in common: an answer that can be saved, and what that earns.

import type { Animated } from "../../../kit/clock";
import type { Strings } from "../../../locales";
import type { Runs } from "./runs";

export const POINTS = 6;

export type Misconception = keyof Strings["marking"]["misconceptions"];

/** How one question was answered. Most tasks are a single question, which has no kind. */
export interface Finding {
  kind?: keyof Strings["marking"]["questions"];
  is: "right" | "unanswered" | Misconception;
}

export interface Activity {
  /** As it is handed in. */
  readonly answer: unknown;
  /** What is kept of the attempt on screen, if that is more than the answer. */
  readonly draft?: unknown;
  readonly isBegun: boolean;
  readonly points: number;
  /** Only a quiz has it. There the first answer stands, and elsewhere the best. */
  readonly hasUnanswered?: boolean;
  readonly findings: Finding[];
  readonly board: Animated | undefined;
  /** Enters a saved answer. False if it cannot be an answer to this task. */
  restore(answer: unknown): boolean;
  /** Where only a run can tell the points, these stand until there is one. */
  believe?(points: number): void;
  /** Runs whatever its points and findings depend on. */
  mark?(runs: Runs): Promise<void>;
  /** Ends any run of its own. */
  cancel?(): void;
}

export const isQuiz = (activity: Activity): boolean => activity.hasUnanswered !== undefined;

export const attemptOf = (activity: Activity): unknown => activity.draft ?? activity.answer;
