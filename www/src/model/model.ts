import type { Result } from "../public/types";
import type { Animated } from "./clock";
import { Fields } from "./fields";
import type { Changed, Screen } from "./owner";
import { type Direction, Player } from "./player";
import type { Format } from "./printed";
import { namesOf, puzzleOf, reconciled } from "./puzzle";
import { moveRange, type Reader, wholeBetween } from "./readers";
import {
  type Attribute,
  INITIAL,
  SETTING_NAMES,
  SETTINGS,
  type SettingName,
  type Settings,
  type Texts,
  type View,
  writeSetting,
} from "./settings";
import { Share } from "./share";
import { type Puzzle, solvedTimeline, type Timeline } from "./timeline";

export type Dialog = "keys" | "text" | "share";

/** Everything that one element shows. Views read it, change it and then call `changed`. */
export class Model {
  settings: Settings = INITIAL;
  /** For as many pegs as there can be. */
  names = namesOf(INITIAL);
  player: Player = this.#newPlayer();
  readonly fields = new Fields();
  /** The state of the other views, once their script has been loaded. */
  screens: Partial<Record<View, Screen>> = {};
  dialog: Dialog | undefined;
  format: Format = "judge";
  share = new Share();
  presenting = false;
  /** The copy button that was just pressed. */
  copied: { name: string; outcome: "copied" | "selected" } | undefined;

  constructor(
    readonly changed: () => void,
    /** Tells the host of a verdict or a score. */
    readonly announce: (result: Result) => void,
  ) {}

  get puzzle(): Puzzle {
    return this.player.timeline.puzzle;
  }

  /** The command that prints this solution in the chosen format. */
  get command(): string {
    const { texts } = this;
    const flags = (["pegs", "rule", "from", "to"] as const).map((name) =>
      texts[name] ? ` --${name} ${texts[name]}` : "",
    );
    return `hanoi solve ${this.settings.disks} --format ${this.format}${flags.join("")}`;
  }

  /** What the clock should drive: only ever something in the present view. */
  get animated(): Animated | undefined {
    const { view } = this.settings;
    return view === "watch" ? this.player : this.screens[view]?.board;
  }

  /** The player that the keys control. */
  get shownPlayer(): Player | undefined {
    const { animated } = this;
    return animated instanceof Player ? animated : undefined;
  }

  /** The player that the element's members act on. */
  get current(): Player {
    return (["check", "code"].includes(this.settings.view) && this.shownPlayer) || this.player;
  }

  /** A presenter's clicker. */
  click(direction: Direction): void {
    if (!this.screens[this.settings.view]?.click?.(direction))
      this.shownPlayer?.stepOnce(direction);
  }

  set(values: Partial<Settings>): void {
    const [old, before, shown] = [this.settings, this.player, this.shownPlayer];
    // A position fixes the number of disks, so another number is the end of it.
    const resized = values.disks !== undefined && values.disks !== old.disks;
    const wanted = { ...old, ...(resized && { start: "", goal: "" }), ...values };
    const { settings, refused } = reconciled(wanted);
    [this.settings, this.names] = [settings, namesOf(settings)];
    const changed: Changed = (...names) => names.some((name) => this.settings[name] !== old[name]);
    for (const name of Object.keys(values)) this.fields.forget(name);
    for (const [name, expected] of refused) {
      this.fields.problems.set(name, { text: writeSetting(name, wanted), expected });
    }

    if (changed("disks", "pegs", "rule", "from", "to", "start", "goal")) {
      this.player = this.#newPlayer();
      this.fields.forget("move");
    } else if (changed("base")) {
      this.player = this.#newPlayer();
      this.player.pace.loop = before.pace.loop;
      this.player.seekMove(before.move);
    }
    const { speed, by, autoplay } = this.settings;
    Object.assign(this.player.pace, { speed, by });
    if (changed("speed")) Object.assign(shown?.pace ?? {}, { speed });
    if (changed("by")) Object.assign(shown?.pace ?? {}, { by });
    for (const screen of Object.values(this.screens)) screen.follow?.(changed);
    if (changed("view") || (changed("autoplay") && !autoplay)) shown?.pause();
  }

  /** Applies attributes or link parameters. A bad one is noted and the rest still apply. */
  apply(texts: Texts): void {
    const values: Partial<Settings> = {};
    const take = <T>(name: Attribute, initial: T, read: Reader<T>, use: (value: T) => void) => {
      const text = texts[name];
      if (text === undefined) return;
      this.fields.read(name, text ?? "", text === null ? () => ({ value: initial }) : read, use);
    };
    const takeSetting = <Name extends SettingName>(name: Name): void =>
      take(name, SETTINGS[name].initial, SETTINGS[name].read, (value) => {
        values[name] = value;
      });
    SETTING_NAMES.forEach(takeSetting);
    this.set(values);

    const { player } = this;
    const { length, lastStep } = player.timeline;
    take("loop", undefined, moveRange(length), (loop) => {
      player.pace.loop = loop;
      if (loop) player.seekMove(loop.first - 1n);
    });
    take("move", 0n, wholeBetween(0n, length), (k) => player.seekMove(k));
    take("step", player.step, wholeBetween(0n, lastStep), (step) => player.seek(step));
  }

  /** The attributes that reproduce what is on screen, defaults left out. */
  get texts(): Texts {
    const texts: Texts = {};
    for (const name of SETTING_NAMES) {
      const text = writeSetting(name, this.settings);
      if (text !== writeSetting(name, INITIAL)) texts[name] = text;
    }
    if (this.settings.to === this.settings.pegs - 1) delete texts.to;
    if (this.settings.view !== "code") delete texts.source;
    const { move, step, timeline, pace } = this.player;
    if (pace.loop) texts.loop = `${pace.loop.first}-${pace.loop.last}`;
    if (move > 0n) texts.move = String(move);
    if (step !== timeline.stepOfMove(move)) texts.step = String(step);
    return texts;
  }

  /** What is shared should hold still while it is being chosen. */
  openShare(): void {
    this.player.pause();
    this.share = new Share();
    this.dialog = "share";
  }

  /** Stops everything that would outlive the element. */
  stop(): void {
    for (const screen of Object.values(this.screens)) screen.cancel?.();
  }

  /** At the chosen pace. */
  playerOf(timeline: Timeline): Player {
    const { speed, by } = this.settings;
    return new Player(timeline, { speed, by });
  }

  #newPlayer(): Player {
    return this.playerOf(solvedTimeline(puzzleOf(this.settings)));
  }
}
