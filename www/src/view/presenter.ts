import type { Model } from "../model/model";

/** Where full screen is denied, as in most iframes, the style sheet fills the window instead. */
export function setPresenting(model: Model, app: Element, on: boolean): void {
  const frame = app.parentElement;
  model.presenting = on;
  if (on) frame?.requestFullscreen?.().catch(() => {});
  else if (frame?.matches(":fullscreen")) document.exitFullscreen();
  // The button that was pressed is about to go, and the keys must not go with it.
  (app as HTMLElement).focus({ preventScroll: true });
}

export function followFullscreen(model: Model, event: Event): void {
  if (!(event.currentTarget as Element).matches(":fullscreen")) model.presenting = false;
}
