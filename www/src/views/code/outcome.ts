// What a run, a test or a refusal has to say.

import { button, notice } from "../../kit/controls";
import { type Html, html, nothing } from "../../kit/ui";
import { LANGUAGES } from "../../languages";
import { engineTrouble } from "../../languages/engines";
import { LIMITS, LONG_LIMITS } from "../../languages/run";
import { readingChoices, solutionsRow } from "../../tower/checking/choices";
import { passes } from "../../tower/checking/report";
import { seekButtons, verdict } from "../../tower/checking/verdict";
import type { Context } from "../../tower/model";
import { revealing } from "../../tower/panels";
import { codeOnly } from "../../tower/run/repair";
import { repairsOf, runExplanation } from "../../tower/run/report";
import { sourceOf } from "../../tower/style";
import { callText } from "../../trace/source";
import { likelyKind } from "./program/kind";
import { causeText, chainOf } from "./program/report";
import { runawayOf } from "./program/runaway";
import { programVerdict } from "./program/view";
import type { Code, Result } from "./state";
import { studyButtons } from "./study";
import { trialsVerdict } from "./trials";

const SHOWN_CHARACTERS = 4000;

/** The line of an error, or of a call with the wrong arguments. */
export function failingLine({ result, program }: Code): number {
  const failure = program?.run.ending;
  if (failure) return program.runaway?.line ?? ("line" in failure ? failure.line : undefined) ?? 0;
  if (!result || result.overrun) return 0;
  const { ending } = result.run;
  return ("line" in ending ? ending.line : repairsOf(result)[0]?.line) ?? 0;
}

const checkButton = (context: Context): Html =>
  button(context, {
    label: context.strings.code.toCheck,
    press: () => context.model.set({ view: "check" }),
  });

function refusal(context: Context<Code>, why: NonNullable<Code["refusal"]>): Html {
  const { strings } = context;
  const words = strings.code;
  if (why === "tooLong") return notice(words.tooLong(strings.grouped(LIMITS.source)), "bad");
  if (why === "otherLanguage") {
    const actions = checkButton(context);
    return verdict({ tone: "bad", title: words.otherLanguage, says: [words.others], actions });
  }
  return notice(engineTrouble(strings, why), "bad");
}

function goOnButton(context: Context<Code>, { overrun, task, run }: Result): unknown {
  const canGoOn = run.ending.kind === "time" || run.ending.kind === "output";
  if (overrun !== "ourLimit" || !canGoOn || task.long) return nothing;
  const label = context.strings.code.goOn(LONG_LIMITS.seconds);
  return button(context, { label, press: revealing(() => context.state.run(true)) });
}

/** The peg that the tower ends on may be the one that was meant. */
function goalButton(context: Context<Code>, to: number): Html {
  const { model, strings } = context;
  const press = (): Promise<void> => {
    model.set({ from: 0, to });
    return context.state.run();
  };
  const label = strings.code.setGoal(model.names[to] ?? "");
  return button(context, { label, press: revealing(press) });
}

function printed({ strings }: Context<Code>, output: string): unknown {
  if (!output) return nothing;
  const text = output.length > SHOWN_CHARACTERS ? `${output.slice(0, SHOWN_CHARACTERS)}…` : output;
  return html`<details class="printed">
    <summary class="muted">${strings.code.output}</summary>
    <pre class="scrolls" tabindex="0">${text}</pre>
  </details>`;
}

function ran(context: Context<Code>, result: Result): Html {
  const { model, strings } = context;
  const { run, checked, player } = result;
  const [findings] = checked;
  const words = strings.code;
  const { trace } = player;
  const { says, ...head } = runExplanation(result, model.settings, strings);
  const { frames, site } = trace.momentAt(trace.lastStep);
  const maker = result.verdict === "illegal" && frames.at(-1);
  const lines = codeOnly(
    result.task.source,
    LANGUAGES[context.state.language].runner.comment,
  ).split("\n");
  const isTooDeep = run.ending.kind === "depth" && !run.traceCut;
  const runaway = isTooDeep ? runawayOf(trace, { lines }) : undefined;
  const isCutOff = (run.mostDepth ?? 0) > frames.length;
  const told = [
    says[0],
    isTooDeep && isCutOff && words.deeperThanShown(strings.grouped(frames.length)),
    runaway &&
      strings.program.keepsCalling(runaway.line, chainOf(runaway, sourceOf(context, trace))),
    maker && words.madeBy(callText(sourceOf(context, trace), maker), site),
    ...says.slice(1),
    run.traceCut && trace.greatestDepth === 0 && passes(result.verdict) && words.untraced,
    context.state.isUntestable && words.fixedSize,
    context.state.isKindFound &&
      likelyKind(result.task.source, context.state.language) !== "hanoi" &&
      strings.program.takenFor.hanoi,
  ];
  return verdict({
    ...head,
    // What the run shows is worth more than what is likely.
    ...(runaway?.cause && { cause: causeText(runaway.cause, strings) }),
    says: [told.filter(Boolean).join(" ")],
    actions: [
      goOnButton(context, result),
      result.slip?.kind === "refused" && !context.figure ? checkButton(context) : nothing,
      result.verdict === "wrong-peg" && findings.endedOn && findings.from === 0
        ? goalButton(context, findings.endedOn)
        : seekButtons(context, findings, player),
      passes(result.verdict) ? studyButtons(context) : nothing,
      printed(context, run.output),
    ],
    choices: [
      solutionsRow(context, findings, (solution) => context.state.reread({ solution })),
      run.ending.kind === "finished"
        ? readingChoices(context, findings, (reading) => context.state.reread({ reading }))
        : nothing,
    ],
  });
}

export function runVerdict(context: Context<Code>): unknown {
  const { refusal: why, result, program, trials, stopped, isTested } = context.state;
  if (result) return ran(context, result);
  if (program) return programVerdict(context, program);
  if (why) return refusal(context, why);
  if (stopped) return notice(context.strings.code.stopped(stopped.line), "");
  return trials && isTested ? trialsVerdict(context, trials) : nothing;
}
