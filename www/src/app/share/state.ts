import { Maker } from "../../kit/making";
import type { MoveRange } from "../../kit/readers";
import type { Texts } from "../../kit/settings";
import type { ElementModel } from "../model";
import type { SettingName } from "../settings";

export const SHARE_WAYS = ["link", "iframe", "script", "file", "figures"] as const;
type Way = (typeof SHARE_WAYS)[number];

/** The choices of the share dialog. They change what is shared, never the screen behind it. */
export class Share {
  way: Way = "link";
  gif: MoveRange | undefined;
  readonly maker = new Maker();
  readonly #overrides: Texts = {};

  constructor(readonly model: ElementModel) {}

  get texts(): Texts {
    return { ...this.model.texts, ...this.#overrides };
  }

  choose(way: Way): void {
    this.way = way;
    this.maker.forget();
  }

  override(name: SettingName, text: string | null): void {
    this.#overrides[name] = text;
  }

  chooseGif(moves: MoveRange): void {
    this.gif = moves;
  }
}
