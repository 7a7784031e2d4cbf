// Dragging and zooming a picture: by mouse, by one or two fingers, and by Shift with an arrow key.

import { Directive, directive, type ElementPart } from "lit/directive.js";
import type { Spot } from "../../kit/scene";
import type { Ui } from "../../kit/ui";

interface Handlers {
  /** In pixels, since the last time. */
  drag(by: Spot): void;
  zoom(factor: number): void;
}

/** In pixels. A shorter drag is a press. */
const LEAST_DRAG = 6;
const KEY_DRAG = 80;
const WHEEL_DOUBLING = 250;
const KEYS: Record<string, Spot> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

class Gestures extends Directive {
  #latest: [Ui, Handlers] | undefined;
  readonly #pointers = new Map<number, Spot>();

  render(_ui: Ui, _handlers: Handlers): void {}

  override update({ element }: ElementPart, given: [Ui, Handlers]): void {
    if (!this.#latest) this.#listen(element as HTMLElement);
    this.#latest = given;
  }

  #act(change: (handlers: Handlers) => void): void {
    const [ui, handlers] = this.#latest ?? [];
    if (handlers) ui?.act<void>(() => change(handlers))();
  }

  #listen(element: HTMLElement): void {
    const pointers = this.#pointers;
    element.onpointerdown = ({ pointerId, x, y, button }) =>
      button === 0 && void pointers.set(pointerId, [x, y]);
    element.onpointerup =
      element.onpointercancel =
      element.onpointerleave =
        ({ pointerId }) => void pointers.delete(pointerId);
    element.onpointermove = (event) => this.#move(element, event);
    element.onwheel = (event) => {
      // Alone, the wheel scrolls the page. A touchpad's pinch comes with this key.
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.#act(({ zoom }) => zoom(2 ** (-event.deltaY / WHEEL_DOUBLING)));
    };
    element.onkeydown = (event) => {
      const way = event.shiftKey && KEYS[event.key];
      if (!way) return;
      event.preventDefault();
      event.stopPropagation();
      // The call that has the focus may go out of sight.
      element.tabIndex = -1;
      element.focus({ preventScroll: true });
      this.#act(({ drag }) => drag([way[0] * KEY_DRAG, way[1] * KEY_DRAG]));
    };
  }

  #move(element: HTMLElement, { pointerId, x, y }: PointerEvent): void {
    const last = this.#pointers.get(pointerId);
    if (!last) return;
    const distance = (from: Spot, to: Spot): number => Math.hypot(to[0] - from[0], to[1] - from[1]);
    if (!element.hasPointerCapture(pointerId) && distance(last, [x, y]) < LEAST_DRAG) return;
    // The click that ends it then goes to the picture, and not to a call in it.
    element.setPointerCapture(pointerId);
    this.#pointers.set(pointerId, [x, y]);
    const [, other] = [...this.#pointers].find(([id]) => id !== pointerId) ?? [];
    this.#act(({ drag, zoom }) =>
      other
        ? zoom(distance(other, [x, y]) / (distance(other, last) || 1))
        : drag([x - last[0], y - last[1]]),
    );
  }
}

export const gestures = directive(Gestures);
