// What a row of the table of views holds.

import type { Animated } from "../kit/clock";
import type { Take } from "../kit/files";
import type { Table, Texts } from "../kit/settings";
import type { Loose } from "../kit/storage";
import type { Strings } from "../locales";
import type { Context, Model, Settings } from "../tower/model";
import type { Direction } from "../trace/player";
import type { Inspection } from "../trace/values/inspection";

/** Whether any of these settings has just changed. */
export type Changed<Own = unknown> = (...names: (keyof (Settings & Own))[]) => boolean;

/** What Share hands out of a view. */
export interface Shared {
  /** The sentence that says what it opens on, and what is left out. */
  opens: keyof Strings["share"]["opens"];
  /** The attributes, if not those of the element. */
  texts?: Texts;
  /** What the reader has made here, for `showWork`. */
  work?: Loose | Promise<Loose> | undefined;
  /** There are measurements, which may go with it or not. */
  measured?: boolean;
}

export interface ViewState<Own = unknown> {
  /** What the clock drives while the view is shown. The keys control it if it is a player. */
  readonly board?: Animated | undefined;
  /** A recorded run that is shown with no tower. */
  readonly inspection?: Inspection | undefined;
  /** What the clock drives instead, if more than the board moves. */
  readonly motion?: Animated;
  /** Called before each drawing in sight, for what starts by itself. */
  seen?(mayMove: boolean): void;
  /** The reader has come from another view. */
  arrive?(): void;
  follow?(changed: Changed<Own>): void;
  /** A presenter's clicker, if it does more here than step. Returns whether it was used. */
  click?(direction: Direction): boolean;
  /** `withMeasured` is the reader's choice, where the view has `measured` anything. */
  share(texts: Texts, withMeasured: boolean): Shared;
  /** Shows a link's work, or with none the reader's own again. False if it is not of this view. */
  showWork?(work: Loose | undefined): boolean;
  /** Attributes that the address shows for the reader's own work, and whether it is stored too. */
  readonly inAddress?: { texts: Texts; isKept: boolean } | undefined;
  /** Another tab may have changed what is stored. Returns whether that shows here. */
  refresh?(): boolean;
  /** For files that are dropped anywhere on the element. */
  readonly take?: Take | undefined;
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
  /** What a reader who comes from another view finds, where nobody has chosen otherwise. */
  opensOn?: Partial<Own>;
  /** The element's members act on its board, rather than on the solution. */
  showsOwnRun?: boolean;
}
