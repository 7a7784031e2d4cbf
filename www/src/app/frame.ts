import { notices } from "../kit/notices";
import { swallowSecondTap } from "../kit/taps";
import { type Html, html, nothing, still } from "../kit/ui";
import type { Context } from "../tower/model";
import { header } from "./header";
import { handleKey, keepTyping } from "./keys";
import type { ElementModel } from "./model";

/** Everything that an element shows. */
export function frame(context: Context<ElementModel>, dialog?: (context: Context) => Html): Html {
  const { model, strings, dark, presenting, act } = context;
  const { view, controls } = model.settings;
  const onFullscreen = ({ currentTarget }: Event): void => {
    if (presenting && !(currentTarget as Element).matches(":fullscreen")) context.present(false);
  };
  return html`<div class="frame ${presenting ? "presenting" : ""}" @fullscreenchange=${act(onFullscreen)}>
    <div
      class="app"
      part="app"
      tabindex="-1"
      @click=${swallowSecondTap}
      @keypress=${keepTyping}
      @keyup=${keepTyping}
      lang=${strings.lang}
      data-theme=${dark ? "dark" : "light"}
      @keydown=${(event: KeyboardEvent) => handleKey(context, event, event.currentTarget as Element)}
    >
      ${still(context, 0, () => (controls === "full" ? header(context) : nothing))}
      ${still(context, 0, () => (dialog ?? notices)(context))}
      ${context.state.draw(view, context)}
    </div>
  </div>`;
}
