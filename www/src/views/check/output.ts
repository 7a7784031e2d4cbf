import { live } from "lit/directives/live.js";
import { Eraser, FileText, FlaskConical } from "lucide";
import { button, icon, undoing } from "../../kit/controls";
import { fileButton } from "../../kit/files";
import { onText } from "../../kit/typing";
import { type Html, html, nothing } from "../../kit/ui";
import { MOST_EDITED } from "../../tower/checking/check";
import type { Context } from "../../tower/model";
import type { Check } from "./state";

/** What a program prints when the last two arguments of its second call are swapped. */
const EXAMPLE = "7\n1 3\n1 2\n3 1\n1 3\n2 3\n2 1\n3 2\n";

/** Selects a line of the text field and scrolls to it. */
export function showLine(event: Event, line: number): void {
  const field = (event.target as Element).closest(".workbench")?.querySelector("textarea");
  if (!field) return;
  const lines = field.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  field.focus();
  field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  field.scrollTop = (field.scrollHeight * (line - 1)) / lines.length - field.clientHeight / 2;
}

export function outputCard(context: Context<Check>): Html {
  const { state: check, strings, act } = context;
  const { file, text } = check;
  const words = strings.check;
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= MOST_EDITED) return;
    // A text field with a million lines would freeze the page.
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    check.replace(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  };
  const body = file
    ? html`<p class="attached">${icon(FileText)}<b>${file.name ?? words.pasted}</b>${strings.figure(file.content.size / 2 ** 20)} MB</p>`
    : html`<textarea
        aria-label=${words.output}
        spellcheck="false"
        autocapitalize="off"
        wrap="off"
        placeholder=${words.placeholder}
        .value=${live(text)}
        @paste=${act(onPaste)}
        @input=${act(onText(check))}
      ></textarea>`;
  const empty = !file && text === "";
  const clear = { label: words.clear, icon: Eraser, press: () => check.clear() };
  const undo = undoing(context, check.undo);
  const example = { label: words.example, icon: FlaskConical, press: () => check.replace(EXAMPLE) };
  // Undo takes the place of Clear, so a double tap loses nothing.
  const actions = empty ? [undo, example].filter(Boolean) : [clear, undo];
  return html`<div class="card padded output">
    <h2>${words.output}</h2>${body}
    ${check.isUnkept ? html`<p class="muted">${words.notKept}</p>` : nothing}
    <div class="row">
      ${fileButton(context, strings.openFile, check.take)}
      ${actions.map((action) => action && button(context, action))}
    </div>
  </div>`;
}
