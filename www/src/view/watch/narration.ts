import { html } from "lit/html.js";
import { markOfSite } from "../../model/listing";
import type { Player } from "../../model/player";
import type { Call } from "../../public/types";
import { grouped } from "../../strings/numbers";
import type { Context, Html } from "../context";
import { callText, lineNumber, listingOf } from "./calls";

/** What the running call is for. */
function purpose({ model, strings }: Context, player: Player): string {
  const { names, from } = model.settings;
  const name = (peg: number): string => names[peg] ?? "";
  const frame = player.seen.moment.frames.at(-1) ?? player.timeline.first;
  if (!frame) return strings.narration.nothingToDo(player.timeline.disks, name(from));
  const call: Call = frame.call;
  return strings.narration.purpose(call.disks, name(call.from), name(call.to), name(call.via));
}

/** What it is doing at this step. */
function action(context: Context, player: Player): string {
  const { moment, timeline, racing } = player;
  const { event, site, frames, callee } = moment;
  const words = context.strings.narration;
  const name = (peg: number): string => context.model.settings.names[peg] ?? "";
  const frame = frames.at(-1);
  if (racing) return words.racing;
  if (event === "move") {
    const { disk, from, to } = timeline.moveAt(player.move);
    return words.move(disk, name(from), name(to));
  }
  if (callee) {
    const { disks, to } = callee.call;
    const line = lineNumber(listingOf(context, player), markOfSite(frame, site));
    const called = callText(context, callee.call);
    return event === "call" ? words.call(called, line) : words.resume(line, disks, name(to));
  }
  if (!frame) return (event === "enter" ? words.start : words.end)(grouped(timeline.length));
  if (event === "enter")
    return frame.isBase ? words.enterBase(frame.call.disks) : words.enter(frame.call.disks);
  const caller = frames.at(-2);
  return words.return(caller ? callText(context, caller.call) : "main");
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
