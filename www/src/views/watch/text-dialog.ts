// The moves as a judge or a textbook prints them.

import { outcome, segments } from "../../kit/controls";
import { copyButton } from "../../kit/copy";
import { dialog } from "../../kit/dialog";
import { makeButton, makingNews } from "../../kit/making";
import { type Html, html, nothing } from "../../kit/ui";
import type { Context } from "../../tower/model";
import { commandFor, FORMATS, MOST_LISTED, printed } from "./printed";
import type { Watch } from "./state";

export function textDialog(context: Context, watch: Watch): Html {
  const { model, strings } = context;
  const words = strings.text;
  const { puzzle } = model;
  const { format } = watch;
  const { listed, preview, isWhole, bytes } = printed(puzzle, format);
  const choice = segments(context, {
    label: words.format,
    hideLabel: true,
    options: FORMATS,
    value: format,
    name: String,
    choose: (chosen) => watch.chooseFormat(chosen),
  });
  const file = {
    label: strings.download,
    name: `hanoi-${puzzle.disks}.${format === "json" ? "json" : "txt"}`,
    make: () => new Blob([bytes()], { type: "text/plain" }),
  };
  const actions = html`<div class="row">
    ${copyButton(context, () => new TextDecoder().decode(bytes()))}
    ${makeButton(context, watch.maker, file)}
  </div>`;
  const refusal = outcome(
    html`${words.tooLong(strings.grouped(listed), strings.grouped(MOST_LISTED))} <code>${commandFor(puzzle, format)}</code>`,
    "bad",
  );
  const body = html`${choice}
    <p class="muted">${words.formats[format]}</p>
    <div class="copy-scope">
      <textarea class="copyable" readonly rows="9" aria-label=${words.preview} .value=${preview}></textarea>
      ${isWhole ? nothing : html`<p class="muted">${words.onlyStart(strings.grouped(listed))}</p>`}
      ${listed > MOST_LISTED ? refusal : actions}
    </div>
    ${makingNews(context, watch.maker)}`;
  return dialog(context, words.title, body);
}
