import type { Puzzle } from "#bindings";
import { Fields } from "../kit/fields";
import { type MoveRange, moveRange, type Reader, someMoves, wholeBetween } from "../kit/readers";
import type { Texts } from "../kit/settings";
import { Store } from "../kit/storage";
import { unpacked } from "../kit/work";
import type { Runnable } from "../languages";
import { type Strings, stringsFor } from "../locales";
import { type Caption, readCaptions } from "../tower/captions";
import type { Context, Model, Result, ViewName } from "../tower/model";
import { TowerPlayer } from "../tower/player";
import { namesOf, puzzleOf, reconciled } from "../tower/puzzle";
import { PUZZLE_SETTINGS } from "../tower/settings";
import { solvedTrace } from "../tower/solved";
import { Lab } from "../tower/timing/lab";
import type { TowerTrace } from "../tower/trace";
import { type Direction, Player } from "../trace/player";
import type { Changed, ViewState } from "../views/view";
import type { AllSettings, SettingName } from "./settings";
import { INITIAL, PLACE, SETTING_NAMES, SETTINGS, writeSetting } from "./settings";
import { ROWS, type States } from "./views";

/** The state of one element: its settings, their solution, and the views that it has shown. */
export class ElementModel implements Model<AllSettings> {
  readonly fields = new Fields();
  readonly lab: Lab;
  readonly #states: Partial<States> = {};
  readonly #chosen = new Set<string>();
  #settings = INITIAL;
  #player = this.#newPlayer();
  captions: Caption[] = [];
  /** The settings from before a detour. */
  wayBack: Partial<AllSettings> | undefined;
  /** Resolves once `work` is shown, or refused. */
  opened = Promise.resolve();
  #showingWork: ViewState | undefined;
  /** The latest `move` and `step`, for a figure whose run is still to come. */
  #place: Texts = {};
  /** What else has been asked of that run. */
  readonly #waiting: (() => void)[] = [];

  constructor(
    readonly changed: () => void,
    readonly announce: (result: Result) => void,
    readonly store = new Store(),
    readonly platformsFor: Model["platformsFor"] = () => [],
  ) {
    this.lab = new Lab(changed);
  }

  get settings(): Readonly<AllSettings> {
    return this.#settings;
  }

  get player(): TowerPlayer {
    return this.#player;
  }

