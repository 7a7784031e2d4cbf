// Write and Fix: the task and the program, beside its run on the pegs.

import { Play, RotateCcw, Square } from "lucide";
import type { Difference, Findings } from "#bindings";
import { button, linkButton, notice, undoing } from "../../kit/controls";
import { type Html, html, nothing } from "../../kit/ui";
import { engineTrouble } from "../../languages/engines";
import type { Slip } from "../../languages/language";
import { hasStarted, LIMITS, type Run } from "../../languages/run";
import { explanation } from "../../tower/checking/report";
import { verdict } from "../../tower/checking/verdict";
import type { Context } from "../../tower/model";
import { idleStage, revealing, runPanels } from "../../tower/panels";
import { crashed, type Explanation, notesOn, stoppedAt } from "../../tower/run/report";
import { sourceOf } from "../../tower/style";
import { activeLines } from "../../trace/code";
import { languageMenu, programEditor } from "./program-editor";
import type { Coding } from "./state/coding/coding";
import type { Failure } from "./state/coding/judge";
import { puzzleFor, wantedOutput } from "./state/coding/variant";

/** For these the usual advice is to run the program elsewhere, which earns nothing here. */
const SENT_ELSEWHERE: Slip["kind"][] = ["unsupported", "refused", "missing"];

/** Why a run did not get to its end, if it did not. */
export function endingOf({ strings }: Context, run: Run, slip?: Slip): Explanation | undefined {
  const { ending } = run;
  if (ending.kind === "finished") return undefined;
  const told: Explanation =
    "message" in ending
      ? crashed(slip, ending, strings)
      : {
          tone: "bad",
          title: strings.code.endings[ending.kind],
          says: [stoppedAt(ending.kind, run, LIMITS, strings)],
        };
  const place = ending.line ? `${strings.check.line(ending.line)}: ` : "";
  return { ...told, says: [place + told.says.join(" ")] };
}

function statement({ strings }: Context, { task: { variant, disks, mistake } }: Coding): Html {
  const words = strings.homework;
  const { from, to, rule, names, total, line } = variant;
  const [start = "", goal = "", middle = ""] = [from, to, 1].map((peg) => names[peg]);
  const size = rule === "adjacent" ? 1 : 2;
  const says = [
    (mistake ? words.fix : words.write)(start, goal, disks),
    rule === "adjacent" && words.adjacent(middle),
    line.includes("D") && words.diskNumbers,
    total !== "none" && words.totals[total],
  ];
  return html`<div class="statement">
    <p>${says.filter(Boolean).join(" ")}</p>
    <figure><figcaption class="muted">${words.sample(size)}</figcaption><pre>${wantedOutput(variant, size)}</pre></figure>
  </div>`;
}

function editorCard(context: Context, coding: Coding, judged: () => void): Html {
  const { strings, act } = context;
  const { board, background, result } = coding;
  const { text, language, cleared, isChanged } = coding.sources;
  const words = strings.code;
  const ending = result?.failure?.run.ending;
  const marks = {
    ...(board && activeLines(board, sourceOf(context, board.trace))),
    failing: (ending && "line" in ending && ending.line) || 0,
  };
  const run = (): unknown => coding.isTooLong || coding.run(judged).then(context.changed);
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) act(run)(event);
  };
  const start = background.busy
    ? { label: words.stop, icon: Square, press: () => coding.cancel() }
    : { label: words.run, icon: Play, off: coding.isTooLong, press: revealing(run) };
  const bringBack = cleared === undefined ? undefined : () => coding.bringBack();
  const restart = undoing(context, isChanged ? undefined : bringBack) ?? {
    label: strings.hand.restart,
    icon: RotateCcw,
    off: !isChanged,
    press: () => coding.restart(),
  };
  return html`<div class="card set-code" @keydown=${onKey}>
    ${statement(context, coding)}
    ${programEditor(context, coding, { text, language, label: words.editor, marks, edited: (text) => coding.edit(text) })}
    <div class="row">
      ${button(context, { ...start, kind: "primary" })}
      ${languageMenu(context, language, (chosen) => coding.choose(chosen))}
      ${button(context, { ...restart, kind: "quiet" })}
    </div>
    ${isChanged && bringBack ? html`<p class="earlier">${linkButton(context, strings.homework.toEarlier, bringBack)}</p>` : nothing}
  </div>`;
}

/** If it is the line that has just been quoted, only the rule that it breaks is left to say. */
function illegalMove({ strings }: Context, findings: Findings, { found }: Difference): unknown {
  const { illegal, names } = findings;
  if (!illegal) return false;
  const { quote, fault, from, to } = illegal;
  return quote.text.trim() === found
    ? strings.check.fault(fault, names[from] ?? "", names[to] ?? "")
    : explanation(findings, {}, strings, false).says[0];
}

/** It says what went wrong, and leaves the cause for the student to find. */
function failed(context: Context, coding: Coding, { disks, run, difference }: Failure): Html {
  const { strings } = context;
  const words = strings.homework;
  const { shown } = coding.result ?? {};
  const ended = endingOf(context, run, shown?.slip);
  if (ended) {
    const says = [[hasStarted(run) ? words.withDisks(disks) : [], ended.says].flat().join(" ")];
    const isLacking = SENT_ELSEWHERE.some((kind) => kind === shown?.slip?.kind);
    return verdict({ ...ended, says, ...(isLacking && { cause: words.mustRunHere }) });
  }
  const title = strings.practice.fails(disks);
  if (!difference) return verdict({ tone: "bad", title, says: [words.noMain] });
  const [wanted, found] = [difference.wanted, difference.found].map((line) =>
    line?.replaceAll(" ", "\u00a0"),
  );
  const [findings] = shown?.checked ?? [];
  const notes = [
    run.output.trim() ? words.differs(difference.line, wanted, found) : words.noOutput,
    ...notesOn(run, strings),
    !run.usedDisks && words.noInput,
    run.usedDisks &&
      findings?.verdict === "optimal" &&
      findings.moves > 0 &&
      words.onlyFormat(disks),
    findings && illegalMove(context, findings, difference),
  ];
  return verdict({ tone: "bad", title, says: [notes.filter(Boolean).join(" ")] });
}

function outcome(context: Context, coding: Coding, actions: unknown): unknown {
  const { strings } = context;
  const { result, background, isTooLong, task } = coding;
  if (isTooLong) return notice(strings.code.tooLong(strings.grouped(LIMITS.source)), "bad");
  if (!result)
    return background.trouble ? notice(engineTrouble(strings, background.trouble), "bad") : nothing;
  if (result.failure) return failed(context, coding, result.failure);
  return verdict({ tone: "good", title: strings.practice.works(task.disks), says: [], actions });
}

function invitation(
  context: Context,
  { task: { variant, mistake }, background, result }: Coding,
): Html {
  const { code, homework: words } = context.strings;
  const title = background.busy ? code.running : mistake ? words.fixTitle : words.writeTitle;
  const says = result ? nothing : html`<p class="action">${words.howJudged}</p>`;
  return idleStage(context, puzzleFor(variant, 3), title, says, [...variant.names]);
}

/** `judged` is called when a run has found what the program earns. `onward` goes beside a pass. */
export function codingView(
  context: Context,
  coding: Coding,
  judged: () => void,
  onward: unknown = nothing,
): Html {
  return runPanels(context, coding.board, {
    input: () => editorCard(context, coding, judged),
    verdict: () => outcome(context, coding, onward),
    idle: () => invitation(context, coding),
    kind: "set-program",
  });
}
