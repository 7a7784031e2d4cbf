import { html, nothing } from "lit/html.js";
import { ListChecks, Play, Square, Undo2 } from "lucide";
import { positionAt } from "#bindings";
import { button, notice, segments, select } from "../../kit/controls";
import { range } from "../../kit/numbers";
import type { Html } from "../../kit/ui";
import { still } from "../../kit/ui";
import { LANGUAGES, RUNNABLE, syntaxOf } from "../../languages";
import type { EditorContent } from "../../languages/editor/element";
import { STARTER_NAMES } from "../../languages/language";
import { boardCanvas } from "../../tower/board/board";
import { diskStepper, gameChoice } from "../../tower/choices";
import type { Context } from "../../tower/model";
import { revealing, runPanels } from "../../tower/panels";
import { sourceOf } from "../../tower/style";
import { activeLines, values } from "../../trace/code";
import { follows } from "../../trace/follows";
import { failingLine, runVerdict } from "./outcome";
import type { Code } from "./state";
import { trialsCard } from "./trials";

function heading(context: Context<Code>): Html {
  const { state: code, strings } = context;
  const words = strings.code;
  const { starters } = LANGUAGES[code.language].runner;
  const { replaced } = code.drafts.of(code.language);
  const own = code.given === undefined ? replaced : code.drafts.of(code.language).text;
  return html`<div class="row">
    ${segments(context, {
      label: strings.options.code,
      hideLabel: true,
      options: RUNNABLE,
      value: code.language,
      name: (language) => syntaxOf(language, strings).name,
      choose: (language) => code.choose(language),
    })}
    ${select<"" | (typeof STARTER_NAMES)[number]>(context, {
      label: words.starters,
      hideLabel: true,
      options: ["", ...STARTER_NAMES] as const,
      value: "",
      name: (starter) => (starter ? words.starterNames[starter] : words.starters),
      choose: (starter) => starter && code.replace(starters[starter]),
    })}
    ${own ? button(context, { label: words.restore, text: "", icon: Undo2, press: () => code.replace(own) }) : nothing}
  </div>`;
}

/** A program starts on the first peg, so that is on offer only if another view has made it the goal. */
function goalChoice(context: Context<Code>): Html {
  const { model, strings } = context;
  const { pegs, from, to = pegs - 1 } = model.settings;
  return segments(context, {
    label: strings.options.to,
    options: range(Math.min(to, 1), pegs - 1),
    value: to,
    name: (peg) => model.names[peg] ?? "",
    choose: (peg) => model.set({ to: peg, ...(peg === from && { from: 0 }) }),
  });
}

function editorCard(context: Context<Code>): Html {
  const { state: code, strings, act } = context;
  const { result, busy } = code;
  const words = strings.code;
  const run = result && ([result.player, sourceOf(context, result.player.trace)] as const);
  const shown: EditorContent = {
    ui: context,
    text: code.source,
    language: code.language,
    label: words.editor,
    marks: {
      waiting: 0,
      running: code.stopped?.line ?? 0,
      ...(run && activeLines(...run)),
      failing: failingLine(code),
    },
    edited: act((text: string) => code.edit(text)),
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) act(() => code.run())(event);
  };
  return html`<div class="card own-code" @keydown=${onKey}>
    ${heading(context)}
    <hanoi-editor .content=${shown}></hanoi-editor>
    ${run && result.player.trace.greatestDepth > 0 ? values(...run) : nothing}
    ${code.drafts.isKept ? nothing : notice(words.notKept, "")}
    <div class="row">
      ${button(context, { label: busy ? words.stop : words.run, icon: busy ? Square : Play, kind: "primary", press: revealing(() => (busy ? code.stop() : code.run())) })}
      ${button(context, { label: words.test, icon: ListChecks, off: busy, press: revealing(() => code.test()) })}
      ${diskStepper(context)}
    </div>
    <div class="row terms">${gameChoice(context)}${goalChoice(context)}</div>
  </div>`;
}

function invitation(context: Context<Code>): Html {
  const { model, strings } = context;
  const { busy, given } = context.state;
  const words = strings.code;
  const position = positionAt({ ...model.puzzle, start: undefined, from: 0 }, 0);
  return html`<div class="card stage">
    <div class="narration">
      <h2 class="purpose">${busy ? words.running : words.title}</h2>
      <p class="action">${given === undefined ? words.invitation : words.linked}</p>
      <p class="muted">${words.others} <button type="button" class="link" @click=${context.act(() => model.set({ view: "check" }))}>${words.toCheck}</button></p>
    </div>
    ${boardCanvas(context, { position, names: model.names })}
  </div>`;
}

export function codeView(context: Context<Code>): Html {
  const { result, trials } = context.state;
  const editor = (): Html => editorCard(context);
  return runPanels(context, result?.player, {
    input: result ? follows(context, result.player, editor) : still(context, 0, editor),
    verdict: still(context, 0, () => runVerdict(context)),
    idle: () => (trials ? trialsCard(context, trials) : invitation(context)),
  });
}