  get strings(): Strings {
    return stringsFor(this.#settings.lang);
  }

  get names(): string[] {
    return namesOf(this.#settings);
  }

  get puzzle(): Puzzle {
    return this.#player.trace.puzzle;
  }

  get hasOptions(): boolean {
    return this.#settings.controls === "full" && !this.#settings.figure;
  }

  isChosen(name: SettingName): boolean {
    return this.#chosen.has(name);
  }

  stateOf<Name extends ViewName>(name: Name): States[Name] {
    const state = this.#states[name] ?? new ROWS[name].State(this);
    this.#states[name] = state;
    return state;
  }

  /** A view's template, with its own state in the context. */
  draw<Name extends ViewName>(name: Name, context: Context): unknown {
    return ROWS[name].draw({ ...context, state: this.stateOf(name) });
  }

  /** The state of the view that is shown. */
  get shown(): ViewState {
    return this.stateOf(this.#settings.view) as ViewState;
  }

  /** The player that the keys control. */
  get shownPlayer(): Player | undefined {
    const { board } = this.shown;
    return board instanceof Player ? board : undefined;
  }

  get showsSolution(): boolean {
    return this.shownPlayer === this.#player;
  }

  /** The player that the element's members act on. */
  get current(): Player {
    return (ROWS[this.#settings.view].showsOwnRun && this.shownPlayer) || this.#player;
  }

  get texts(): Texts {
    const { settings } = this;
    const texts: Texts = {};
    for (const name of SETTING_NAMES) {
      const { onlyIn = settings.view } = SETTINGS[name];
      const text = writeSetting(name, settings);
      if (onlyIn === settings.view && text !== writeSetting(name, INITIAL)) texts[name] = text;
    }
    if (settings.to === settings.pegs - 1) delete texts.to;
    // A figure has a default of its own.
    if (settings.figure && this.isChosen("panels")) texts.panels = writeSetting("panels", settings);
    const { move, step, trace, pace } = this.#player;
    // The moves that it stands for, since a link has no empty parameters.
    if (pace.loop) texts.loop = `${pace.loop.first}-${pace.loop.last}`;
    else delete texts.loop;
    if (move > 0n) texts.move = String(move);
    if (step !== trace.stepOfMove(move)) texts.step = String(step);
    return texts;
  }

  /** A reader who chooses another puzzle or screen leaves behind what belonged to this one. */
  set(values: Partial<AllSettings>): void {
    const old = this.#settings;
    const changes = (names: readonly SettingName[]): boolean =>
      names.some((name) => name in values && values[name] !== old[name]);
    const [isOther, isElsewhere] = [changes(PUZZLE_SETTINGS), changes(PLACE)];
    if (isElsewhere) this.fields.forgetAll();
    for (const name of Object.keys(values)) this.#chosen.add(name);
    const opening = (changes(["view"]) && values.view && ROWS[values.view].opensOn) || {};
    this.#change({
      ...Object.fromEntries(Object.entries(opening).filter(([name]) => !this.#chosen.has(name))),
      ...(isOther && old.loop && { loop: undefined }),
      ...(isOther && { captions: "" }),
      ...((isOther || isElsewhere) && { work: "" }),
      ...values,
    });
    if (changes(["view"])) this.shown.arrive?.();
  }

  detour(values: Partial<AllSettings>): void {
    const before = Object.entries(this.#settings).filter(([name]) => name in values);
    this.set(values);
    this.wayBack = Object.fromEntries(before);
  }

  /** Applies attributes or link parameters. A bad one is noted and the rest still apply. */
  apply(texts: Texts): void {
    const values: Partial<AllSettings> = {};
    const takeSetting = <Name extends SettingName>(name: Name): void =>
      this.#take(texts, name, SETTINGS[name].initial, SETTINGS[name].read, (value) => {
        values[name] = value;
        if (texts[name] === null) this.#chosen.delete(name);
        else this.#chosen.add(name);
      });
    SETTING_NAMES.forEach(takeSetting);
    // A figure that is given a program is a figure of that program.
    const { figure, source } = { ...this.#settings, ...values };
    if (figure && source && !this.#chosen.has("view")) values.view = "code";
    const { work } = this.#settings;
    if (Object.keys(values).length > 0) this.#change(values);
    if (this.#settings.work !== work || values.work) this.opened = this.#openWork();
    if (texts.move !== undefined || texts.step !== undefined)
      this.#place = { move: texts.move, step: texts.step };
    this.#goTo(texts);
  }

  /** Acts on `current`, or on a figure's own run as soon as there is one. */
  control(action: (player: Player) => void): void {
    if (this.#attributed) action(this.current);
    else this.#waiting.push(() => action(this.current));
  }

  /** For a link or a button in the host's text. */
  showMoves(text: string): void {
    if (!this.#attributed) this.#waiting.push(() => this.showMoves(text));
    const player = this.shownPlayer;
    // A question holds its run where it is.
    if (!player || player.pace.until) return;
    this.fields.read("data-move", text, someMoves(player.trace.length), (moves) =>
      player.show(moves),
    );
  }

  /** A presenter's clicker. */
  click(direction: Direction): void {
    if (!this.shown.click?.(direction)) this.shownPlayer?.click(direction);
  }

  hasOwn(language: Runnable): boolean {
    return this.stateOf("code").hasOwn(language);
  }

  openOwn(language: Runnable, source?: string): void {
    this.set({ view: "code" });
    if (source === undefined) this.stateOf("code").choose(language);
    else this.stateOf("code").adopt(language, source, "hanoi");
  }

  runOwn(language: Runnable, source: string): void {
    this.openOwn(language, source);
    this.stateOf("code").run();
  }

  creditOwn(): void {
    this.stateOf("learn").progress.tick("yours");
  }

  showTimes(times: [disks: number, seconds: number][]): void {
    this.set({ view: "timing" });
    this.stateOf("timing").own.bring(
      [
        "disks\tseconds",
        ...times.map(([disks, seconds]) => `${disks}\t${seconds.toFixed(4)}`),
      ].join("\n"),
    );
  }

  lead(mayMove: boolean): void {
    this.#readCaptions();
    this.#startLoop();
    this.#goTo(this.#place);
    if (this.#settings.autoplay && mayMove) this.#attributed?.play();
    this.changed();
    for (const action of this.#waiting.splice(0)) action();
  }

  /** Takes in what other tabs have stored. */
  refresh(): void {
    if (this.#started.filter((state) => state.refresh?.()).length > 0) this.changed();
  }

  /** Stops everything that would outlive the element. */
  stop(): void {
    this.lab.cancel();
    for (const state of this.#started) state.cancel?.();
  }

  playerOf(trace: TowerTrace): TowerPlayer {
    const { speed, by } = this.#settings;
    return new TowerPlayer(trace, { speed, by });
  }

  /** The run that attributes speak of: an author's own in a figure, once there is one, or the solution. */
  get #attributed(): Player | undefined {
    const { view, figure, source, work } = this.#settings;
    return view === "code" && figure && (source || work) ? this.shownPlayer : this.#player;
  }

  #take<T>(texts: Texts, name: string, initial: T, read: Reader<T>, use: (value: T) => void): void {
    const text = texts[name];
    if (text === undefined) return;
    this.fields.read(name, text ?? "", text === null ? () => ({ value: initial }) : read, use);
  }

  #goTo(texts: Texts): void {
    const player = this.#attributed;
    if (!player) return;
    const { length, lastStep } = player.trace;
    this.#take(texts, "move", 0n, wholeBetween(0n, length), (k) => player.seekMove(k));
    this.#take(texts, "step", player.step, wholeBetween(0n, lastStep), (step) => player.seek(step));
  }

  get #started(): ViewState[] {
    return Object.values(this.#states) as ViewState[];
  }

  async #openWork(): Promise<void> {
    const { work } = this.#settings;
    const { shown } = this;
    this.#showingWork?.showWork?.(undefined);
    this.#showingWork = undefined;
    if (!work) return;
    const found = await unpacked(work).catch(() => undefined);
    if (this.#settings.work !== work) return;
    if (found && shown.showWork?.(found)) this.#showingWork = shown;
    else this.fields.refuse("work", { text: "" });
    this.changed();
  }

  #newPlayer(): TowerPlayer {
    return this.playerOf(solvedTrace(puzzleOf(this.#settings)));
  }

  #change(values: Partial<AllSettings>): void {
    const old = this.#settings;
    const shown = this.shownPlayer;
    // A position fixes the number of disks, so another number is the end of it.
    const resized = values.disks !== undefined && values.disks !== old.disks;
    const isBack = this.wayBack !== undefined && values.view === this.wayBack.view;
    const wanted = {
      ...old,
      ...(isBack && this.wayBack),
      ...(resized && { start: "", goal: "" }),
      ...values,
    };
    const { settings, refused } = reconciled(wanted);
    this.#settings = settings;
    for (const name of Object.keys(values)) this.fields.forget(name);
    for (const [name, expected] of refused)
      this.fields.refuse(name, { text: writeSetting(name, wanted), expected });

    const changed: Changed<AllSettings> = (...names) =>
      names.some((name) => settings[name] !== old[name]);
    if (isBack || changed(...PUZZLE_SETTINGS)) this.wayBack = undefined;
    if (changed(...PUZZLE_SETTINGS)) {
      this.#player = this.#newPlayer();
      this.fields.forget("move");
    } else if (changed("base")) {
      const { move, pace } = this.#player;
      this.#player = this.#newPlayer();
      this.#player.setPace(pace);
      this.#player.seekMove(move);
    }
    for (const player of [this.#player, shown]) {
      if (changed("speed")) player?.setPace({ speed: settings.speed });
      if (changed("by")) player?.setPace({ by: settings.by });
    }
    for (const state of this.#started) state.follow?.(changed);
    if (changed(...PUZZLE_SETTINGS) || "loop" in values) this.#startLoop();
    if (changed(...PUZZLE_SETTINGS) || "captions" in values) this.#readCaptions();
    if (changed("view") || (changed("autoplay") && !settings.autoplay)) shown?.pause();
  }

  #readCaptions(): void {
    const max = this.#attributed?.trace.length;
    if (max === undefined) return;
    const { captions, refused } = readCaptions(this.#settings.captions, max);
    this.captions = captions;
    this.fields.forget("captions");
    if (refused)
      this.fields.refuse("captions", { text: refused, expected: { kind: "captions", max } });
  }

  #startLoop(): void {
    const player = this.#attributed;
    if (!player) return;
    const text = this.#settings.loop;
    const start = (loop: MoveRange): void => {
      player.setPace({ loop });
      player.seekMove(loop.first - 1n);
    };
    const isNone = text === undefined || (text === "" && player.trace.length === 0n);
    if (isNone) player.setPace({ loop: undefined });
    else this.fields.read("loop", text, moveRange(player.trace.length), start);
  }
}
