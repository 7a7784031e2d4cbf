import type { Model } from "../../tower/model";
import type { TowerPlayer } from "../../tower/player";
import type { ViewState } from "../view";
import type { Format } from "./printed";

export class Watch implements ViewState {
  /** Of the moves as text. */
  format: Format = "judge";

  constructor(private readonly model: Model) {}

  get board(): TowerPlayer {
    return this.model.player;
  }

  chooseFormat(format: Format): void {
    this.format = format;
  }
}
