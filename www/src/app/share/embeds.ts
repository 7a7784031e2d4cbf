// The figures that Share offers, each by a small picture of itself.

import { svg } from "lit/html.js";
import type { Texts } from "../../kit/settings";
import { PUZZLE_SETTINGS } from "../../tower/settings";

interface Embed {
  /** Beside `figure`. */
  texts: Texts;
  /** The attributes that it takes from the screen, where that has them. */
  keeps: string[];
  /** Of its iframe, in a column 700 pixels wide and on a phone, where its panels are stacked. */
  heights: [number, number];
  /** Outlines in a box of 64 by 36: thin ones, thick ones, and thick ones in the accent colour. */
  paths: [string, string, string];
}

const LOOK = ["names", "theme", "lang"];
const LISTING = ["code", "base", "order"];

export const EMBEDS = {
  tower: {
    texts: { panels: "board", autoplay: "true" },
    keeps: [...PUZZLE_SETTINGS, "speed", "loop", ...LOOK],
    heights: [300, 300],
    paths: ["M4 31h56M14 31V12M32 31V12M50 31V12", "M7 27h14M10 22h8", "M47 7h6"],
  },
  code: {
    texts: { panels: "board,code,stack", by: "line" },
    keeps: [...PUZZLE_SETTINGS, ...LISTING, "move", "step", ...LOOK],
    heights: [400, 620],
    paths: [
      "M2 28h20M7 28V14M17 28V14M27 9h13M30 14h9M30 24h11M48 9h13M48 14h13",
      "M4 24h6",
      "M30 19h10M49 20h11",
    ],
  },
  timing: {
    texts: { view: "timing", axis: "linear" },
    keeps: ["theme", "lang"],
    heights: [400, 400],
    paths: ["M6 4v27h54", "", "M11 28h0M20 28h0M29 27h0M37 24h0M45 18h0M53 6h0"],
  },
  question: {
    texts: { view: "practice", activity: "predict", question: "move" },
    keeps: ["disks", "question", ...LISTING, ...LOOK],
    heights: [480, 700],
    paths: ["M27 6c1-5 10-5 10 1 0 4-5 3-5 7m0 4h0", "M10 25h18M10 31h18M36 31h18", "M36 25h18"],
  },
  lesson: {
    texts: { view: "learn", lesson: "friend" },
    keeps: ["lesson", "code", "order", ...LOOK],
    heights: [480, 560],
    paths: ["M4 15h22M4 20h22M4 25h15M34 29h27M40 29V13M55 29V13", "M5 8h14M36 25h8", "M38 20h4"],
  },
} satisfies Record<string, Embed>;

/** The screen as it is, or one of the figures. */
export type Subject = "screen" | keyof typeof EMBEDS;
export const SUBJECTS = ["screen", ...Object.keys(EMBEDS)] as Subject[];

/** A host that takes styles out is left with the height for a column. */
export function iframeOf(subject: keyof typeof EMBEDS, isDark: boolean): Texts {
  const [least, most] = EMBEDS[subject].heights;
  const taller = most > least ? `; height: clamp(${least}px, 1300px - 150vw, ${most}px)` : "";
  return {
    height: String(least),
    style: `border: 0${taller}${isDark ? "; color-scheme: dark" : ""}`,
  };
}

const SCREEN_PATHS = ["M3 3h58v30H3zM3 9h58M38 9v24M38 21h23", "M11 28h18", "M15 22h10"];

export function pictureOf(subject: Subject): unknown {
  const [thin, thick, marked] = subject === "screen" ? SCREEN_PATHS : EMBEDS[subject].paths;
  return svg`<path d=${thin}/><path d=${thick}/><path d=${marked}/>`;
}
