import { html } from "lit/html.js";
import type { Player } from "../../model/player";
import { gameOf } from "../../model/puzzle";
import type { Timeline } from "../../model/timeline";
import { grouped } from "../../strings/numbers";
import type { Context, Html } from "../context";
import { callText, namesOn, sourceOf } from "./calls";

/** What the running call is for. */
function purpose(context: Context, { seen: { moment, timeline } }: Player): string {
  const words = context.strings.narration;
  const name = (peg: number): string => namesOn(context, timeline)[peg] ?? "";
  const frame = moment.frames.at(-1) ?? timeline.first;
  const { disks, from, start, goal } = timeline.puzzle;
  if (!frame && (start || goal)) return timeline.length > 0n ? words.arrange : words.arranged;
  if (!frame)
    return timeline.lastStep > 1n || timeline.stopped
      ? words.main
      : words.nothingToDo(disks, name(from));
  const { call, spares = [] } = frame;
  if (!call || call.disks < 0) return callText(sourceOf(context, timeline), frame);
  const isOurs = typeof timeline.code !== "string" && call.disks > 0;
  if (isOurs && frame.name === "gather") return words.gather(call.disks, name(call.to));
  if (isOurs && frame.name === "scatter") return words.scatter(call.disks, name(call.from));
  const via = [call.via, ...spares].map(name).sort().join(", ");
  return words.purpose(call.disks, name(call.from), name(call.to), via);
}

/** What is known of a solution's length. A recorded run makes no claim. */
function standing({ strings }: Context, { puzzle, code, stopped }: Timeline): string {
  const isPlain = typeof code === "string" || stopped || gameOf(puzzle) === "classic";
  return isPlain ? "" : ` ${strings.narration[(puzzle.pegs ?? 3) > 4 ? "bestKnown" : "minimal"]}`;
}

/** What it is doing at this step. */
function action(context: Context, player: Player): string {
  const { moment, timeline, racing, block } = player;
  const { event, site, frames, callee } = moment;
  const words = context.strings.narration;
  const source = sourceOf(context, timeline);
  const name = (peg: number): string => namesOn(context, timeline)[peg] ?? "";
  const frame = frames.at(-1);
  if (racing) return words.racing;
  if (timeline.stopped && player.atEnd)
    return timeline.stopped.attempt ? words.illegal : words.stopped;
  if (event === "line") return words.line(source.running(moment));
  if (event === "move") {
    const { disk, from, to } = timeline.moveAt(player.move);
    return words.move(disk, name(from), name(to));
  }
  if (callee) {
    const line = source.lineOf(frame, site);
    if (event === "call") return words.call(callText(source, callee), line);
    const did = block ? words.put(block.count, name(block.to)) : words.made(grouped(callee.moves));
    return `${words.resume(line)} ${callee.moves > 0n ? did : words.madeNone}`;
  }
  const length = grouped(timeline.length);
  if (!frame && event === "return") return words.end(length);
  if (!frame)
    return timeline.stopped ? words.ready : words.start(length) + standing(context, timeline);
  if (event === "enter") {
    const [first] = source.parameters(frame);
    const starts = words.enter(frame.name, first ? `${first.name} = ${first.value}` : "");
    const judged = typeof timeline.code !== "string" && frame.lastStep <= timeline.lastStep;
    return judged ? `${starts} ${frame.isBase ? words.base : words.notBase}` : starts;
  }
  const caller = frames.at(-2);
  return words.return(caller ? callText(source, caller) : "main");
}

export function narration(context: Context, player: Player): Html {
  return html`<div class="narration" part="narration">
    <p class="purpose">${purpose(context, player)}</p>
    <p class="action">${action(context, player)}</p>
  </div>`;
}

/** What a screen reader hears. */
export function spoken(context: Context, player: Player): string {
  const counted = context.strings.transport.moveOf(
    grouped(player.move),
    grouped(player.timeline.length),
  );
  return player.racing ? counted : `${counted}. ${action(context, player)}`;
}
