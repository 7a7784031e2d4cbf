// Play, step and seek, for any player.

import { live } from "lit/directives/live.js";
import type { IconNode } from "lucide";
import * as icons from "lucide";
import { button } from "../kit/controls";
import { field } from "../kit/field";
import { clamp } from "../kit/numbers";
import { wholeBetween } from "../kit/readers";
import { type Html, html, nothing, still, type Ui } from "../kit/ui";
import type { Strings } from "../locales";
import type { Player } from "./player";

/** Moves a second. The last is 2⁶⁴ moves in ten seconds. */
export const SPEEDS = [
  0.25, 0.5, 1, 2, 4, 8, 16, 60, 250, 1e3, 1e4, 1e6, 1e9, 1e12, 1e15, 1e17, 1.85e18,
];

/** A range input counts in doubles, so a longer solution is spread over this many notches. */
const NOTCHES = 10_000n;

/** The words for what a run's counter counts. */
const unitOf = (strings: Strings, { trace }: Player) =>
  trace.countsSteps ? strings.program.steps : strings.transport;

export function playButton(ui: Ui, player: Player, toggle = (): void => player.toggle()): Html {
  const words = ui.strings.transport;
  const idle = player.atEnd
    ? { label: words.replay, icon: icons.RotateCcw }
    : { label: words.play, icon: icons.Play };
  const face = player.playing ? { label: words.pause, icon: icons.Pause } : idle;
  const look = ui.figure ? { kind: "quiet play", text: "" } : { kind: "primary play" };
  return button(ui, { ...face, ...look, press: toggle });
}

/** Where it stands still. In fast playback the bar is drawn by the beat, and would be late to know. */
const restOf = ({ playing, step, atEnd }: Player) => ({
  atStart: !playing && step === 0n,
  atEnd: !playing && atEnd,
});

/** A figure does without the two ends. */
export function playButtons(ui: Ui, player: Player): Html {
  const words = ui.strings.transport;
  const { atStart, atEnd } = restOf(player);
  const bare = (label: string, icon: IconNode, off: boolean, press: () => void): Html =>
    button(ui, { label, icon, off, press, text: "", kind: "quiet" });
  return html`<div class="play-buttons">
    ${ui.figure ? nothing : bare(words.first, icons.ChevronFirst, atStart, () => player.seek(0n))}
    ${bare(words.back, icons.StepBack, atStart, () => player.stepOnce(-1))}
    ${playButton(ui, player)}
    ${bare(words.forward, icons.StepForward, atEnd, () => player.stepOnce(1))}
    ${ui.figure ? nothing : bare(words.last, icons.ChevronLast, atEnd, () => player.seek(player.trace.lastStep))}
  </div>`;
}

export function scrubber({ strings, act }: Ui, player: Player): Html {
  const { length } = player.trace;
  const notches = clamp(length, 1n, NOTCHES);
  const notch = length > 0n ? (player.move * notches) / length : 0n;
  const seek = (k: bigint): void => player.seekMove(clamp(k, 0n, length));
  const onInput = (event: Event): void => {
    // Rounded up, so that the move maps back to the same notch.
    seek((BigInt((event.target as HTMLInputElement).value) * length + notches - 1n) / notches);
  };
  const onKey = (event: KeyboardEvent): void => {
    const by = { ArrowRight: 1n, ArrowUp: 1n, ArrowLeft: -1n, ArrowDown: -1n }[event.key];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    seek(player.move + by);
  };
  return html`<input
    type="range"
    class="scrubber"
    aria-label=${unitOf(strings, player).scrubber}
    aria-valuetext=${unitOf(strings, player).moveOf(strings.grouped(player.move), strings.grouped(length))}
    max=${String(notches)}
    .value=${live(String(notch))}
    .style=${`--filled: ${Number(notch) / Number(notches)}`}
    @input=${act(onInput)}
    @keydown=${act(onKey)}
  >`;
}

