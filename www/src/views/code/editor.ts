// The card in which a program is written and run.

import { live } from "lit/directives/live.js";
import { ListChecks, Play, Square } from "lucide";
import { button, notice, select } from "../../kit/controls";
import { range } from "../../kit/numbers";
import { type Html, html, nothing } from "../../kit/ui";
import { RUNNABLE, syntaxOf } from "../../languages";
import type { EditorContent } from "../../languages/editor/element";
import { GALLERY_NAMES, STARTER_NAMES } from "../../languages/language";
import { diskStepper, gameChoice, pegSegments } from "../../tower/choices";
import type { Context } from "../../tower/model";
import { revealing } from "../../tower/panels";
import { sourceOf } from "../../tower/style";
import { activeLines, values } from "../../trace/code";
import { historyButtons } from "./history";
import { failingLine } from "./outcome";
import { KINDS } from "./program/kind";
import type { Code } from "./state";

const MOST_INPUT_ROWS = 4;

function examples(context: Context<Code>): Html {
  const { state: code, strings } = context;
  const options = [
    { name: strings.code.starters, open: () => {} },
    ...STARTER_NAMES.map((name) => ({
      group: strings.title,
      name: strings.code.starterNames[name],
      open: () => code.openExample(({ starters }) => ({ source: starters[name] })),
    })),
    ...GALLERY_NAMES.map((name) => ({
      group: strings.program.otherRecursions,
      name: strings.program.gallery[name].name,
      open: () => code.openExample(({ gallery }) => gallery[name]),
    })),
  ];
  return select(context, {
    label: strings.code.starters,
    hideLabel: true,
    options,
    value: options[0] as (typeof options)[number],
    name: ({ name }) => name,
    group: (option) => ("group" in option ? option.group : undefined),
    choose: ({ open }) => open(),
  });
}

function heading(context: Context<Code>): Html {
  const { state: code, strings } = context;
  return html`<div class="row">
    <div>${select(context, {
      label: strings.options.code,
      hideLabel: true,
      options: RUNNABLE,
      value: code.language,
      name: (language) => syntaxOf(language, strings).name,
      choose: (language) => code.choose(language),
    })}</div>
    ${examples(context)}${historyButtons(context)}
  </div>`;
}

/** A program starts on the first peg, so that is on offer only if another view has made it the goal. */
function goalChoice(context: Context<Code>): Html {
  const { model, strings } = context;
  const { pegs, from, to = pegs - 1 } = model.settings;
  return pegSegments(context, model.names, {
    label: strings.options.to,
    options: range(Math.min(to, 1), pegs - 1),
    value: to,
    choose: (peg) => model.set({ to: peg, ...(peg === from && { from: 0 }) }),
  });
}

function inputBox({ state: code, strings, act }: Context<Code>): Html {
  const { input } = code;
  const rows = Math.min(input.split("\n").length, MOST_INPUT_ROWS);
  const typed = act((event) => code.setInput((event.target as HTMLTextAreaElement).value));
  return html`<label class="labelled input-box"><span class="label">${strings.program.input}</span>
    <textarea rows=${rows} wrap="off" spellcheck="false" autocapitalize="off" .value=${live(input)} @input=${typed}></textarea>
  </label>`;
}

function kindChoice(context: Context<Code>): Html {
  const { state: code, strings } = context;
  return select(context, {
    label: strings.program.runAs,
    hideLabel: true,
    options: KINDS,
    value: code.kind,
    name: (kind) => strings.program.kinds[kind],
    choose: (kind) => code.chooseKind(kind),
  });
}

export function editorCard(context: Context<Code>): Html {
  const { state: code, strings, act } = context;
  const { result, program, board, busy, source: text, language } = code;
  const words = strings.code;
  const source = program?.inspection.source ?? (result && sourceOf(context, result.player.trace));
  const lines =
    board && source ? activeLines(board, source) : { waiting: 0, running: code.stopped?.line ?? 0 };
  const noted = (result ?? program)?.run.remarks?.[0]?.line ?? 0;
  // The waiting line would be the answer to where a return goes on.
  const marks = {
    ...lines,
    ...(board?.pace.until && { waiting: 0 }),
    failing: failingLine(code),
    noted,
  };
  const edited = act((text: string) => code.edit(text));
  const shown: EditorContent = { ui: context, text, language, label: words.editor, marks, edited };
  const start = busy ? { label: words.stop, icon: Square } : { label: words.run, icon: Play };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) act(() => code.run())(event);
  };
  const isHanoi = code.kind === "hanoi";
  const test = {
    label: words.test,
    icon: ListChecks,
    off: busy,
    press: revealing(() => code.test()),
  };
  return html`<div class="card own-code" @keydown=${onKey}>
    ${heading(context)}
    <hanoi-editor .content=${shown}></hanoi-editor>
    ${result && board && source && board.trace.greatestDepth > 0 ? values(board, source) : nothing}
    ${code.drafts.isKept ? nothing : notice(words.notKept, "")}
    <div class="row">
      ${button(context, { ...start, kind: "primary", press: revealing(() => (busy ? code.stop() : code.run())) })}
      ${isHanoi ? button(context, test) : nothing}${kindChoice(context)}
    </div>
    <div class="row terms">${isHanoi ? [diskStepper(context), goalChoice(context), gameChoice(context)] : inputBox(context)}</div>
  </div>`;
}
