import { announcerOf } from "../kit/announcer";
import { type Html, html } from "../kit/ui";
import { callText } from "../trace/source";
import { follows } from "../trace/transport";
import { captionAt } from "./captions";
import type { Context } from "./model";
import type { TowerPlayer } from "./player";
import { gameOf } from "./puzzle";
import { namesOn, sourceOf } from "./style";

/** What the running call is for. */
function purpose(context: Context, { seen: { moment }, trace }: TowerPlayer): string {
  const words = context.strings.narration;
  const name = (peg: number): string => namesOn(context, trace)[peg] ?? "";
  const frame = moment.frames.at(-1) ?? trace.first;
  const { disks, from, start, goal } = trace.puzzle;
  if (!frame && (start || goal)) return trace.length > 0n ? words.arrange : words.arranged;
  if (!frame)
    return trace.lastStep > 1n || trace.stopped ? words.main : words.nothingToDo(disks, name(from));
  const { call, spares = [] } = frame;
  const source = sourceOf(context, trace);
  if (!call || call.disks < 0) return callText(source, frame);
  const roles = source.roles(frame).join();
  if (call.disks > 0 && roles === "to") return words.gather(call.disks, name(call.to));
  if (call.disks > 0 && roles === "from") return words.scatter(call.disks, name(call.from));
  const via = [call.via, ...spares].map(name).sort().join(", ");
  return words.purpose(call.disks, name(call.from), name(call.to), via);
}

/** What it is doing at this step. */
export function action(context: Context, player: TowerPlayer, isUnderPurpose = false): string {
  const { moment, trace, racing, block } = player;
  const { event, site, frames, callee } = moment;
  const { strings } = context;
  const words = strings.narration;
  const source = sourceOf(context, trace);
  const name = (peg: number): string => namesOn(context, trace)[peg] ?? "";
  const frame = frames.at(-1);
  if (racing) return words.racing;
  if (trace.stopped && player.atEnd) return trace.stopped.attempt ? words.illegal : words.stopped;
  if (event === "line") return words.line(source.running(moment));
  if (event === "move") {
    const { disk, from, to } = trace.moveAt(player.move);
    // A call that is for just this move has said so, in the line above.
    const { call } = frame ?? {};
    const isSaid = isUnderPurpose && call?.disks === 1 && call.from === from && call.to === to;
    return isSaid ? words.isFree(disk) : words.move(disk, name(from), name(to));
  }
  if (callee) {
    const line = source.lineOf(frame, site);
    if (event === "call") return words.call(callText(source, callee), line);
    const did = block
      ? words.put(block.count, name(block.to))
      : words.made(strings.grouped(callee.moves));
    return `${words.resume(line)} ${callee.moves > 0n ? did : words.madeNone}`;
  }
  const length = strings.grouped(trace.length);
  if (!frame && event === "return")
    return trace.length > 0n ? words.end(length) : strings.program.allReturned;
  if (!frame) {
    if (trace.stopped || trace.length === 0n) return words.ready;
    const standing = gameOf(trace.puzzle) !== "classic" && trace.standing;
    return standing ? `${words.start(length)} ${words[standing]}` : words.start(length);
  }
  if (event === "enter") {
    const [first] = source.parameters(frame);
    const starts = words.enter(frame.name, first ? `${first.name} = ${first.value}` : "");
    const judged = source.knowsBaseCase && frame.lastStep <= trace.lastStep;
    return judged ? `${starts} ${frame.isBase ? words.base : words.notBase}` : starts;
  }
  const caller = frames.at(-2);
  return words.return(caller ? callText(source, caller) : "main");
}

export function narration(context: Context, player: TowerPlayer): Html {
  const { model } = context;
  const caption =
    player === model.player && !player.racing && captionAt(model.captions, player.move);
  return html`<div class="narration" part="narration">
    <p class="purpose">${purpose(context, player)}</p>
    <p class="action">${caption || action(context, player, true)}</p>
  </div>`;
}

/** What a screen reader hears. */
function spoken(context: Context, player: TowerPlayer): string {
  const { grouped, transport } = context.strings;
  const counted = transport.moveOf(grouped(player.move), grouped(player.trace.length));
  return player.racing ? counted : `${counted}. ${action(context, player)}`;
}

export function announcer(context: Context, player: TowerPlayer): Html {
  return announcerOf(
    player.playing,
    follows(context, player, () => spoken(context, player)),
  );
}
