import { html, nothing } from "lit/html.js";
import { CircleAlert, X } from "lucide";
import type { Problem } from "../model/fields";
import { shortened } from "../strings/numbers";
import type { Context, Html } from "./context";
import { button, icon } from "./kit/controls";

function problemText({ strings }: Context, name: string, { text, expected }: Problem): string {
  if (name === "v") return strings.newerLink;
  return strings.problem(name, shortened(text), expected);
}

/** Every value that was refused, and what would do instead. */
export function notices(context: Context): Html {
  const { model, strings } = context;
  const { fields } = model;
  const lines = [...fields.problems].map(
    ([name, problem]) => html`<p>${problemText(context, name, problem)}</p>`,
  );
  const press = (): void => fields.forgetAll();
  const dismiss = button(context, {
    label: strings.dismiss,
    text: "",
    icon: X,
    kind: "quiet",
    press,
  });
  const notice = html`<div class="notice bad">${icon(CircleAlert)}<div>${lines}</div>${dismiss}</div>`;
  return html`<div class="notices" role="alert">${lines.length > 0 ? notice : nothing}</div>`;
}
