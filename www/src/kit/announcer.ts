import { type Html, html } from "./ui";

/** Long enough to finish a sentence before the next. */
const QUIET_MS = 2000;
/** Waits out a run of key presses. */
const SETTLE_MS = 250;

/** <hanoi-announcer>: a live region that speaks only the latest text, and not too often. */
export class Announcer extends HTMLElement {
  #text: string | undefined;
  #timer: number | undefined;
  playing = false;

  set text(text: string) {
    const [first, same] = [this.#text === undefined, this.#text === text];
    this.#text = text;
    // Twenty elements must not all speak as the page loads.
    if (first || same) return;
    this.#timer ??= setTimeout(
      () => {
        this.#timer = undefined;
        this.textContent = this.#text ?? "";
      },
      this.playing ? QUIET_MS : SETTLE_MS,
    );
  }
}

export const announcerOf = (playing: boolean, text: unknown): Html =>
  html`<hanoi-announcer class="unseen" role="status" .playing=${playing} .text=${text}></hanoi-announcer>`;
