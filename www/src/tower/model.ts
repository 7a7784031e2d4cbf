// What the views and the tower's own panels know of the element that shows them.

import type { Puzzle } from "#bindings";
import type { Platform } from "../kit/platforms/platform";
import type { Texts } from "../kit/settings";
import type { Store } from "../kit/storage";
import type { Html, THEMES, Ui } from "../kit/ui";
import type { Runnable } from "../languages";
import type { Strings } from "../locales";
import type { Caption } from "./captions";
import type { Report } from "./checking/report";
import type { TowerPlayer } from "./player";
import type { TowerSettings } from "./settings";
import type { Lab } from "./timing/lab";
import type { TowerTrace } from "./trace";

export type ViewName = keyof Strings["views"];

/** Those that any view may read. A view can add its own. */
export interface Settings extends TowerSettings {
  view: ViewName;
  controls: "full" | "basic" | "none";
  figure: boolean;
  theme: (typeof THEMES)[number];
  /** A link's work, packed. A view empties it once the reader has changed that work. */
  work: string;
}

/** A verdict or a score, for the host. */
export type Result =
  | (Report & { view: "check" | "code" })
  | { view: "practice"; homework: string; student: string; score: number; outOf: number };

export interface Model<Own = unknown> {
  readonly settings: Readonly<Settings & Own>;
  readonly strings: Strings;
  /** For as many pegs as there can be. */
  readonly names: readonly string[];
  readonly puzzle: Puzzle;
  /** On the solution of that puzzle. */
  readonly player: TowerPlayer;
  /** The attributes that reproduce what is on screen, defaults left out. */
  readonly texts: Texts;
  /** Of that solution's moves. */
  readonly captions: readonly Caption[];
  /** Whether the reader is offered other puzzles, views and settings. */
  readonly hasOptions: boolean;
  readonly lab: Lab;
  readonly store: Store;
  /** Whether an attribute or the reader has set it, even to its default. */
  isChosen(name: keyof (Settings & Own)): boolean;
  set(values: Partial<Settings & Own>): void;
  /** Goes to another view. The other settings are put back on returning to this one. */
  detour(values: Partial<Settings>): void;
  /** At the chosen pace. */
  playerOf(trace: TowerTrace): TowerPlayer;
  /** Whether the student has a program under way in that language. */
  hasOwn(language: Runnable): boolean;
  /** Opens it, or another program as their own, in the view that is for that. */
  openOwn(language: Runnable, source?: string): void;
  /** And runs it. */
  runOwn(language: Runnable, source: string): void;
  /** A program of their own has solved the tower. */
  creditOwn(): void;
  /** Plots a program's seconds for each number of disks, in the view that is for that. */
  showTimes(times: [disks: number, seconds: number][]): void;
  /** A figure's own run is ready, and takes what the attributes say of moves and playback. */
  lead(mayMove: boolean): void;
  /** The learning platforms that may take this homework's score. */
  platformsFor(title: string, tasks: string): Platform[];
  announce(result: Result): void;
  changed(): void;
}

/** What every template is a function of. `state` is that of the view that it belongs to. */
export interface Context<State = unknown> extends Ui {
  model: Model;
  state: State;
  presenting: boolean;
  present(isOn: boolean): void;
  openDialog(draw: (context: Context) => Html): void;
  /** The page that others can open with these attributes, if it has an address. */
  linkTo(texts: Texts): { url: string; isLocal: boolean } | undefined;
}
