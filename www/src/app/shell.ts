import { render } from "lit/html.js";
import { Clock } from "../kit/clock";
import { reopenDialog } from "../kit/dialog";
import type { Texts } from "../kit/settings";
import { Store, watchStorage } from "../kit/storage";
import type { Html } from "../kit/ui";
import { stringsFor } from "../locales";
import type { Context, Result } from "../tower/model";
import { ready } from "../wasm/load";
import { environment, isOnDark, watchEnvironment } from "./environment";
import { failure } from "./failure";
import { Fitter } from "./fit";
import { frame } from "./frame";
import { linkTo } from "./link";
import { ElementModel } from "./model";
import { platformsAround } from "./platforms";
import { placeOf } from "./settings";
import { styleSheet } from "./styles";

let elements = 0;

/** All the frames of a tab share its storage. A page that is in none gives nothing. */
function framePath(inner: Window): string {
  const { parent } = inner;
  if (parent === inner) return "";
  const siblings = Array.from({ length: parent.length }, (_, index) => parent[index]);
  return `${framePath(parent)}${siblings.indexOf(inner)}:`;
}

/** The preview in Share shows what a stranger would see. */
const isPreview = (host: HTMLElement): boolean => host.matches(".preview > [inert]");

/** A reload knows an element by its id or its turn. */
function storeFor(host: HTMLElement): Store {
  if (isPreview(host)) return new Store();
  // A host page is told by its path, and its scripts may have taken the name `parent`.
  const frames = host.hasAttribute("data-page") ? framePath(window) : "";
  return new Store(`${frames}${location.pathname}#${host.id || elements++}`);
}

/** Joins one element to its model: attributes in, frames and events out. */
export class Shell {
  readonly ready: Promise<void>;
  /** Called after each drawing. */
  drawn: ((context: Context<ElementModel>) => void) | undefined;
  readonly #host: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #clock = new Clock(() => this.#drawSoon());
  #model: ElementModel | undefined;
  #waiting: Texts = {};
  #dialog: ((context: Context) => Html) | undefined;
  #presenting = false;
  #stale = false;
  #revision = 0;
  #visible = false;
  #announcedMove: bigint | undefined;
  #place: string | undefined;
  #isOnDark = false;
  readonly #fitter = new Fitter();

