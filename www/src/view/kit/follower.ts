/** <hanoi-follower>: scrolls itself, and never its host, to keep its `aria-current` part in sight. */
export class Follower extends HTMLElement {
  readonly #observer = new ResizeObserver(() => this.#follow());

  connectedCallback(): void {
    this.#observer.observe(this);
  }

  disconnectedCallback(): void {
    this.#observer.disconnect();
  }

  /** Anything that changes when the current part does. */
  set target(_: unknown) {
    // The children are rendered after this is set.
    queueMicrotask(() => this.#follow());
  }

  #follow(): void {
    const current = this.querySelector<HTMLElement>("[aria-current]");
    if (!current) return;
    const above = current.offsetTop - current.offsetHeight;
    const below = current.offsetTop + 2 * current.offsetHeight - this.clientHeight;
    this.scrollTop = Math.max(below, Math.min(above, this.scrollTop));
  }
}
