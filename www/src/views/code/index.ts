import styles from "text:./code.css";
import { linkButton } from "../../kit/controls";
import { anyText } from "../../kit/readers";
import { setting } from "../../kit/settings";
import { type Html, html, nothing, still } from "../../kit/ui";
import { hasStarted } from "../../languages/run";
import type { Context } from "../../tower/model";
import { idleStage, runBar, runPanels, workbench } from "../../tower/panels";
import { excerptAt } from "../../trace/code";
import { recordedSource } from "../../trace/source";
import { follows } from "../../trace/transport";
import type { View } from "../view";
import { editorCard } from "./editor";
import { figure } from "./figure";
import { growthCard } from "./growth/card";
import { failingLine, runVerdict } from "./outcome";
import { hintOn, programPanels } from "./program/view";
import { Code, type CodeSettings } from "./state";
import { question, towerQuestion } from "./study";
import { trialsCard } from "./trials";

function invitation(context: Context<Code>): Html {
  const { model, strings } = context;
  const { busy, given, kind, board } = context.state;
  const words = strings.code;
  const isHanoi = kind === "hanoi";
  const own = isHanoi ? words.invitation : (hintOn(context) ?? strings.program.invitation);
  const toCheck = linkButton(context, words.toCheck, () => model.set({ view: "check" }));
  const says = html`<p class="action">${given === undefined || board ? own : words.linked}</p>`;
  const title = busy ? words.running : isHanoi ? words.title : strings.program.title;
  if (!isHanoi)
    return html`<div class="card awaiting"><div class="narration"><h2 class="purpose">${title}</h2>${says}</div></div>`;
  const puzzle = { ...model.puzzle, start: undefined, from: 0 };
  return idleStage(
    context,
    puzzle,
    title,
    html`${says}<p class="muted">${words.others} ${toCheck}</p>`,
  );
}

/** The line that could not be compiled, where the editor is out of sight. */
function rejected(code: Code, source: string): unknown {
  const running = failingLine(code);
  const excerpt = excerptAt({ running }, recordedSource(source));
  return running ? html`<div class="card rejected">${excerpt}</div>` : nothing;
}

function draw(context: Context<Code>): Html {
  const { result, program, trials, prediction, measurement, board, isFigure, kind } = context.state;
  if (isFigure) return figure(context);
  const input = (): Html => editorCard(context);
  const editor = board ? follows(context, board, input) : still(context, 0, input);
  const verdict = (): unknown => runVerdict(context);
  const beside = (outcome: () => unknown, results: unknown, bar: unknown = nothing): Html =>
    workbench(
      editor,
      still(context, 0, outcome),
      results,
      bar,
      kind === "hanoi" ? "" : "any-program",
    );
  if (measurement)
    return beside(
      () => nothing,
      still(context, 0, () => growthCard(context, measurement)),
    );
  if (program && prediction)
    return beside(
      () => nothing,
      programPanels(context, program.inspection, question(context, prediction)),
    );
  if (result && prediction)
    return beside(() => nothing, towerQuestion(context, result.player, prediction));
  const made = result ?? program;
  if (made && !hasStarted(made.run))
    return beside(verdict, [rejected(context.state, made.task.source), invitation(context)]);
  if (program)
    return beside(
      verdict,
      programPanels(context, program.inspection),
      runBar(context, program.inspection.player),
    );
  if (kind !== "hanoi") return beside(verdict, invitation(context));
  return runPanels(context, result?.player, {
    input,
    verdict,
    idle: () => (trials ? trialsCard(context, trials) : invitation(context)),
  });
}

export const codeView: View<Code, CodeSettings> = {
  settings: {
    source: { ...setting("", anyText), onlyIn: "code" },
    input: { ...setting("", anyText), onlyIn: "code" },
  },
  styles,
  State: Code,
  draw,
  showsOwnRun: true,
};
