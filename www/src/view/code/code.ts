import { html, nothing } from "lit/html.js";
import { ListChecks, Play, Square, Undo2 } from "lucide";
import { positionAt } from "#bindings";
import { LANGUAGES, STARTER_NAMES, STARTERS } from "../../model/code/starters";
import { range } from "../../model/numbers";
import { boardCanvas } from "../board";
import { type Context, type Html, still } from "../full-context";
import { button, notice, segments, select } from "../kit/controls";
import { activeLines, values } from "../watch/code";
import { diskStepper, gameChoice } from "../watch/options";
import { revealing, runPanels } from "../watch/run";
import { follows } from "../watch/watch";
import type { Shown } from "./editor";
import { failingLine, runVerdict } from "./outcome";
import { trialsCard } from "./trials";

function heading(context: Context): Html {
  const { model, strings } = context;
  const { code } = model;
  const words = strings.code;
  const { replaced } = code.drafts.of(code.language);
  const own = code.given === undefined ? replaced : code.drafts.of(code.language).text;
  return html`<div class="row">
    ${segments(context, {
      label: strings.options.code,
      hideLabel: true,
      options: LANGUAGES,
      value: code.language,
      name: (language) => strings.codeLanguages[language],
      choose: (language) => code.choose(language),
    })}
    ${select<"" | (typeof STARTER_NAMES)[number]>(context, {
      label: words.starters,
      hideLabel: true,
      options: ["", ...STARTER_NAMES] as const,
      value: "",
      name: (starter) => (starter ? words.starterNames[starter] : words.starters),
      choose: (starter) => starter && code.replace(STARTERS[code.language][starter]),
    })}
    ${own ? button(context, { label: words.restore, text: "", icon: Undo2, press: () => code.replace(own) }) : nothing}
  </div>`;
}

/** A program starts on the first peg, so that is on offer only if another view has made it the goal. */
function goalChoice(context: Context): Html {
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

function editorCard(context: Context): Html {
  const { model, strings, act } = context;
  const { code } = model;
  const { result, busy } = code;
  const words = strings.code;
  const shown: Shown = {
    text: code.source,
    language: code.language,
    label: words.editor,
    marks: {
      waiting: 0,
      running: code.stopped?.line ?? 0,
      ...(result && activeLines(context, result.player)),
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
    ${result?.player.timeline.greatestDepth ? values(context, result.player) : nothing}
    ${code.drafts.isKept ? nothing : notice(words.notKept, "")}
    <div class="row">
      ${button(context, { label: busy ? words.stop : words.run, icon: busy ? Square : Play, kind: "primary", press: revealing(() => (busy ? code.stop() : code.run())) })}
      ${button(context, { label: words.test, icon: ListChecks, off: busy, press: revealing(() => code.test()) })}
      ${diskStepper(context)}
    </div>
    <div class="row terms">${gameChoice(context)}${goalChoice(context)}</div>
  </div>`;
}

function invitation(context: Context): Html {
  const { model, strings } = context;
  const { busy, given } = model.code;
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

export function codeView(context: Context): Html {
  const { result, trials } = context.model.code;
  const editor = (): Html => editorCard(context);
  return runPanels(context, result?.player, {
    input: result ? follows(context, result.player, editor) : still(context, 0, editor),
    verdict: still(context, 0, () => runVerdict(context)),
    idle: () => (trials ? trialsCard(context, trials) : invitation(context)),
  });
}
