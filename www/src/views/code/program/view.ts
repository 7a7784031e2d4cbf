// Any program beside its run: the tree, with the stack and the output at its side.

import { announcerOf } from "../../../kit/announcer";
import { button } from "../../../kit/controls";
import { makingNews } from "../../../kit/making";
import { type Html, html, nothing, still } from "../../../kit/ui";
import { galleryNameOf } from "../../../languages/examples";
import { LONG_LIMITS } from "../../../languages/run";
import { verdict } from "../../../tower/checking/verdict";
import type { Context } from "../../../tower/model";
import { revealing } from "../../../tower/panels";
import { follows } from "../../../trace/transport";
import { exportButtons } from "../../../trace/values/export";
import { framesPanel } from "../../../trace/values/frames";
import type { Inspection } from "../../../trace/values/inspection";
import { outputPanel } from "../../../trace/values/output";
import { valuesPanel } from "../../../trace/values/panel";
import { sentence } from "../../../trace/values/telling";
import type { Code } from "../state";
import { studyButtons } from "../study";
import { programExplanation } from "./report";
import type { ProgramRun } from "./run";

/** What to watch for, if the program is one of the gallery's. */
export function hintOn({ state: code, strings }: Context<Code>): string | undefined {
  const name = galleryNameOf(code.language, code.source);
  return name && strings.program.gallery[name].watch;
}

export function programVerdict(context: Context<Code>, made: ProgramRun): Html {
  const { state: code, strings } = context;
  const { says, cause, ...head } = programExplanation(made, strings);
  const { kind } = made.run.ending;
  const mayGoOn = (kind === "time" || kind === "output") && !made.task.long && !context.figure;
  const goOn = {
    label: strings.code.goOn(LONG_LIMITS.seconds),
    press: revealing(() => code.run(true)),
  };
  const hint = kind === "finished" ? hintOn(context) : undefined;
  return verdict({
    ...head,
    says: [
      [
        ...says,
        code.isKindFound && !hint && kind === "finished" && strings.program.takenFor.program,
      ]
        .filter(Boolean)
        .join(" "),
    ],
    cause: cause ?? hint,
    actions: [
      mayGoOn ? button(context, goOn) : nothing,
      kind === "finished" ? studyButtons(context) : nothing,
    ],
  });
}

export function spoken(context: Context, inspection: Inspection): Html {
  const { player } = inspection;
  return announcerOf(
    player.playing,
    follows(context, player, () => sentence(context, inspection)),
  );
}

/** `beside` takes the place of the stack and the output. */
export function programPanels(
  context: Context<Code>,
  inspection: Inspection,
  beside?: unknown,
): Html {
  const { maker } = context.state;
  const side = (): Html =>
    html`${framesPanel(context, inspection)}${inspection.output ? outputPanel(context, inspection) : nothing}`;
  return html`${still(context, 0, () => makingNews(context, maker))}
    <div class="inspection">
      ${valuesPanel(context, inspection, () => exportButtons(context, maker, inspection, "quiet"))}
      <div class="side">${beside ?? follows(context, inspection.player, side)}</div>
    </div>
    ${spoken(context, inspection)}`;
}
