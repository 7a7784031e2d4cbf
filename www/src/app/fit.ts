// In a figure and on a projector nobody scrolls, so the type shrinks until everything is in sight.

import type { Context } from "../tower/model";

/** How far it may shrink. Present goes no lower than the usual size. */
const LEAST_SCALE = { figure: 0.2, presenting: 0.8 };
/** The boxes that would otherwise scroll. */
const BOXES = ".listing, .prose, .picture, .question, .results, .inputs";
const HALVINGS = 6;

const overflows = (box: Element): boolean =>
  box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;

/**
 * Sets the largest scale from `least` to `most` at which nothing overflows, and returns it. Where
 * there is none, small type would be no use, and it is `most`.
 */
function fit(app: HTMLElement, least: number, most: number): number {
  const fits = (scale: number): boolean => {
    app.style.setProperty("--fit", String(scale));
    return least === most || ![app, ...app.querySelectorAll(BOXES)].some(overflows);
  };
  if (fits(most)) return most;
  let [low, high] = fits(least) ? [least, most] : [most, most];
  for (let round = 0; round < HALVINGS && low < high; round++) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  fits(low);
  return low;
}

export class Fitter {
  /** The scale, and what was on screen when it was found. */
  #last = { scale: 1, revision: -1, beat: "" };

  /**
   * Called after each drawing, and returns whether there was anything new to fit. Playback only ever
   * shrinks the type, so that it does not pulse.
   */
  follow(app: HTMLElement, { figure, presenting, revision }: Context, beat = ""): boolean {
    const last = this.#last;
    const isNew = revision !== last.revision;
    if (!isNew && beat === last.beat) return false;
    const least = figure ? LEAST_SCALE.figure : presenting ? LEAST_SCALE.presenting : 1;
    // A trial in smaller type can scroll a list back, which it would take for the reader's doing.
    const lists = presenting ? [...app.querySelectorAll("hanoi-rows")] : [];
    const tops = new Map(lists.map((list) => [list, list.scrollTop]));
    this.#last = { scale: fit(app, least, isNew ? 1 : last.scale), revision, beat };
    for (const [list, top] of tops) list.scrollTop = top;
    return true;
  }
}
