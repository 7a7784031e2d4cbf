// Keyboard shortcuts. One table drives both the keys and the help that lists them.

import { maxDisks } from "#bindings";
import { dialog } from "../kit/dialog";
import { clamp } from "../kit/numbers";
import { type Html, html } from "../kit/ui";
import type { Strings } from "../locales";
import type { Context, Model } from "../tower/model";
import type { Direction, Player } from "../trace/player";
import { SPEEDS, speedStop } from "../trace/transport";
import type { ElementModel } from "./model";

interface Press {
  model: Model;
  player: Player;
  /** −1 for the first key of a pair, or for a letter with Shift. */
  way: Direction;
  app: Element;
}

/** One key, or a pair: back and forward. */
type Shortcut = [says: keyof Strings["keys"]["does"], keys: string[], run: (press: Press) => void];

function changeSpeed({ model, way }: Press): void {
  const { speed } = model.settings;
  model.set({ speed: SPEEDS[speedStop(speed) + way] ?? speed });
}

const changeDisks = ({ model, way }: Press): void =>
  model.set({ disks: clamp(model.settings.disks + way, 0, maxDisks(model.settings)) });

const SHORTCUTS: Shortcut[] = [
  ["play", [" "], ({ player }) => player.toggle()],
  ["step", ["ArrowLeft", "ArrowRight"], ({ player, way }) => player.stepOnce(way)],
  ["ends", ["Home", "End"], ({ player, way }) => player.seek(way > 0 ? player.trace.lastStep : 0n)],
  ["into", ["i"], ({ player, way }) => player.stepInto(way)],
  ["over", ["o"], ({ player, way }) => player.stepOver(way)],
  ["out", ["u"], ({ player, way }) => player.stepOut(way)],
  ["goTo", ["g"], ({ app }) => app.querySelector<HTMLElement>("[name=move]")?.focus()],
  ["speed", ["[", "]"], changeSpeed],
  ["disks", ["-", "+"], changeDisks],
];

const CAPS: Record<string, string> = { " ": "Space", ArrowLeft: "←", ArrowRight: "→", "-": "−" };

/** Letters go by their place on the keyboard when a Korean layout types something else there. */
function keyOf({ key, code }: KeyboardEvent): string {
  if (/^Key/.test(code) && !/^[ -~]$/.test(key)) return code.slice(3).toLowerCase();
  if (key === "=") return "+";
  return key.length === 1 ? key.toLowerCase() : key;
}

/** Whether the focused control has its own use for the key. */
function belongsToControl(target: Element, key: string): boolean {
  if (target.closest("dialog, select, textarea, [contenteditable], .field")) return true;
  if (target.matches("[type=range], .scrolls")) return /^(Arrow|Home|End)/.test(key);
  return target.matches("button, summary, input, a") && (key === " " || key === "Enter");
}

function actionFor(context: Context<ElementModel>, event: KeyboardEvent, app: Element) {
  const key = keyOf(event);
  const { state: model, presenting } = context;
  const { controls } = model.settings;
  if (presenting && key === "Escape") return () => context.present(false);
  // A view gives a button its own key by `data-key`.
  const own = /^\w$/.test(key) && app.querySelector<HTMLElement>(`[data-key="${key}"]`);
  if (own) return () => own.click();
  if (key === "f" && model.hasOptions) return () => context.present(!presenting);
  if (key === "?" && controls !== "none") return () => context.openDialog(keysDialog);
  const player = model.shownPlayer;
  const shortcut = SHORTCUTS.find(([, keys]) => keys.includes(key));
  if (!shortcut || !player || controls === "none" || player.pace.until) return undefined;
  const [says, keys, run] = shortcut;
  // Only the full controls of the solution offer another puzzle.
  if (says === "disks" && !(model.hasOptions && model.showsSolution)) return undefined;
  const back = keys.length > 1 ? key === keys[0] : event.shiftKey;
  return () => run({ model, player, app, way: back ? -1 : 1 });
}

/** Keys that the element uses are kept from its host, which may be a slide deck. */
export function handleKey(
  context: Context<ElementModel>,
  event: KeyboardEvent,
  app: Element,
): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
  const { state: model, presenting } = context;
  const click = ({ PageUp: -1, PageDown: 1 } as const)[event.key as "PageUp"];
  let action: (() => void) | undefined;
  if (click && presenting && !app.querySelector("dialog")) {
    // A clicker must work wherever the focus was left.
    action = () => model.click(click);
  } else if (event.defaultPrevented || belongsToControl(event.target as Element, event.key)) {
    event.stopPropagation();
  } else {
    action = actionFor(context, event, app);
  }
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  context.act(action)(event);
}

/** Some hosts act on `keypress` or `keyup` instead. */
export function keepTyping(event: KeyboardEvent): void {
  if (belongsToControl(event.target as Element, event.key)) event.stopPropagation();
}

export function keysDialog(context: Context): Html {
  const { title, does, clicker, backwards, choose, undo } = context.strings.keys;
  const row = (keys: string[], says: string): Html => html`
    <dt>${keys.map((key) => html`<kbd>${CAPS[key] ?? (key.length > 1 ? key : key.toUpperCase())}</kbd>`)}</dt>
    <dd>${says}</dd>`;
  const list = html`<dl class="keys">
    ${SHORTCUTS.map(([says, keys]) => row(keys, does[says]))}
    ${row(["f"], does.present)}${row(["?"], does.help)}${row(["1", "2", "3"], choose)}${row(["z", "y", "h"], undo)}
    ${row(["Page Up", "Page Down"], clicker)}
  </dl>
  <p class="muted">${backwards}</p>`;
  return dialog(context, title, list);
}
