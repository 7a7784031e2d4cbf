// The ways back to what the student wrote earlier.

import { History, Trash2, Undo2 } from "lucide";
import { button } from "../../kit/controls";
import { closeDialog, dialog } from "../../kit/dialog";
import { type Html, html, nothing } from "../../kit/ui";
import type { Context } from "../../tower/model";
import { MOST_PROGRAMS, type Program } from "./drafts";
import type { Code } from "./state";

/** Enough to know a program by. */
const SHOWN_CHARACTERS = 4000;

function historyDialog(context: Context, code: Code): Html {
  const { lang, code: words } = context.strings;
  const format = { dateStyle: "medium", timeStyle: "short" } as const;
  const row = ({ text, time }: Program, index: number): Html => {
    const lines = words.lines(text.trimEnd().split("\n").length);
    const about = time ? `${new Date(time).toLocaleString(lang, format)} · ${lines}` : lines;
    const press = (event: Event): void => {
      code.replace(text);
      closeDialog(event);
    };
    return html`<li>
      <span class="muted">${about}</span>
      ${button(context, { label: `${words.open}: ${index + 1}. ${about}`, text: words.open, press })}
      <pre class="scrolls" tabindex="0">${text.slice(0, SHOWN_CHARACTERS)}</pre>
    </li>`;
  };
  const erase = (event: Event): void => {
    code.drafts.eraseBesides(code.source);
    closeDialog(event);
  };
  const kept = code.drafts.isKept ? words.historyAbout(MOST_PROGRAMS) : words.notKept;
  const body = html`<p class="muted">${kept}</p>
    <ol class="history">${code.earlier.map(row)}</ol>
    <div class="row">${button(context, { label: words.erase, icon: Trash2, press: erase })}</div>`;
  return dialog(context, words.history, body);
}

export function historyButtons(context: Context<Code>): unknown {
  const { state: code, strings } = context;
  const [latest] = code.earlier;
  if (!latest) return nothing;
  const browse = (): void => context.openDialog((now) => historyDialog(now, code));
  // It is spelled out when their own code has just gone from sight.
  const text =
    code.given === undefined && code.drafts.isOwn(code.source) ? "" : strings.code.restore;
  return html`<div class="joined">
    ${button(context, { label: strings.code.restore, text, icon: Undo2, press: () => code.replace(latest.text) })}
    ${button(context, { label: strings.code.history, text: "", icon: History, press: browse })}
  </div>`;
}
