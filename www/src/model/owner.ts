import type { Result } from "../public/types";
import type { Player } from "./player";
import type { Settings } from "./settings";
import type { Timeline } from "./timeline";

/** What a view's own state needs of the model that holds it. */
export interface Owner {
  readonly settings: Settings;
  changed(): void;
  announce(result: Result): void;
  playerOf(timeline: Timeline): Player;
}
