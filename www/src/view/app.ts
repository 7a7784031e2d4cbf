import { html, nothing } from "lit/html.js";
import type { Dialog } from "../model/model";
import type { View } from "../model/settings";
import { checkView } from "./check/check";
import { type Context, type Html, still } from "./context";
import { header } from "./header";
import { handleKey, keepTyping, keysDialog } from "./keys";
import { learnView } from "./learn/learn";
import { notices } from "./notices";
import { followFullscreen } from "./presenter";
import { shareDialog } from "./share/share";
import { timingView } from "./timing/timing";
import { textDialog } from "./watch/text-dialog";
import { watchView } from "./watch/watch";

const VIEWS: Record<View, (context: Context) => Html> = {
  watch: watchView,
  learn: learnView,
  check: checkView,
  timing: timingView,
};

const DIALOGS: Record<Dialog, (context: Context) => Html> = {
  keys: keysDialog,
  text: textDialog,
  share: shareDialog,
};

export function app(context: Context): Html {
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
      ${still(context, 0, () => (model.dialog ? DIALOGS[model.dialog](context) : notices(context)))}
      ${VIEWS[view](context)}
    </div>
  </div>`;
}
