// A step of the lesson is a row of beats. Each is one task, with its own state and its own picture.

import type { Animated } from "../../kit/clock";
import type { Context, Model } from "../../tower/model";

export interface Reply {
  text: string;
  tone: "good" | "bad" | "";
}

/** Its texts may have the marks of `locales/marks.ts`. */
export interface Screen {
  says: string;
  task: string;
  controls?: unknown;
  /** To what the student has done. On a phone it takes the place of `says`. */
  reply?: Reply | false | undefined;
  picture: unknown;
  /** For a screen reader, if the picture changes and the words do not. */
  spoken?: string | undefined;
}

export interface Beat {
  /** What the clock drives. The keys control it if it is a player. */
  readonly board?: Animated;
  isDone(): boolean;
  isMeasuring?: (() => boolean) | undefined;
  /** Does the next part of the task, for a presenter. False if there is none. */
  show(): boolean;
  /** `isMet` stays true once the task has been done, whatever is tried after that. */
  screen(context: Context, isMet: boolean): Screen;
}

/** `isTicked` is for a task that is done in another view. */
export type MakeBeat = (model: Model, isTicked: () => boolean) => Beat;

export const good = (text: string): Reply => ({ text, tone: "good" });
export const plain = (text: string): Reply => ({ text, tone: "" });
export const bad = (text: string): Reply => ({ text, tone: "bad" });
