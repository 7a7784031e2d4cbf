import { Maker } from "../../kit/making";
import type { MoveRange } from "../../kit/readers";
import type { Texts } from "../../kit/settings";
import { LONGEST_LINKED_WORK, packed } from "../../kit/work";
import type { Board } from "../../tower/board/layout";
import type { Shared } from "../../views/view";
import type { ElementModel } from "../model";
import type { SettingName } from "../settings";
import { ROWS } from "../views";
import { EMBEDS, type Subject } from "./embeds";

export const SHARE_WAYS = ["link", "iframe", "script", "file", "images"] as const;
type Way = (typeof SHARE_WAYS)[number];

/** The choices of the share dialog. They change what is shared, never the screen behind it. */
export class Share {
  way: Way = "link";
  subject: Subject = "screen";
  withMeasured = true;
  gif: MoveRange | undefined;
  readonly maker = new Maker();
  /** False while the view's work is being packed. */
  isReady = true;
  #shared: Shared;
  #overrides: Texts = {};
  #work: string | undefined;

  /** `board` is the one on screen. */
  constructor(
    readonly model: ElementModel,
    readonly board: Board | undefined,
  ) {
    this.#shared = this.#gather();
  }

  get shared(): Readonly<Shared> {
    return this.#shared;
  }

  /** Why the chosen way cannot carry the view's work. */
  get leftOut(): "tooLarge" | "tooLongToLink" | undefined {
    if (!this.#shared.work || !this.isReady) return undefined;
    if (this.#work === undefined) return "tooLarge";
    const isLinked = this.way === "link" || this.way === "iframe";
    return isLinked && this.#work.length > LONGEST_LINKED_WORK ? "tooLongToLink" : undefined;
  }

  get texts(): Texts {
    const work = this.leftOut ? undefined : this.#work;
    return { ...this.#shared.texts, ...this.#overrides, work };
  }

  /** The preview is no frame, so it is told that a framed figure is light. */
  get previewed(): Texts {
    const { texts } = this;
    return texts.figure && this.way === "iframe"
      ? { ...texts, theme: texts.theme ?? "light" }
      : texts;
  }

  /** All the moves, written out, since a link has no empty parameters. */
  get wholeLoop(): string | undefined {
    const { length } = this.model.player.trace;
    return length > 0n ? `1-${length}` : undefined;
  }

  choose(way: Way): void {
    this.way = way;
    this.maker.forget();
  }

  show(subject: Subject): void {
    this.subject = subject;
    this.#overrides = {};
    this.withMeasured = subject === "screen";
    this.#shared = this.#gather();
  }

  toggleMeasured(): void {
    this.withMeasured = !this.withMeasured;
    this.#shared = this.#gather();
  }

  override(name: SettingName, text: string | null): void {
    this.#overrides[name] = text;
  }

  chooseGif(moves: MoveRange): void {
    this.gif = moves;
  }

  #gather(): Shared {
    const { subject } = this;
    const shared = subject === "screen" ? this.#screen() : this.#figure(subject);
    this.maker.forget();
    this.#work = undefined;
    this.isReady = !shared.work;
    if (shared.work) this.#pack(shared);
    return shared;
  }

  #screen(): Shared {
    const { model } = this;
    const { work: _, ...texts } = model.texts;
    // A homework that waits in Practice may be a draft, and is no part of another view.
    if (model.settings.view !== "practice")
      for (const name of Object.keys(ROWS.practice.settings)) delete texts[name];
    return { texts, ...model.shown.share(texts, this.withMeasured) };
  }

  #figure(subject: keyof typeof EMBEDS): Shared {
    const screen = { ...this.model.texts, loop: this.wholeLoop };
    const { keeps, texts } = EMBEDS[subject];
    const kept = Object.entries(screen).filter(([name]) => keeps.includes(name));
    const figure = { figure: "true", ...texts, ...Object.fromEntries(kept) };
    // In the Code view, the listing that is meant is the reader's own.
    const own =
      subject === "code" && this.model.settings.view === "code" ? this.#screen() : undefined;
    if (own?.opens === "program")
      return { ...own, opens: "figure", texts: { ...own.texts, figure: "true" } };
    if (subject !== "timing") return { opens: "figure", texts: figure };
    const timed = this.model.stateOf("timing").share(figure, this.withMeasured);
    const isCarried = timed.measured && this.withMeasured;
    return { ...timed, ...(!isCarried && { opens: "plot", work: undefined }), texts: figure };
  }

  async #pack(shared: Shared): Promise<void> {
    const work = await Promise.resolve(shared.work ?? {}).then(packed, () => undefined);
    if (shared !== this.#shared) return;
    this.#work = work;
    this.isReady = true;
    this.model.changed();
  }
}
