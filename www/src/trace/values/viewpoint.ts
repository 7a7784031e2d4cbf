// What the reader has done to the picture of a tree: its zoom, its folds and how far it is dragged.

import { clamp } from "../../kit/numbers";
import type { Spot } from "../../kit/scene";

export const ZOOMS = [0.1, 2.5] as const;

export class Viewpoint {
  zoom = 1;
  readonly folded = new Set<number>();
  readonly unfolded = new Set<number>();
  /** Changes with the folds. */
  edition = 0;
  /** The next step brings the running call back into sight. */
  #pan: { by: Spot; step: bigint } | undefined;

  get isChanged(): boolean {
    return this.zoom !== 1 || this.#pan !== undefined || this.folded.size + this.unfolded.size > 0;
  }

  /** In ems of the tree. */
  panAt(step: bigint): Spot {
    return this.#pan?.step === step ? this.#pan.by : [0, 0];
  }

  panTo(by: Spot, step: bigint): void {
    this.#pan = { by, step };
  }

  zoomBy(factor: number): void {
    const zoom = clamp(this.zoom * factor, ...ZOOMS);
    this.zoom = Math.abs(zoom - 1) < 0.01 ? 1 : zoom;
  }

  fold(call: number, isFolded: boolean): void {
    (isFolded ? this.folded : this.unfolded).add(call);
    (isFolded ? this.unfolded : this.folded).delete(call);
    this.edition += 1;
  }

  reset(): void {
    this.zoom = 1;
    this.#pan = undefined;
    this.folded.clear();
    this.unfolded.clear();
    this.edition += 1;
  }
}
