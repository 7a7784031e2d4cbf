// The teacher's side of a homework: setting it, and marking a class's files.

import { ArrowLeft } from "lucide";
import { button } from "../../../kit/controls";
import { type Html, html, still } from "../../../kit/ui";
import type { Context } from "../../../tower/model";
import { codingView } from "../coding";
import { studentHtml } from "../names";
import type { Practice } from "../state/practice";
import { markingCard } from "./marking";
import { focusProgramLink } from "./opening";
import { settingCard } from "./setting";

export function teacher(context: Context<Practice>): Html {
  const { marking } = context.state;
  const { opened } = marking;
  const words = context.strings.marking;
  if (!opened)
    return html`<div class="workbench teacher">
      <div class="inputs scrolls">${settingCard(context)}</div><div class="results">${markingCard(context)}</div>
    </div>`;
  const { result, index, coding } = opened;
  const back = (event: Event): void => {
    focusProgramLink(event, result, index);
    marking.close();
  };
  const bar = (): Html => html`<div class="bar">
    ${button(context, { label: words.back, icon: ArrowLeft, press: back })}
    <p>${studentHtml(result)} · ${context.strings.homework.task(index + 1)} · <span class="muted">${words.onlyCopy}</span></p>
  </div>`;
  return html`${still(context, 0, bar)}${codingView(context, coding, context.changed)}`;
}
