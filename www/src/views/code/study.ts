// What can be done with a run once there is one: predict it, or see how it grows.

import { ChartLine, MessageCircleQuestion } from "lucide";
import { button } from "../../kit/controls";
import { type Html, html, nothing, still } from "../../kit/ui";
import { boardCanvas, boardOf } from "../../tower/board/board";
import type { Context } from "../../tower/model";
import { revealing } from "../../tower/panels";
import type { TowerPlayer } from "../../tower/player";
import { sourceOf } from "../../tower/style";
import type { Prediction } from "../../trace/prediction";
import { questionCard } from "../../trace/question";
import { callHtml } from "../../trace/source";
import { follows } from "../../trace/transport";
import type { Code } from "./state";

export function studyButtons(context: Context<Code>): unknown {
  const { state: code, strings } = context;
  const { board, result, program } = code;
  if (context.figure || !board || board.trace.greatestDepth === 0) return nothing;
  const source = program?.inspection.source ?? (result && sourceOf(context, result.player.trace));
  const predict = (): void => source && code.predict(source);
  return [
    button(context, {
      label: strings.practice.activities.predict,
      icon: MessageCircleQuestion,
      press: revealing(predict),
    }),
    code.mayGrow
      ? button(context, {
          label: strings.program.growth.title,
          icon: ChartLine,
          press: revealing(() => code.measure()),
        })
      : nothing,
  ];
}

export const question = (context: Context<Code>, prediction: Prediction): unknown =>
  still(context, 0, () =>
    questionCard(
      context,
      prediction,
      revealing(() => context.state.backToRun()),
    ),
  );

/** The stack and the narration would give the answers away, so only the open calls are named. */
export function towerQuestion(
  context: Context<Code>,
  player: TowerPlayer,
  prediction: Prediction,
): Html {
  const calls = (): Html => {
    const open = player.moment.frames.map((frame) =>
      callHtml(sourceOf(context, player.trace), frame),
    );
    return html`<p class="chain"><span class="muted">${context.strings.practice.open}</span>${open}</p>`;
  };
  return html`<div class="inspection">
    <div class="card stage">${follows(context, player, calls)}${boardCanvas(context, boardOf(context, player))}</div>
    <div class="side">${question(context, prediction)}</div>
  </div>`;
}
