import { followListing } from "../app/listing";
import type { ElementModel } from "../app/model";
import { bindPage } from "../app/page";
import { followProse } from "../app/prose";
import { ATTRIBUTES } from "../app/settings";
import { Shell } from "../app/shell";
import { TowerPlayer } from "../tower/player";
import type {
  HanoiTower,
  Index,
  Position,
  Report,
  RunOptions,
  Traced,
  TraceOptions,
} from "./types";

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
    if (this.#shell.model)
      this.#shell.act((model) => model.control((player) => player.seekMove(k)));
    else this.#shell.receive({ move: String(k) });
  }

  get position(): Position {
    const current = this.#shell.model?.current;
    return current instanceof TowerPlayer ? structuredClone(current.position) : [];
  }

  play(): void {
    this.#shell.act((model) => model.control((player) => player.play()));
  }

  pause(): void {
    this.#shell.act((model) => model.control((player) => player.pause()));
  }

  async run({ language, source, disks }: RunOptions): Promise<Report> {
    await this.ready;
    const model = this.#shell.model as ElementModel;
    return model.stateOf("code").runGiven(language, source, disks);
  }

  async trace({ language, source, input }: TraceOptions): Promise<Traced> {
    await this.ready;
    const model = this.#shell.model as ElementModel;
    return model.stateOf("code").traceGiven(language, source, input);
  }

  attributeChangedCallback(name: string, _old: string | null, text: string | null): void {
    this.#shell.receive({ [name]: text });
  }

  connectedCallback(): void {
    this.#connection = new AbortController();
    this.#shell.connect(this.#connection.signal);
    const bind = this.hasAttribute("data-page") ? bindPage : followProse;
    bind(this, this.#shell, this.#connection.signal);
    followListing(this, this.#shell, this.#connection.signal);
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
  }
}
