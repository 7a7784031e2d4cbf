import { Maker } from "../../kit/making";
import type { MoveRange } from "../../kit/readers";
import type { Texts } from "../../kit/settings";
import { LONGEST_LINKED_WORK, packed } from "../../kit/work";
import type { Board } from "../../tower/board/layout";
import type { Shared } from "../../views/view";
import type { ElementModel } from "../model";
import type { SettingName } from "../settings";
import { ROWS } from "../views";

export const SHARE_WAYS = ["link", "iframe", "script", "file", "figures"] as const;
type Way = (typeof SHARE_WAYS)[number];

/** The choices of the share dialog. They change what is shared, never the screen behind it. */
export class Share {
  way: Way = "link";
  gif: MoveRange | undefined;
  readonly maker = new Maker();
  readonly opens: Shared["opens"];
  /** False while the view's work is being packed. */
  isReady: boolean;
  readonly #texts: Texts;
  readonly #hasWork: boolean;
  #work: string | undefined;

  /** `board` is the one on screen. */
  constructor(
    readonly model: ElementModel,
    readonly board: Board | undefined,
  ) {
    const { work: _, ...settings } = model.texts;
    // A homework that waits in Practice may be a draft, and is no part of another view.
    if (model.settings.view !== "practice")
      for (const name of Object.keys(ROWS.practice.settings)) delete settings[name];
    const { opens, texts = settings, work } = model.shown.share(settings);
    this.opens = opens;
    this.#texts = texts;
    this.#hasWork = work !== undefined;
    this.isReady = !work;
    if (work) this.#pack(work);
  }

  /** Why the chosen way cannot carry the view's work. */
  get leftOut(): "tooLarge" | "tooLongToLink" | undefined {
    if (!this.#hasWork || !this.isReady) return undefined;
    if (this.#work === undefined) return "tooLarge";
    const isLinked = this.way === "link" || this.way === "iframe";
    return isLinked && this.#work.length > LONGEST_LINKED_WORK ? "tooLongToLink" : undefined;
  }

  get texts(): Texts {
    return { ...this.#texts, work: this.leftOut ? undefined : this.#work };
  }

  choose(way: Way): void {
    this.way = way;
    this.maker.forget();
  }

  override(name: SettingName, text: string | null): void {
    this.#texts[name] = text;
  }

  chooseGif(moves: MoveRange): void {
    this.gif = moves;
  }

  async #pack(work: NonNullable<Shared["work"]>): Promise<void> {
    this.#work = await Promise.resolve(work).then(packed, () => undefined);
    this.isReady = true;
    this.model.changed();
  }
}
