import { Check } from "lucide";
import { icon, linkButton, notice } from "../../kit/controls";
import { closeDialog, dialog } from "../../kit/dialog";
import { type Html, html, nothing } from "../../kit/ui";
import type { Context } from "../../tower/model";
import type { Learn } from "./state";
import { PARTS, type StepName } from "./steps";

export function contents(context: Context, learn: Learn): Html {
  const words = context.strings.learn;
  const { progress } = learn;
  const step = (name: StepName): Html => {
    const open = (event: Event): void => {
      closeDialog(event);
      learn.open(name);
    };
    const tick = html`<span class="ticked" role="img" aria-label=${words.done}>${icon(Check)}</span>`;
    return html`<li><button type="button" aria-current=${name === learn.lesson.name ? "step" : nothing}
      @click=${context.act(open)}>${words[name].title}${progress.isDone(name) ? tick : nothing}</button></li>`;
  };
  const part = ([name, steps]: [string, object]): Html => html`<section>
    <h3>${words.parts[name as keyof typeof PARTS]}</h3><ol>${(Object.keys(steps) as StepName[]).map(step)}</ol>
  </section>`;
  const clearing = progress.mayRestore
    ? linkButton(context, words.restore, () => progress.restore())
    : linkButton(context, words.clear, () => learn.clearProgress());
  const body = html`<div class="contents">${Object.entries(PARTS).map(part)}</div>
    ${progress.isKept ? nothing : notice(words.notKept, "")}
    <p class="muted">${words.ticks} ${clearing}</p>`;
  return dialog(context, words.contents, body);
}
