import styles from "text:./check.css";
import { linkButton, outcome } from "../../kit/controls";
import { troubleText } from "../../kit/trouble";
import { type Html, html, nothing, still } from "../../kit/ui";
import { boardCanvas, boardOf } from "../../tower/board/board";
import { speedChoice } from "../../tower/choices";
import { playedGraph } from "../../tower/graph/graph";
import type { Context } from "../../tower/model";
import { announcer } from "../../tower/narration";
import { idleStage } from "../../tower/panels";
import { classic } from "../../tower/puzzle";
import { follows, transportBar } from "../../trace/transport";
import type { View } from "../view";
import { expected } from "./expected";
import { outputCard } from "./output";
import { readingCard } from "./reading";
import { Check, type Outcome } from "./state";
import { verdictCard } from "./verdict";

function replay(context: Context<Check>, result: Outcome): Html {
  const { player } = result;
  const comparison = follows(context, player, () => expected(context, result));
  return html`<div class="card stage">${comparison}${boardCanvas(context, boardOf(context, player))}</div>
    ${context.model.settings.panels.includes("graph") ? playedGraph(context, player) : nothing}
    ${announcer(context, player)}`;
}

function invitation(context: Context<Check>, { busy, result }: Check): Html {
  const words = context.strings.check;
  const title = result ? "" : busy ? words.checking : words.title;
  return idleStage(context, classic(3), title, html`<p class="action">${words.invitation}</p>`);
}

function draw(context: Context<Check>): Html {
  const { state: check, strings } = context;
  const { result, failure } = check;
  const played = result?.findings.moves ? result : undefined;
  const again = linkButton(context, strings.tryAgain, () => check.check());
  const verdict = (): unknown => (result ? verdictCard(context, result) : nothing);
  return html`<div class="workbench">
    <div class="inputs">${still(context, 0, () => [outputCard(context), readingCard(context)])}</div>
    <div class="results">
      ${outcome(failure && html`${troubleText(strings, failure)} ${check.file ? again : nothing}`, "bad")}
      <div class="outcome" role="status">${still(context, 0, verdict)}</div>
      ${played ? replay(context, played) : invitation(context, check)}
    </div>
  </div>
  ${played ? transportBar(context, played.player, () => speedChoice(context, played.player)) : nothing}`;
}

export const checkView: View<Check, unknown> = {
  settings: {},
  styles,
  State: Check,
  draw,
  showsOwnRun: true,
};
