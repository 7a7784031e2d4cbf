import styles from "text:../styles/index.css";
import { render } from "lit/html.js";
import { Clock } from "../model/clock";
import { Model } from "../model/model";
import type { Texts } from "../model/settings";
import type { Result } from "../public/types";
import { loadExtra } from "../scripts/extras";
import { stringsFor } from "../strings";
import { app, needsViews, type Views } from "../view/app";
import type { Context } from "../view/context";
import { failure } from "../view/failure";
import { reopenDialog } from "../view/kit/dialog";
import { ready } from "../wasm/load";
import { environment, watchEnvironment } from "./environment";

let sheet: CSSStyleSheet | undefined;

/** Joins one element to its model: attributes in, frames and events out. */
export class Shell {
  readonly ready: Promise<void>;
  /** Called after each drawing. */
  drawn: ((context: Context) => void) | undefined;
  readonly #host: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #clock = new Clock(() => this.#drawSoon());
  #model: Model | undefined;
  #waiting: Texts = {};
  #views: Views | undefined;
  #loading: Promise<Views> | undefined;
  #missing: string | undefined;
  #stale = false;
  #revision = 0;
  #visible = false;
  #announcedMove: bigint | undefined;

  constructor(host: HTMLElement) {
    this.#host = host;
    this.#root = host.attachShadow({ mode: "open" });
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(styles);
    }
    this.#root.adoptedStyleSheets = [sheet];
    this.ready = ready.then(async () => {
      this.#model = new Model(
        () => this.#redraw(),
        // A listener may change the element, which must first finish the change that it is in.
        (result) => queueMicrotask(() => this.#announce(result)),
      );
      this.#draw();
      await this.#loading?.catch(() => {});
    });
    this.ready.catch((error) => this.#fail(error));
  }

  /** Up to date with every attribute set so far; `undefined` until the wasm is ready. */
  get model(): Model | undefined {
    const [model, texts] = [this.#model, this.#waiting];
    if (model && Object.keys(texts).length > 0) {
      this.#waiting = {};
      this.#apply(model, texts);
    }
    return model;
  }

  /** A new puzzle starts at rest, but `loop` and `autoplay` still stand. */
  #apply(model: Model, texts: Texts): void {
    const { player } = model;
    model.apply(texts);
    const renewed = model.player !== player;
    if (renewed && !("loop" in texts) && !model.player.pace.loop && this.#host.hasAttribute("loop"))
      model.apply({ loop: this.#host.getAttribute("loop") });
    const { autoplay, view } = model.settings;
    const starts =
      autoplay && view === "watch" && (renewed || "autoplay" in texts || "loop" in texts);
    if (starts && !environment().reducedMotion) model.player.play();
  }

  /** Attributes set together apply together, so `move` may come before the `disks` it needs. */
  receive(texts: Texts): void {
    Object.assign(this.#waiting, texts);
    this.#redraw();
  }

  /** Changes the model now, or as soon as there is one. */
  act(change: (model: Model) => void): void {
    const { model } = this;
    if (model) {
      change(model);
      this.#redraw();
    } else {
      this.ready.then(
        () => this.act(change),
        () => {},
      );
    }
  }

  /** Every view but Watch comes in a script of its own. After a failure, the next call tries again. */
  views(): Promise<Views> {
    this.#loading ??= loadExtra("views").then(
      async ({ attach }) => {
        await ready;
        this.#views = attach(this.model as Model);
        this.#root.adoptedStyleSheets = [...this.#root.adoptedStyleSheets, this.#views.sheet];
        this.#redraw();
        return this.#views;
      },
      (error) => {
        [this.#loading, this.#missing] = [undefined, error.message];
        this.#redraw();
        throw error;
      },
    );
    return this.#loading;
  }

  connect(signal: AbortSignal): void {
    const observer = new IntersectionObserver((entries) => {
      this.#visible = entries.at(-1)?.isIntersecting ?? false;
      this.#redraw();
    });
    observer.observe(this.#host);
    reopenDialog(this.#root);
    watchEnvironment(() => this.#redraw(), signal);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      this.#visible = false;
      this.#clock.drive(undefined);
      // An element that is only being moved is back in the document by then.
      queueMicrotask(() => this.#host.isConnected || this.#model?.stop());
    });
    this.#redraw();
  }

  #redraw(): void {
    this.#revision += 1;
    this.#drawSoon();
  }

  #drawSoon(): void {
    if (this.#stale) return;
    this.#stale = true;
    queueMicrotask(() => {
      this.#stale = false;
      try {
        this.#draw();
      } catch (error) {
        this.#fail(error);
        throw error;
      }
    });
  }

  #draw(): void {
    const { model } = this;
    if (!model || !this.#host.isConnected) return;
    const { dark, reducedMotion } = environment();
    const { lang, theme } = model.settings;
    const context: Context = {
      model,
      strings: stringsFor(lang),
      dark: theme === "auto" ? dark : theme === "dark",
      isPage: this.#host.hasAttribute("data-page"),
      reducedMotion,
      revision: this.#revision,
      act: (change) => (event) => this.act(() => change(event)),
    };
    const load = (): void => {
      this.#missing = undefined;
      this.views().catch(() => {});
    };
    if (needsViews(model) && !this.#missing) load();
    render(app(context, this.#views ?? { missing: this.#missing, load }), this.#root);
    this.#clock.drive(this.#visible ? model.animated : undefined);
    this.drawn?.(context);

    const [before, move] = [this.#announcedMove, model.current.move];
    this.#announcedMove = move;
    if (before !== undefined && before !== move) this.#emit("hanoi-move", { move });
  }

  #announce(result: Result): void {
    this.#emit("hanoi-result", result);
    if (result.view === "practice" && parent !== window)
      parent.postMessage({ subject: "hanoi.result", ...result }, "*");
  }

  #emit(type: "hanoi-move" | "hanoi-result", detail: unknown): void {
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #fail(error: unknown): void {
    const lang = this.#model?.settings.lang ?? this.#waiting.lang ?? "auto";
    this.#clock.drive(undefined);
    render(failure(error, stringsFor(lang), environment().dark), this.#root);
  }
}
