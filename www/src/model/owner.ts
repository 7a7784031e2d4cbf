// How the model and the state of each further view know of each other.

import type { Result } from "../public/types";
import type { Animated } from "./clock";
import type { Direction, Player } from "./player";
import type { SettingName, Settings } from "./settings";
import type { Timeline } from "./timeline";

/** Whether any of these settings has just changed. */
export type Changed = (...names: SettingName[]) => boolean;

export interface Screen {
  /** What the clock drives while the view is shown. The keys control it if it is a player. */
  readonly board?: Animated | undefined;
  follow?(changed: Changed): void;
  /** A presenter's clicker, if it does more here than step. Returns whether it was used. */
  click?(direction: Direction): boolean;
  /** Ends any work in the background. */
  cancel?(): void;
}

export interface Owner {
  readonly settings: Settings;
  set(values: Partial<Settings>): void;
  changed(): void;
  announce(result: Result): void;
  playerOf(timeline: Timeline): Player;
}
