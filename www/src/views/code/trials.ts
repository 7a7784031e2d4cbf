import { button } from "../../kit/controls";
import type { Ink } from "../../kit/scene";
import { bodyRow } from "../../kit/table";
import { type Html, html } from "../../kit/ui";
import { verdict } from "../../tower/checking/verdict";
import type { Context } from "../../tower/model";
import { firstFailing, TESTED_SIZES, type Trial } from "../../tower/run/trials";
import { countsScene } from "../../tower/timing/counts-scene";
import type { Code } from "./state";

function verdictName({ strings }: Context<Code>, name: Trial["verdict"]): string {
  const { runtime: error, time: timeout } = strings.code.endings;
  return { ...strings.check.verdicts, error, timeout }[name];
}

const isUndecided = ({ verdict }: Trial): boolean => verdict === "unreadable";

/** Says only what was run. */
export function trialsVerdict(context: Context<Code>, trials: Trial[]): Html {
  const { model, strings } = context;
  const words = strings.code;
  const last = trials.at(-1)?.disks ?? 0;
  const leftOut = trials.at(-1)?.leftOut ?? [];
  const notes = [
    ...(TESTED_SIZES.includes(last + 1) ? [words.notRun(last + 1)] : []),
    ...(leftOut.length > 0 ? [words.leftOut(leftOut)] : []),
  ];
  const caveat = trials.at(-1)?.caveat;
  const passed = {
    tone: caveat ? "doubtful" : "good",
    cause: caveat && words.caveats[caveat],
  } as const;
  const failing = firstFailing(trials);
  if (!failing) return verdict({ ...passed, title: words.allPass(0, last), says: notes });
  const { disks } = failing;
  const name = verdictName(context, failing.verdict);
  const show = (): void => {
    model.set({ disks });
    context.state.run();
  };
  const actions = button(context, { label: words.showRun(disks), press: show });
  if (disks > 0 && trials[0]?.verdict !== "optimal") notes.unshift(words.zeroToo);
  const says = [[disks === 0 ? words.onlyZero(name) : `${name}.`, ...notes].join(" ")];
  if (disks === 0) return verdict({ ...passed, title: words.allPass(1, last), says, actions });
  const failure = failing.verdict === "solved" ? words.longer : words.smallest;
  const title = (isUndecided(failing) ? words.undecided : failure)(disks);
  return verdict({ tone: isUndecided(failing) ? "doubtful" : "bad", title, says, actions });
}

/** A program's calls and moves for each size, against 2^n. */
export function trialsCard(context: Context<Code>, trials: Trial[]): Html {
  const { strings, revision } = context;
  const words = strings.code;
  // A run that was stopped has counted only as far as a limit.
  const whole = trials.filter(
    ({ verdict }) => !["error", "timeout", "unreadable"].includes(verdict),
  );
  const curve = (key: "calls" | "moves", color: Ink) => {
    const points = whole.map((trial): [number, number] => [trial.disks, trial[key]]);
    return { name: words[key], color, points };
  };
  const curves = [curve("calls", "from"), curve("moves", "accent")];
  const scene = countsScene(curves, TESTED_SIZES.length - 1, strings);
  const row = (name: string, cell: (trial: Trial) => unknown): Html =>
    bodyRow(name, trials.map(cell));
  const mark = (trial: Trial): Html => {
    const name = verdictName(context, trial.verdict);
    const sign = trial.verdict === "optimal" ? "✓" : isUndecided(trial) ? "?" : "✗";
    return html`<span role="img" class=${sign === "✗" ? "refused" : ""} title=${name} aria-label=${name}>${sign}</span>`;
  };
  return html`<div class="card padded trials">
    <h2>${words.plot}</h2>
    <hanoi-canvas role="img" aria-label=${words.plot} .revision=${revision} .content=${scene}></hanoi-canvas>
    <div class="scrolls" tabindex="0"><table>
      ${row(strings.options.disks, ({ disks }) => disks)}${row(words.result, mark)}
      ${row(words.calls, ({ calls }) => strings.grouped(calls))}${row(words.moves, ({ moves }) => strings.grouped(moves))}
    </table></div>
  </div>`;
}
