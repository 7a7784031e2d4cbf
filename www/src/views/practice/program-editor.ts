import { keyed } from "lit/directives/keyed.js";
import { select } from "../../kit/controls";
import { type Html, html } from "../../kit/ui";
import { RUNNABLE, type Runnable, syntaxOf } from "../../languages";
import type { EditorContent } from "../../languages/editor/element";
import type { Context } from "../../tower/model";

export function languageMenu(
  context: Context,
  value: Runnable,
  choose: (language: Runnable) => void,
): Html {
  const { strings } = context;
  const name = (language: Runnable): string => syntaxOf(language, strings).name;
  return select(context, {
    label: strings.options.code,
    hideLabel: true,
    options: RUNNABLE,
    value,
    name,
    choose,
  });
}

type Shown = Omit<EditorContent, "ui" | "marks"> & { marks: Partial<EditorContent["marks"]> };

/** Another `owner` gets another editor, so that no undo carries a text from one task to the next. */
export function programEditor(context: Context, owner: unknown, shown: Shown): unknown {
  const marks = { waiting: 0, running: 0, failing: 0, noted: 0, ...shown.marks };
  const content: EditorContent = {
    ...shown,
    ui: context,
    marks,
    edited: context.act(shown.edited),
  };
  return keyed(owner, html`<hanoi-editor .content=${content}></hanoi-editor>`);
}
