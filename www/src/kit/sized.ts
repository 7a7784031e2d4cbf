import { render } from "lit/html.js";
import type { Size } from "./scene";

/** An element that draws itself again when it is given something new or changes size. */
export abstract class Sized<Content> extends HTMLElement {
  #content: Content | undefined;
  #size: Size | undefined;
  readonly #observer = new ResizeObserver(([entry]) => {
    const { width = 0, height = 0 } = entry?.contentRect ?? {};
    const em = Number.parseFloat(getComputedStyle(this).fontSize);
    this.#size = width > 0 && height > 0 ? { width, height, em } : undefined;
    this.redraw();
  });

  set content(content: Content) {
    this.#content = content;
    this.redraw();
  }

  connectedCallback(): void {
    this.#observer.observe(this);
  }

  disconnectedCallback(): void {
    this.#observer.disconnect();
    this.#size = undefined;
  }

  protected redraw(): void {
    if (this.#content && this.#size) this.draw(this.#content, this.#size);
  }

  protected abstract draw(content: Content, size: Size): void;
}

/** <hanoi-sized>: a template that depends on the room it has. */
export class SizedTemplate extends Sized<(size: Size) => unknown> {
  protected draw(template: (size: Size) => unknown, size: Size): void {
    render(template(size), this);
  }
}
