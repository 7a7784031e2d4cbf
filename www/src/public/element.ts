import { ATTRIBUTES, type Attribute } from "../model/settings";
import { bindPage } from "../shell/page";
import { Shell } from "../shell/shell";
import type { HanoiTower, Index, Position, Report, RunOptions } from "./types";

export class TowerElement extends HTMLElement implements HanoiTower {
  static readonly observedAttributes = ATTRIBUTES;

  readonly #shell = new Shell(this);
  #connection: AbortController | undefined;

  constructor() {
    super();
    // A script that ran before this one may have set `move` on the plain element.
    if (Object.hasOwn(this, "move")) {
      const { move } = this;
      Reflect.deleteProperty(this, "move");
      this.move = move;
    }
  }

  get ready(): Promise<void> {
    return this.#shell.ready;
  }

  get move(): bigint {
    return this.#shell.model?.current.move ?? 0n;
  }

  set move(k: Index) {
    if (this.#shell.model) this.#shell.act(({ current }) => current.seekMove(k));
    else this.#shell.receive({ move: String(k) });
  }

  get position(): Position {
    return this.#shell.model?.current.position ?? [];
  }

  play(): void {
    this.#shell.act(({ current }) => current.play());
  }

  pause(): void {
    this.#shell.act(({ current }) => current.pause());
  }

  async run(program: RunOptions): Promise<Report> {
    await this.ready;
    return (await this.#shell.views()).run(program);
  }

  attributeChangedCallback(name: Attribute, _old: string | null, text: string | null): void {
    this.#shell.receive({ [name]: text });
  }

  connectedCallback(): void {
    this.#connection = new AbortController();
    this.#shell.connect(this.#connection.signal);
    if (this.hasAttribute("data-page")) bindPage(this, this.#shell, this.#connection.signal);
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
  }
}
