// What a run, a test or a refusal has to say.

import { html, nothing } from "lit/html.js";
import { type Code, TESTED_SIZES } from "../../model/code/code";
import { ENGINE_BLOCKED, LIMITS } from "../../model/run";
import type { Report } from "../../public/types";
import { MissingScript } from "../../scripts/extras";
import { grouped } from "../../strings/numbers";
import { passes } from "../../strings/report";
import { runExplanation } from "../../strings/run-report";
import { seekButtons, verdict } from "../check/verdict";
import type { Context, Html } from "../full-context";
import { button, notice } from "../kit/controls";
import { callText, sourceOf } from "../watch/calls";

/** The line of an error, or of a call with the wrong arguments. */
export function failingLine({ result }: Code): number {
  const ending = result?.run.ending;
  return (ending && "line" in ending ? ending.line : result?.repairs[0]?.line) ?? 0;
}

function refusal(context: Context, why: NonNullable<Code["refusal"]>): Html {
  const { model, strings } = context;
  const words = strings.code;
  if (why === "fixedSize") return notice(words.fixedSize, "");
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

export function verdictName({ strings }: Context, name: Report["verdict"]): string {
  const { runtime: error, time: timeout } = strings.code.endings;
  return { ...strings.check.verdicts, error, timeout }[name];
}

function tested(context: Context): Html {
  const { model, strings } = context;
  const { code } = model;
  const { failing, trials = [] } = code;
  const words = strings.code;
  const [most, zeroFails] = [TESTED_SIZES.length - 1, trials[0]?.verdict !== "optimal"];
  if (!failing) return verdict({ tone: "good", title: words.allPass(0, most), says: [] });
  const { disks } = failing;
  const show = (): void => {
    model.set({ disks });
    code.run();
  };
  const actions = button(context, { label: words.showRun(disks), press: show });
  if (disks === 0)
    return verdict({
      tone: "good",
      title: words.allPass(1, most),
      says: [words.onlyZero],
      actions,
    });
  const says = [`${verdictName(context, failing.verdict)}.`, zeroFails ? words.zeroToo : ""];
  return verdict({ tone: "bad", title: words.smallest(disks), says: [says.join(" ")], actions });
}

function ran(context: Context, result: NonNullable<Code["result"]>): Html {
  const { model, strings } = context;
  const { run, checked, player } = result;
  const [findings] = checked;
  const words = strings.code;
  const { timeline } = player;
  const { says, cause } = runExplanation(result, model.settings, strings);
  const { frames, site } = timeline.momentAt(timeline.lastStep);
  const maker = findings.illegal && frames.at(-1);
  const notes = [
    maker && words.madeBy(callText(sourceOf(context, timeline), maker), site),
    says[1],
    run.called && words.called(run.called),
    run.traceCut && timeline.greatestDepth === 0 && words.untraced,
    !run.usedDisks && passes(result.verdict) && words.ownSize,
  ];
  const output = html`<details class="printed"><summary class="muted">${words.output}</summary><pre class="scrolls" tabindex="0">${run.output.slice(0, 4000)}${run.output.length > 4000 ? "…" : ""}</pre></details>`;
  const { kind } = run.ending;
  return verdict({
    tone: passes(result.verdict) ? "good" : "bad",
    title: kind === "finished" ? strings.check.verdicts[findings.verdict] : words.endings[kind],
    says: [[says[0], ...notes].filter(Boolean).join(" ")],
    cause:
      cause &&
      [cause, ...result.repairs.map(({ line, call }) => words.repair(line, call))].join(" "),
    actions: [seekButtons(context, findings, player), run.output ? output : nothing],
  });
}

export function runVerdict(context: Context): unknown {
  const { refusal: why, result, trials, busy } = context.model.code;
  if (why) return refusal(context, why);
  if (result) return ran(context, result);
  return trials &&
    !busy &&
    (trials.length === TESTED_SIZES.length || trials.at(-1)?.verdict === "timeout")
    ? tested(context)
    : nothing;
}