  constructor(host: HTMLElement) {
    this.#host = host;
    this.#root = host.attachShadow({ mode: "open" });
    this.#root.adoptedStyleSheets = [styleSheet()];
    // The host changed its colours: see .figure in figure.css.
    this.#root.addEventListener("transitionend", ({ target }) => {
      if ((target as Element).matches(".frame")) this.#redraw();
    });
    this.ready = ready.then(() => {
      this.#model = new ElementModel(
        () => this.#redraw(),
        // A listener may change the element, which must first finish the change that it is in.
        (result) => queueMicrotask(() => this.#announce(result)),
        storeFor(host),
        isPreview(host) ? undefined : platformsAround(host),
      );
      this.#draw();
      return this.#model.opened;
    });
    this.ready.catch((error) => this.#fail(error));
  }

  /** Up to date with every attribute set so far; `undefined` until the wasm is ready. */
  get model(): ElementModel | undefined {
    const model = this.#model;
    const texts = this.#waiting;
    if (model && Object.keys(texts).length > 0) {
      this.#waiting = {};
      this.#apply(model, texts);
    }
    return model;
  }

  /** A new puzzle or loop starts at rest, but `autoplay` still stands. */
  #apply(model: ElementModel, texts: Texts): void {
    const { player, settings, fields } = model;
    const wasRefused = fields.problems.size > 0;
    model.apply(texts);
    // A seek is to the screen as the passing of time is: only what follows the run is drawn again.
    const isSeek = Object.keys(texts).every((name) => name === "move" || name === "step");
    if (!isSeek || wasRefused || fields.problems.size > 0) this.#revision += 1;
    if (placeOf(model.settings) !== placeOf(settings)) this.#dialog = undefined;
    const isRenewed = model.player !== player || "autoplay" in texts || "loop" in texts;
    const starts = isRenewed && model.settings.autoplay && model.showsSolution;
    if (starts && !environment().reducedMotion) model.player.play();
  }

  /** Attributes set together apply together, so `move` may come before the `disks` it needs. */
  receive(texts: Texts): void {
    Object.assign(this.#waiting, texts);
    this.#drawSoon();
  }

  /** Changes the model now, or as soon as there is one. */
  act(change: (model: ElementModel) => void): void {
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

  connect(signal: AbortSignal): void {
    const observer = new IntersectionObserver((entries) => {
      this.#visible = entries.at(-1)?.isIntersecting ?? false;
      this.#redraw();
    });
    observer.observe(this.#host);
    // Not at once: a change of size inside an observer's call is an error on the host's page.
    const resizes = new ResizeObserver(() => {
      if (this.#model?.settings.figure) requestAnimationFrame(() => this.#redraw());
    });
    resizes.observe(this.#host);
    reopenDialog(this.#root);
    watchEnvironment(() => this.#redraw(), signal);
    watchStorage(() => this.#model?.refresh(), signal);
    this.#model?.refresh();
    signal.addEventListener("abort", () => {
      observer.disconnect();
      resizes.disconnect();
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
    if (this.#visible) model.shown.seen?.(!environment().reducedMotion);
    const context = this.#context(model);
    const hadFocus = this.#root.activeElement !== null;
    render(frame(context, this.#dialog), this.#root);
    const app = this.#root.querySelector<HTMLElement>(".app");
    const place = placeOf(model.settings);
    // Another screen starts at its top.
    if (app && place !== (this.#place ?? place)) app.scrollTop = 0;
    // The control that had the focus may have gone, and the keys must not go with it.
    if (hadFocus && !this.#root.activeElement) app?.focus({ preventScroll: true });
    this.#place = place;
    const isLaidOut = app && this.#fitter.follow(app, context, model.shownPlayer?.beat);
    if (isLaidOut && context.figure) this.#followHost();
    if (model.fields.review()) this.#redraw();
    this.#clock.drive(this.#visible ? (model.shown.motion ?? model.shown.board) : undefined);
    this.drawn?.(context);

    const [before, move] = [this.#announcedMove, model.current.move];
    this.#announcedMove = move;
    if (before !== undefined && before !== move) this.#emit("hanoi-move", { move });
  }

  #followHost(): void {
    const frame = this.#root.querySelector(".frame");
    if (!frame || this.#isOnDark === isOnDark(frame)) return;
    this.#isOnDark = !this.#isOnDark;
    this.#redraw();
  }

  #context(model: ElementModel): Context<ElementModel> {
    const { dark, reducedMotion } = environment();
    const { theme, figure } = model.settings;
    const isPage = this.#host.hasAttribute("data-page");
    // A frame cannot see the page around it, and most pages are light whatever the system is.
    const isAmidDark = !figure ? dark : isPage ? dark && parent === window : this.#isOnDark;
    const showDialog = (draw?: (context: Context) => Html): void => {
      this.#dialog = draw;
    };
    return {
      model,
      state: model,
      strings: model.strings,
      fields: model.fields,
      dark: theme === "auto" ? isAmidDark : theme === "dark",
      reducedMotion,
      figure,
      presenting: this.#presenting,
      revision: this.#revision,
      act: (change) => (event) => this.act(() => change(event)),
      changed: model.changed,
      present: (isOn) => this.#present(isOn),
      openDialog: showDialog,
      closeDialog: () => showDialog(),
      linkTo: (texts) => linkTo(isPage, texts),
    };
  }

  /** Where full screen is denied, as in most iframes, the style sheet fills the window instead. */
  #present(isOn: boolean): void {
    const frame = this.#root.querySelector(".frame");
    this.#presenting = isOn;
    if (isOn) frame?.requestFullscreen?.().catch(() => {});
    else if (frame?.matches(":fullscreen")) document.exitFullscreen();
    // The button that was pressed is about to go, and the keys must not go with it.
    this.#root.querySelector<HTMLElement>(".app")?.focus({ preventScroll: true });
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
