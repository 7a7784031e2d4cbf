import styles from "text:./code.css";
import { ListChecks, Play, Square } from "lucide";
import { button, linkButton, notice, segments, select } from "../../kit/controls";
import { range } from "../../kit/numbers";
import { anyText } from "../../kit/readers";
import { setting } from "../../kit/settings";
import { type Html, html, nothing } from "../../kit/ui";
import { LANGUAGES, RUNNABLE, syntaxOf } from "../../languages";
import type { EditorContent } from "../../languages/editor/element";
import { STARTER_NAMES } from "../../languages/language";
import { diskStepper, gameChoice, pegSegments } from "../../tower/choices";
import type { Context } from "../../tower/model";
import { idleStage, revealing, runPanels } from "../../tower/panels";
import { sourceOf } from "../../tower/style";
import { activeLines, values } from "../../trace/code";
import type { View } from "../view";
import { historyButtons } from "./history";
import { failingLine, runVerdict } from "./outcome";
import { Code, type CodeSettings } from "./state";
import { trialsCard } from "./trials";

function heading(context: Context<Code>): Html {
  const { state: code, strings } = context;
  const words = strings.code;
  const { starters } = LANGUAGES[code.language].runner;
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
    ${historyButtons(context)}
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

function editorCard(context: Context<Code>): Html {
  const { state: code, strings, act } = context;
  const { result, busy } = code;
  const words = strings.code;
  const run = result && ([result.player, sourceOf(context, result.player.trace)] as const);
  const lines = run ? activeLines(...run) : { waiting: 0, running: code.stopped?.line ?? 0 };
  const marks = { ...lines, failing: failingLine(code) };
  const edited = act((text: string) => code.edit(text));
  const { source: text, language } = code;
  const shown: EditorContent = { ui: context, text, language, label: words.editor, marks, edited };
  const start = busy ? { label: words.stop, icon: Square } : { label: words.run, icon: Play };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) act(() => code.run())(event);
  };
  return html`<div class="card own-code" @keydown=${onKey}>
    ${heading(context)}
    <hanoi-editor .content=${shown}></hanoi-editor>
    ${run && result.player.trace.greatestDepth > 0 ? values(...run) : nothing}
    ${code.drafts.isKept ? nothing : notice(words.notKept, "")}
    <div class="row">
      ${button(context, { ...start, kind: "primary", press: revealing(() => (busy ? code.stop() : code.run())) })}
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
  const toCheck = linkButton(context, words.toCheck, () => model.set({ view: "check" }));
  const says = html`<p class="action">${given === undefined ? words.invitation : words.linked}</p>
    <p class="muted">${words.others} ${toCheck}</p>`;
  const puzzle = { ...model.puzzle, start: undefined, from: 0 };
  return idleStage(context, puzzle, busy ? words.running : words.title, says);
}

function draw(context: Context<Code>): Html {
  const { result, trials } = context.state;
  return runPanels(context, result?.player, {
    input: () => editorCard(context),
    verdict: () => runVerdict(context),
    idle: () => (trials ? trialsCard(context, trials) : invitation(context)),
  });
}

export const codeView: View<Code, CodeSettings> = {
  settings: { source: { ...setting("", anyText), onlyIn: "code" } },
  styles,
  State: Code,
  draw,
  showsOwnRun: true,
};
