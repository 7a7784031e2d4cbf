/** Anything that moves with time. It is told how much has passed, and reads no clock. */
export interface Animated {
  readonly moving: boolean;
  tick(seconds: number): void;
}

/** A longer gap is a hidden tab or a stall, and playback carries on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

/** Asks for animation frames only while something moves. Browsers send none to a hidden tab. */
export class Clock {
  #target: Animated | undefined;
  #request: number | undefined;
  #last: number | undefined;

  constructor(private readonly ticked: () => void) {}

  drive(target: Animated | undefined): void {
    this.#target = target;
    if (target?.moving) {
      this.#request ??= requestAnimationFrame(this.#frame);
      return;
    }
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = this.#last = undefined;
  }

  readonly #frame = (now: number): void => {
    const seconds = (now - (this.#last ?? now)) / 1000;
    this.#request = undefined;
    this.#last = now;
    this.#target?.tick(Math.min(seconds, LONGEST_FRAME_SECONDS));
    this.ticked();
  };
}
