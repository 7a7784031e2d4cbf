// What a row of the table of views holds.

import type { Animated } from "../kit/clock";
import type { Table } from "../kit/settings";
import type { Context, Model, Settings } from "../tower/model";
import type { Direction } from "../trace/player";

/** Whether any of these settings has just changed. */
export type Changed<Own = unknown> = (...names: (keyof (Settings & Own))[]) => boolean;

export interface ViewState<Own = unknown> {
  /** What the clock drives while the view is shown. The keys control it if it is a player. */
  readonly board?: Animated | undefined;
  follow?(changed: Changed<Own>): void;
  /** A presenter's clicker, if it does more here than step. Returns whether it was used. */
  click?(direction: Direction): boolean;
  /** Ends any work in the background. */
  cancel?(): void;
}

/** `Own` is the values of the settings that it adds. */
export interface View<State, Own> {
  /** Their names are attributes: in lower case, and unlike any other setting's. */
  settings: Table<Own>;
  styles: string;
  /** Made when the view is first shown, and kept for as long as the element is. */
  State: new (
    model: Model<Own>,
  ) => State & ViewState<Own>;
  draw(context: Context<State>): unknown;
  /** The element's members act on its board, rather than on the solution. */
  showsOwnRun?: boolean;
}
