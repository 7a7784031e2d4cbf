// Every attribute, which is also a link parameter: its default, and how it is read and written.

import { maxDisks } from "#bindings";
import * as read from "./readers";

export const VIEWS = ["watch", "learn", "practice", "check", "code", "timing"] as const;
const USUAL_PANELS = ["board", "code", "stack", "tree", "moves"] as const;
export const PANELS = [...USUAL_PANELS, "binary", "graph"] as const;
export const ACTIVITIES = ["play", "predict", "complete", "homework"] as const;
export const CODE_LANGUAGES = [
  "pseudocode",
  "python",
  "cpp",
  "java",
  "javascript",
  "rust",
] as const;
export const ORDERS = ["from-via-to", "from-to-via"] as const;
const RULES = ["classic", "adjacent", "cyclic"] as const;
export const THEMES = ["auto", "light", "dark"] as const;
export const LESSON_STEPS = 13;

export type View = (typeof VIEWS)[number];
export type Panel = (typeof PANELS)[number];
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];
export type Order = (typeof ORDERS)[number];

interface Setting<T> {
  initial: T;
  read: read.Reader<T>;
  write(value: T): string;
}

function setting<T>(
  initial: NoInfer<T>,
  reader: read.Reader<T>,
  write: (value: T) => string = String,
): Setting<T> {
  return { initial, read: reader, write };
}

const pegLetter = (peg: number | undefined): string => read.PEG_LETTERS[peg ?? -1] ?? "";
const diskCount: read.Reader<number> = (text) => read.smallWhole(0, maxDisks({}))(text);
const language = read.oneOf(["auto", "en", "ko"] as const);

const table = {
  view: setting("watch", read.oneOf(VIEWS)),
  disks: setting(3, diskCount),
  pegs: setting(3, read.smallWhole(3, read.PEG_LETTERS.length)),
  rule: setting("classic", read.oneOf(RULES)),
  from: setting(0, read.peg, pegLetter),
  // The last peg, whichever that is.
  to: setting<number | undefined>(undefined, read.peg, pegLetter),
  start: setting("", read.places),
  goal: setting("", read.places),
  names: setting([], read.pegNames),
  panels: setting(USUAL_PANELS, read.someOf(PANELS)),
  code: setting("python", read.oneOf(CODE_LANGUAGES)),
  base: setting(0, read.smallWhole<0 | 1>(0, 1)),
  order: setting("from-via-to", read.oneOf(ORDERS)),
  fold: setting(0, diskCount),
  speed: setting(1, read.speed, (speed) => String(speed).replace("+", "")),
  by: setting("move", read.oneOf(["move", "line"] as const)),
  autoplay: setting(false, read.flag),
  controls: setting("full", read.oneOf(["full", "basic", "none"] as const)),
  lesson: setting(1, read.smallWhole(1, LESSON_STEPS)),
  activity: setting("play", read.oneOf(ACTIVITIES)),
  tasks: setting("", read.tasks),
  homework: setting("", read.shortText),
  source: setting("", (value) => ({ value })),
  axis: setting("log", read.oneOf(["log", "linear"] as const)),
  theme: setting("auto", read.oneOf(THEMES)),
  // HTML's own attribute, so it may carry a region, as in ko-KR.
  lang: setting<"auto" | "en" | "ko">("auto", (text) => language(text.replace(/[-_].*/, ""))),
};

export type Settings = { [Name in keyof typeof table]: (typeof table)[Name]["initial"] };
export type SettingName = keyof Settings;

export const SETTINGS: { [Name in SettingName]: Setting<Settings[Name]> } = table;
export const SETTING_NAMES = Object.keys(table) as SettingName[];

export const INITIAL = Object.fromEntries(
  SETTING_NAMES.map((name) => [name, table[name].initial]),
) as Settings;

/** These are places on the timeline, so they are read after the settings that make it. */
const PLACES = ["loop", "move", "step"] as const;

export type Attribute = SettingName | (typeof PLACES)[number];
export const ATTRIBUTES: Attribute[] = [...SETTING_NAMES, ...PLACES];

/** Attributes as text. `null` asks for the default. */
export type Texts = Partial<Record<Attribute, string | null>>;

export function writeSetting<Name extends SettingName>(name: Name, settings: Settings): string {
  return SETTINGS[name].write(settings[name]);
}
