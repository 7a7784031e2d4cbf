import { html, nothing, svg } from "lit/html.js";
import { Keyboard, Languages, Minimize, Presentation, Share2 } from "lucide";
import { PANELS, type Panel, VIEWS, type View } from "../model/settings";
import { stringsFor } from "../strings";
import { diskColors } from "./board-scene";
import type { Context, Html } from "./context";
import { button } from "./kit/controls";
import { setPresenting } from "./presenter";

const LOGO = html`<svg class="logo" viewBox="0 0 24 20" aria-hidden="true">${[1, 2, 3].map(
  (disk) =>
    svg`<rect x=${12 - disk * 4} y=${disk * 7 - 7} width=${disk * 8} height="6" rx="2.4" fill=${diskColors(disk, 3).fill}/>`,
)}</svg>`;

export function panelToggles(context: Context): Html {
  const { model, strings } = context;
  const { panels } = model.settings;
  const toggle = (panel: Panel): Html => {
    const next = PANELS.filter((each) => panels.includes(each) !== (each === panel));
    return button(context, {
      label: strings.panels[panel],
      pressed: panels.includes(panel),
      off: next.length === 0,
      press: () => model.set({ panels: next }),
    });
  };
  return html`<div class="segments" role="group" aria-label=${strings.options.panels}>
    ${PANELS.map(toggle)}
  </div>`;
}

export function header(context: Context): Html {
  const { model, strings, act } = context;
  const { presenting, settings } = model;
  const other = stringsFor(strings.lang === "ko" ? "en" : "ko");
  const tab = (view: View): Html => html`<button
    type="button"
    aria-current=${view === settings.view ? "page" : nothing}
    @click=${act(() => model.set({ view }))}
  >${strings.views[view]}</button>`;
  const present = button(context, {
    label: presenting ? strings.stopPresenting : strings.present,
    text: "",
    icon: presenting ? Minimize : Presentation,
    kind: "quiet wide-only",
    press: (event) => {
      const app = (event.target as Element).closest(".app");
      if (app) setPresenting(model, app, !presenting);
    },
  });
  const tools = html`
    <span lang=${other.lang}>${button(context, {
      label: other.languageName,
      icon: Languages,
      kind: "quiet",
      press: () => model.set({ lang: other.lang }),
    })}</span>
    ${button(context, { label: strings.shareTitle, icon: Share2, kind: "quiet terse", press: () => model.openShare() })}
    ${button(context, {
      label: strings.keys.title,
      text: "",
      icon: Keyboard,
      kind: "quiet wide-only",
      press: () => {
        model.dialog = "keys";
      },
    })}`;
  const choosePanels = settings.view === "watch" ? panelToggles(context) : nothing;
  return html`<div class="header" part="header">
    ${presenting ? nothing : html`<div class="brand" role="heading" aria-level="1">${LOGO}${strings.title}</div>`}
    <div class="tabs" role="group" aria-label=${strings.viewsLabel}>${VIEWS.map(tab)}</div>
    <div class="tools">${presenting ? choosePanels : tools}${present}</div>
  </div>`;
}
