import { html, nothing } from "lit/html.js";
import type { Model } from "../model/model";
import type { HanoiTower } from "../public/types";
import { type Context, type Html, still } from "./context";
import { header } from "./header";
import { handleKey, keepTyping, keysDialog } from "./keys";
import { button, notice } from "./kit/controls";
import { notices } from "./notices";
import { followFullscreen } from "./presenter";
import { textDialog } from "./watch/text-dialog";
import { watchView } from "./watch/watch";

/** What the script of the other views adds to an element. */
export interface Views extends Pick<HanoiTower, "run"> {
  sheet: CSSStyleSheet;
  view(context: Context): Html;
  shareDialog(context: Context): Html;
}

/** That script is on its way, or its file is `missing`. */
interface Awaited {
  missing: string | undefined;
  load(): void;
}

export const needsViews = ({ settings, dialog }: Model): boolean =>
  settings.view !== "watch" || dialog === "share";

function waiting(context: Context, { missing, load }: Awaited): Html {
  const { strings } = context;
  const retry = button(context, { label: strings.retry, press: load });
  return html`<div class="awaited row" role="status">${missing ? [notice(strings.failure.missing(missing), "bad"), retry] : strings.loading}</div>`;
}

function overlay(context: Context, views: Views | Awaited): Html {
  const { dialog, settings } = context.model;
  if (dialog === "keys") return keysDialog(context);
  if (dialog === "text") return textDialog(context);
  if (dialog && "view" in views) return views.shareDialog(context);
  return dialog && "load" in views && settings.view === "watch"
    ? waiting(context, views)
    : notices(context);
}

export function app(context: Context, views: Views | Awaited): Html {
  const { model, strings, dark, act } = context;
  const { view, controls } = model.settings;
  return html`<div
    class="frame ${model.presenting ? "presenting" : ""}"
    @fullscreenchange=${act((event) => followFullscreen(model, event))}
  >
    <div
      class="app"
      part="app"
      tabindex="-1"
      @keypress=${keepTyping}
      @keyup=${keepTyping}
      lang=${strings.lang}
      data-theme=${dark ? "dark" : "light"}
      @keydown=${(event: KeyboardEvent) => handleKey(context, event, event.currentTarget as Element)}
    >
      ${still(context, 0, () => (controls === "full" ? header(context) : nothing))}
      ${still(context, 0, () => overlay(context, views))}
      ${view === "watch" ? watchView(context) : "view" in views ? views.view(context) : waiting(context, views)}
    </div>
  </div>`;
}
