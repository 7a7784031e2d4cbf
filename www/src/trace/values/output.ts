// What a recorded run has printed by this step, each line beside the call that printed it.

import { copyButton } from "../../kit/copy";
import { type Html, html, nothing, type Ui } from "../../kit/ui";
import { callText, cut } from "../source";
import type { Inspection } from "./inspection";

const [MOST_LINES, MOST_PIECES, MOST_CHARACTERS] = [50, 400, 6000];

interface Line {
  text: string;
  /** Of the print that began it. None for what was printed after the trace had ended. */
  by: { call: number; step: number } | undefined;
}

/** The latest lines, and whether they are all that there are. */
function linesAt({ recording, output, player }: Inspection): { lines: Line[]; isWhole: boolean } {
  const { step, trace } = player.seen;
  const pieces = recording.printed(step, MOST_PIECES);
  const traced = pieces.at(-1)?.end ?? 0;
  const end = step === trace.lastStep ? output.length : traced;
  const first = Math.max(pieces[0]?.start ?? 0, end - MOST_CHARACTERS);
  const lines: Line[] = [];
  let at = first;
  for (const text of output.slice(first, end).match(/[^\n]*\n|[^\n]+/g) ?? []) {
    lines.push({ text: text.replace("\n", ""), by: pieces.find((piece) => piece.end > at) });
    at += text.length;
  }
  // The first may have lost its start.
  const whole =
    first > 0 && output[first - 1] !== "\n" && lines.length > 1 ? lines.slice(1) : lines;
  return { lines: whole.slice(-MOST_LINES), isWhole: first === 0 && lines.length <= MOST_LINES };
}

export function outputPanel(ui: Ui, inspection: Inspection): Html {
  const { strings } = ui;
  const { recording, source, player, output } = inspection;
  const { lines, isWhole } = linesAt(inspection);
  const running = player.seen.moment.frames.at(-1)?.number;
  const row = ({ text, by }: Line, at: number): Html => {
    const call = by?.call ? callText(source, recording.frame(by.call)) : undefined;
    const seek = ui.act(() => player.seek(BigInt(by?.step ?? 0)));
    const isLast = at === lines.length - 1;
    return html`<li class=${by && by.call === running ? "active" : ""} aria-current=${isLast ? "true" : nothing}>
      <samp>${text}</samp>${call ? html`<button type="button" title=${strings.program.printedBy(call)} @click=${seek}>${cut(call, 22)}</button>` : nothing}
    </li>`;
  };
  return html`<div class="card prints copy-scope" role="group" aria-label=${strings.code.output}>
    <header><h2>${strings.code.output}</h2>${ui.figure ? nothing : copyButton(ui, () => output, "quiet")}</header>
    <hanoi-follower class="scrolls copyable" tabindex="0" .target=${player.seen.step}>
      <ol>${isWhole ? nothing : html`<li class="muted">↑ ${strings.program.earlier}</li>`}${lines.map(row)}</ol>
    </hanoi-follower>
  </div>`;
}
