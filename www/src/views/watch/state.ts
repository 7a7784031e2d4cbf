import { Maker } from "../../kit/making";
import type { Model } from "../../tower/model";
import type { TowerPlayer } from "../../tower/player";
import type { Shared, ViewState } from "../view";
import type { Format } from "./printed";

export class Watch implements ViewState {
  /** Of the moves as text. */
  format: Format = "judge";
  readonly maker = new Maker();

  constructor(private readonly model: Model) {}

  get board(): TowerPlayer {
    return this.model.player;
  }

  chooseFormat(format: Format): void {
    this.format = format;
    this.maker.forget();
  }

  share(): Shared {
    return { opens: "screen" };
  }

  follow(): void {
    this.maker.forget();
  }
}
