import { CircleAlert, X } from "lucide";
import { shortened } from "../locales/quote";
import { button, icon } from "./controls";
import type { Problem } from "./fields";
import { type Html, html, nothing, type Ui } from "./ui";

function problemText({ strings, fields }: Ui, name: string, { text, expected }: Problem): string {
  if (name === "v") return strings.newerLink;
  if (!expected) return strings.cutWork;
  const label = fields.drafts.get(name)?.label;
  return strings.problem(label ? strings.theField(label) : name, shortened(text), expected);
}

/** Every value that was refused, and what would do instead. */
export function notices(ui: Ui): Html {
  const { fields, strings } = ui;
  const lines = [
    ...[...fields.problems].map(([name, problem]) => problemText(ui, name, problem)),
    ...[...fields.files.values()].map((why) => why(strings)),
  ].map((text) => html`<p>${text}</p>`);
  const press = (): void => fields.forgetAll();
  const dismiss = button(ui, {
    label: strings.dismiss,
    text: "",
    icon: X,
    kind: "quiet",
    press,
  });
  const notice = html`<div class="notice bad">${icon(CircleAlert)}<div>${lines}</div>${dismiss}</div>`;
  return html`<div class="notices" role="alert">${lines.length > 0 ? notice : nothing}</div>`;
}
