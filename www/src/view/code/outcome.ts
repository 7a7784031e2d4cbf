// What a run, a test or a refusal has to say.

import { html, nothing } from "lit/html.js";
import type { Code, Result } from "../../model/code/code";
import { ENGINE_BLOCKED, LIMITS, LONG_LIMITS } from "../../model/run";
import { MissingScript } from "../../scripts/extras";
import { grouped } from "../../strings/numbers";
import { passes } from "../../strings/report";
import { repairsOf, runExplanation } from "../../strings/run-report";
import { readingChoices, solutionsRow } from "../check/choices";
import { seekButtons, verdict } from "../check/verdict";
import type { Context, Html } from "../full-context";
import { button, notice } from "../kit/controls";
import { callText, sourceOf } from "../watch/calls";
import { revealing } from "../watch/run";
import { trialsVerdict } from "./trials";

const SHOWN_CHARACTERS = 4000;

/** The line of an error, or of a call with the wrong arguments. */
export function failingLine({ result }: Code): number {
  if (!result || result.overrun) return 0;
  const { ending } = result.run;
  return ("line" in ending ? ending.line : repairsOf(result)[0]?.line) ?? 0;
}

function refusal(context: Context, why: NonNullable<Code["refusal"]>): Html {
  const { model, strings } = context;
  const words = strings.code;
  if (why === "tooLong") return notice(words.tooLong(grouped(LIMITS.source)), "bad");
  if (why === "compiled") {
    const actions = button(context, {
      label: words.toCheck,
      press: () => model.set({ view: "check" }),
    });
    return verdict({ tone: "bad", title: words.compiled, says: [words.others], actions });
  }
  if (why instanceof MissingScript) return notice(strings.failure.missing(why.message), "bad");
  return notice(
    `${why.name === ENGINE_BLOCKED ? words.blocked : strings.failure.other} (${why.message})`,
    "bad",
  );
}

function goOnButton(context: Context, { overrun, task, run }: Result): unknown {
  const canGoOn = run.ending.kind === "time" || run.ending.kind === "output";
  if (overrun !== "ourLimit" || !canGoOn || task.long) return nothing;
  return button(context, {
    label: context.strings.code.goOn(LONG_LIMITS.seconds),
    press: revealing(() => context.model.code.run(true)),
  });
}

/** The peg that the tower ends on may be the one that was meant. */
function goalButton(context: Context, to: number): Html {
  const { model, strings } = context;
  const press = (): Promise<void> => {
    model.set({ from: 0, to });
    return model.code.run();
  };
  const label = strings.code.setGoal(model.names[to] ?? "");
  return button(context, { label, press: revealing(press) });
}

function printed({ strings }: Context, output: string): unknown {
  if (!output) return nothing;
  const text = output.length > SHOWN_CHARACTERS ? `${output.slice(0, SHOWN_CHARACTERS)}…` : output;
  return html`<details class="printed">
    <summary class="muted">${strings.code.output}</summary>
    <pre class="scrolls" tabindex="0">${text}</pre>
  </details>`;
}

function ran(context: Context, result: Result): Html {
  const { model, strings } = context;
  const { run, checked, player } = result;
  const [findings] = checked;
  const words = strings.code;
  const { timeline } = player;
  const { tone, title, says, cause } = runExplanation(result, model.settings, strings);
  const { frames, site } = timeline.momentAt(timeline.lastStep);
  const maker = result.verdict === "illegal" && frames.at(-1);
  const told = [
    says[0],
    maker && words.madeBy(callText(sourceOf(context, timeline), maker), site),
    ...says.slice(1),
    run.traceCut && timeline.greatestDepth === 0 && passes(result.verdict) && words.untraced,
    model.code.isUntestable && words.fixedSize,
  ];
  return verdict({
    tone,
    title,
    says: [told.filter(Boolean).join(" ")],
    cause,
    actions: [
      goOnButton(context, result),
      result.verdict === "wrong-peg" && findings.endedOn && findings.from === 0
        ? goalButton(context, findings.endedOn)
        : seekButtons(context, findings, player),
      printed(context, run.output),
    ],
    choices: [
      solutionsRow(context, findings, (solution) => model.code.reread({ solution })),
      run.ending.kind === "finished"
        ? readingChoices(context, findings, (reading) => model.code.reread({ reading }))
        : nothing,
    ],
  });
}

export function runVerdict(context: Context): unknown {
  const { refusal: why, result, trials, stopped, isTested } = context.model.code;
  if (result) return ran(context, result);
  if (why) return refusal(context, why);
  if (stopped) return notice(context.strings.code.stopped(stopped.line), "");
  return trials && isTested ? trialsVerdict(context, trials) : nothing;
}