export function counter(ui: Ui, player: Player): Html {
  const { strings } = ui;
  const words = { ...strings.transport, ...unitOf(strings, player) };
  const { length } = player.trace;
  const total = strings.grouped(length);
  const goTo = field(ui, {
    name: "move",
    label: words.goTo,
    value: strings.grouped(player.move),
    // A comma is about half as wide as a digit.
    width: Math.max((total.length + String(length).length) / 2 + 0.5, 3),
    read: wholeBetween(0n, length),
    accept: (k) => player.seekMove(k),
    focus: () => player.pause(),
    // Out of the field, the keys drive the run again, and Tab still goes on from here.
    done: (input) => input.parentElement?.focus(),
  });
  return html`<div class="counter" tabindex="-1">
    <span class="label" aria-hidden="true">${words.move}</span>${goTo}<span class="total">${words.of} ${total}</span>
  </div>`;
}

/** The one way back is by whole calls after Over or Out, and otherwise by a line. */
export function debugButtons(ui: Ui, player: Player): Html {
  const words = ui.strings.transport;
  const { atStart, atEnd } = restOf(player);
  const forward = (kind: "into" | "over" | "out", icon: IconNode, press: () => void): Html =>
    button(ui, { ...words[kind], icon, off: atEnd, press });
  const back = button(ui, {
    label: player.isOnTrust ? words.overBack : words.intoBack,
    text: "",
    icon: icons.ChevronLeft,
    off: atStart,
    press: () => (player.isOnTrust ? player.stepOver(-1) : player.stepInto(-1)),
  });
  return html`<div class="debug-buttons joined" role="group" aria-label=${words.byLine}>
    ${back}
    ${forward("into", icons.ArrowDownToDot, () => player.stepInto(1))}
    ${forward("over", icons.RedoDot, () => player.stepOver(1))}
    ${forward("out", icons.ArrowUpFromDot, () => player.stepOut(1))}
  </div>`;
}

/** The stop at or below a speed, which an attribute may set to anything. */
export const speedStop = (speed: number): number =>
  SPEEDS.findLastIndex((stop, at) => at === 0 || stop <= speed);

export function speedSlider(
  { strings, act }: Ui,
  player: Player,
  set: (speed: number) => void,
): Html {
  const { speed, by } = player.pace;
  const { length, lastStep } = player.trace;
  const words = strings.transport;
  const rate = words.rate(speed, player.trace.countsSteps ? "line" : by);
  const onInput = (event: Event): void =>
    set(SPEEDS[(event.target as HTMLInputElement).valueAsNumber] ?? speed);
  return html`<div class="labelled speed">
    <span class="label" aria-hidden="true">${words.speed}</span>
    <input
      type="range"
      aria-label=${words.speed}
      aria-valuetext=${rate}
      max=${SPEEDS.length - 1}
      .value=${live(String(speedStop(speed)))}
      .style=${`--filled: ${speedStop(speed) / (SPEEDS.length - 1)}`}
      @input=${act(onInput)}
    >
    <span class="rate">${rate}<small>${words.inAll(Number(by === "move" ? length : lastStep) / speed)}</small></span>
  </div>`;
}

/** `more` is for the controls that a view has no other bar for. */
export function transportBar(ui: Ui, player: Player, more: () => unknown): unknown {
  const bar = (): Html => html`<div class="bar transport" part="controls">
    ${playButtons(ui, player)}${scrubber(ui, player)}${counter(ui, player)}
    ${more()}
  </div>`;
  return still(ui, player.beat, bar);
}

/** A figure's controls. */
export function quietBar(ui: Ui, player: Player): unknown {
  const { grouped } = ui.strings;
  const length = grouped(player.trace.length);
  const bar = (): Html => html`<div class="quiet-bar" part="controls">
    ${playButtons(ui, player)}${scrubber(ui, player)}
    <span class="steady" aria-hidden="true"><span data-room="${length} / ${length}"></span><span>${grouped(player.move)} / ${length}</span></span>
  </div>`;
  return still(ui, player.beat, bar);
}

/** Only pictures are drawn in every frame. The rest waits for the step that it shows to change. */
export function follows(ui: Ui, player: Player, draw: () => unknown): unknown {
  const { step, racing } = player.seen;
  return still(ui, `${step} ${racing}`, draw);
}
