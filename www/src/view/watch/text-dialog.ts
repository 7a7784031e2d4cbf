// The moves as a judge or a textbook prints them.

import { html, nothing } from "lit/html.js";
import { Download } from "lucide";
import { FORMATS, MOST_LISTED, printed } from "../../model/printed";
import { grouped } from "../../strings/numbers";
import type { Context, Html } from "../context";
import { button, outcome, segments } from "../kit/controls";
import { dialog } from "../kit/dialog";
import { copyButton, download } from "../kit/save";

export function textDialog(context: Context): Html {
  const { model, strings } = context;
  const words = strings.text;
  const { format, puzzle } = model;
  const { listed, preview, isWhole, bytes } = printed(puzzle, format);
  const choice = segments(context, {
    label: words.format,
    hideLabel: true,
    options: FORMATS,
    value: format,
    name: String,
    choose: (chosen) => {
      model.format = chosen;
    },
  });
  const save = (): void =>
    download(`hanoi-${puzzle.disks}.${format === "json" ? "json" : "txt"}`, bytes(), "text/plain");
  const actions = html`<div class="row">
    ${copyButton(context, "text", () => new TextDecoder().decode(bytes()))}
    ${button(context, { label: strings.download, icon: Download, press: save })}
  </div>`;
  const refusal = outcome(
    html`${words.tooLong(grouped(listed), grouped(MOST_LISTED))} <code>${model.command}</code>`,
    "bad",
  );
  const body = html`${choice}
    <p class="muted">${words.formats[format]}</p>
    <div class="copy-scope">
      <textarea class="copyable" readonly rows="9" aria-label=${words.preview} .value=${preview}></textarea>
      ${isWhole ? nothing : html`<p class="muted">${words.onlyStart(grouped(listed))}</p>`}
      ${listed > MOST_LISTED ? refusal : actions}
    </div>`;
  return dialog(context, words.title, body);
}
