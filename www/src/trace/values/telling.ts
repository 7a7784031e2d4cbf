// What a step of a recorded run does: its line with the values in it, and a sentence.

import type { Shown } from "#bindings";
import { type Html, html, type Ui } from "../../kit/ui";
import { callText, cut } from "../source";
import type { Piece } from "../written";
import type { Inspection } from "./inspection";

/** An open call's variables, and the line that it is at. The main program is call 0. */
export function heldBy(
  inspection: Inspection,
  call: number,
): { variables: Shown[]; line: Piece[] | undefined } {
  const { recording, source, isSecret } = inspection;
  const { step } = inspection.player.seen;
  return recording.held(step, call, (number) => {
    const frame = recording.frame(number);
    return isSecret && frame.firstStep > step ? undefined : callText(source, frame);
  });
}

/** `fresh` is the call that is up next or has just returned. */
export function lineHtml(pieces: Piece[], fresh?: number): Html {
  const piece = ({ text, kind, call }: Piece): unknown => {
    const flat = text.replace(/\s*\n\s*/g, " ");
    return kind
      ? html`<span class="${kind} ${call === fresh ? "fresh" : ""}">${cut(flat, 60)}</span>`
      : flat;
  };
  return html`<code class="filled">${pieces.map(piece)}</code>`;
}

export function headline({ strings }: Ui, inspection: Inspection): Html {
  const { recording, source, player } = inspection;
  const { moment, racing } = player.seen;
  const { frames, event, callee } = moment;
  const frame = frames.at(-1);
  const { line } = racing ? { line: undefined } : heldBy(inspection, frame?.number ?? 0);
  if (line && (event !== "enter" || frame?.firstStep !== player.step))
    return lineHtml(line, callee?.number);
  if (frame) return lineHtml([{ text: callText(source, frame) }]);
  // One call that is the whole run stands for it.
  const only =
    recording.calls > 0 &&
    recording.frame(1).facts.inside === recording.calls - 1 &&
    recording.frame(1);
  if (!only || inspection.isSecret) return html`${strings.narration.main}`;
  const value: Piece[] =
    only.result && player.atEnd ? [{ text: " → " }, { text: only.result, kind: "value" }] : [];
  return lineHtml([{ text: callText(source, only) }, ...value], -1);
}

export function sentence({ strings }: Ui, inspection: Inspection): string {
  const { recording, source, player } = inspection;
  const { event, site, frames, callee, paused } = player.moment;
  const [said, words] = [strings.narration, strings.program];
  const frame = frames.at(-1);
  if (player.racing) return said.racing;
  if (player.atEnd && !recording.isFinished) return words.stopsHere;
  if (event === "line") return said.line(site);
  if (callee && event === "call") {
    const goesOn = callee.firstStep <= player.step;
    return (goesOn ? words.asksAgain : said.call)(callText(source, callee), site);
  }
  if (callee) {
    const { result, error } = callee.facts;
    if (paused === undefined && error) return words.errorArrives(site);
    const value = paused ?? result;
    return value ? words.resumesWith(site, cut(value, 60)) : said.resume(site);
  }
  if (!frame) return event === "enter" ? said.ready : words.allReturned;
  const call = callText(source, frame);
  if (event === "enter")
    return frame.firstStep === player.step ? said.enter(frame.name, "") : said.resume(site);
  const { result, error, original } = frame.facts;
  if (paused !== undefined) return words.pauses(call, cut(paused, 60));
  if (error) return words.throws(call, cut(error, 80));
  if (!result) return words.ends(call);
  return (inspection.isMemoized && original > 0 ? words.remembers : words.returns)(
    call,
    cut(result, 60),
  );
}
