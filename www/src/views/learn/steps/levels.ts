// The tree appears, and its levels are counted: by adding, by unrolling, and by doubling.

import { button } from "../../../kit/controls";
import { formula } from "../../../kit/formula";
import { type Html, html, nothing } from "../../../kit/ui";
import type { Context } from "../../../tower/model";
import { sourceOf } from "../../../tower/style";
import type { TowerSource } from "../../../tower/trace";
import { follows } from "../../../trace/transport";
import { treePanel } from "../../../trace/tree";
import { type Beat, bad, good, type MakeBeat } from "../beat";
import { solutionOf, towerOf } from "../doing";
import { plainRun } from "../pictures/boards";
import { type Levels, levelsPicture } from "../pictures/levels";
import { question, typed } from "../question";

const DISKS = 4;
const TREE: Levels = { disks: DISKS, counted: DISKS };

/** Only a call with no disks is a dot here, however little room there is. */
function boxed(source: TowerSource): TowerSource {
  const labels: TowerSource["labels"] = (frame) =>
    source
      .labels?.(frame)
      ?.map((words) => (words.length > 0 || frame.isBase ? words : [{ text: " " }]));
  return { ...source, labels };
}

const ownMoves: MakeBeat = () => {
  const player = solutionOf(towerOf(DISKS), 1.5);
  return question({
    right: "one",
    board: player,
    words: ({ strings }) => strings.learn.levels.own,
    answered: () => player.play(),
    picture: (context) => [
      follows(context, player, () =>
        treePanel({ ...context, figure: true }, player, boxed(sourceOf(context, player.trace)), {
          fold: 0,
          tools: nothing,
        }),
      ),
      plainRun(context, player),
    ],
  });
};

const adding: MakeBeat = () =>
  typed({
    right: 15,
    screen(context, given) {
      const { right, dots, wrong, ...words } = context.strings.learn.levels.sum;
      const lit = given === undefined ? { counted: 2 } : { filled: given === 15 ? DISKS : 0 };
      return {
        ...words,
        reply:
          given !== undefined && (given === 15 ? good(right) : bad(given === 31 ? dots : wrong)),
        picture: levelsPicture(context, { ...TREE, ...lit }),
      };
    },
  });

const oneMore: MakeBeat = () =>
  typed({
    right: 31,
    screen(context, given) {
      const { right, wrong, ...words } = context.strings.learn.levels.more;
      const lit =
        given === undefined ? {} : { filled: 1, trees: 1, counted: given === 31 ? DISKS + 1 : 0 };
      return {
        ...words,
        reply: given !== undefined && (given === 31 ? good(right) : bad(wrong)),
        picture: levelsPicture(context, { disks: DISKS + 1, counted: 0, ...lit }),
      };
    },
  });

/** A line of the count, and the part of the tree that it lights. */
type Line = [text: string, lit: Partial<Levels>];

const UNROLLED: Line[] = [
  ["T(n) = 2T(n−1) + 1", { filled: 1, trees: 1 }],
  ["= 4T(n−2) + 2 + 1", { filled: 2, trees: 2 }],
  ["= 8T(n−3) + 4 + 2 + 1", { filled: 3, trees: 3 }],
  ["= 2ⁿT(0) + 2ⁿ⁻¹ + … + 2 + 1", { filled: DISKS, trees: DISKS }],
];

const DOUBLED: Line[] = [
  ["b(n) = T(n) + 1", { dots: 0 }],
  ["= 2T(n−1) + 2 = 2b(n−1)", { dots: 1 }],
  ["= 2ⁿb(0) = 2ⁿ", { dots: DISKS }],
  ["T(n) = 2ⁿ − 1", { filled: DISKS }],
];

/** A term has the colour of what it counts in the tree. */
function inkOf(term: string, { trees, dots }: Partial<Levels>): string {
  if (dots !== undefined) return term.includes("b(") ? "from" : "";
  if (trees !== undefined && term.includes("T(")) return term === "T(n)" ? "" : "to";
  return "filled-ink";
}

interface Sheet {
  lines: Line[];
  shown: number;
  /** The line whose part is lit. It need not be shown yet. */
  lit: number;
  light?(line: number): void;
}

function sheet(context: Context, { lines, shown, lit, light }: Sheet): unknown {
  const line = ([text, part]: Line, at: number): Html => {
    const terms = formula(text, (term) => (at === lit ? inkOf(term, part) : ""));
    const kind = `${at < shown ? "" : "unshown"} ${at === lit ? "lit" : ""} ${text.startsWith("=") ? "goes-on" : ""}`;
    return light
      ? html`<button type="button" class=${kind} aria-label=${text} aria-pressed=${at === lit} @click=${context.act(() => light(at))}>${terms}</button>`
      : html`<p class=${kind}>${terms}</p>`;
  };
  const tree = levelsPicture(context, { ...TREE, ...lines[lit]?.[1] });
  return [tree, html`<div class="derivation">${lines.map(line)}</div>`];
}

const secondLine: MakeBeat = () =>
  question({
    right: "doubled",
    words: ({ strings }) => strings.learn.levels.unroll,
    picture: (context, chosen) =>
      sheet(context, { lines: UNROLLED, shown: chosen === "doubled" ? 2 : 1, lit: chosen ? 1 : 0 }),
  });

const countingDots: MakeBeat = () =>
  question({
    right: "more",
    words: ({ strings }) => strings.learn.levels.dots,
    picture: (context, chosen) =>
      sheet(context, { lines: DOUBLED, shown: chosen === "more" ? 1 : 0, lit: 0 }),
  });

function lineByLine(lines: Line[], first: number, notes: "unrolled" | "doubling"): Beat {
  let shown = first;
  let lit = first - 1;
  function light(line: number): void {
    lit = line;
  }
  function more(): boolean {
    light(shown);
    shown += 1;
    return true;
  }
  const isDone = (): boolean => shown === lines.length;
  return {
    isDone,
    show: more,
    screen(context) {
      const words = context.strings.learn.levels;
      return {
        says: words[notes][lit] ?? "",
        task: isDone() ? words.anyLine : words.lines,
        controls: button(context, {
          label: words.nextLine,
          kind: isDone() ? "" : "primary",
          off: isDone(),
          press: more,
        }),
        picture: sheet(context, { lines, shown, lit, light }),
        spoken: lines[lit]?.[0],
      };
    },
  };
}

export const levels: MakeBeat[] = [
  ownMoves,
  adding,
  oneMore,
  secondLine,
  () => lineByLine(UNROLLED, 2, "unrolled"),
  countingDots,
  () => lineByLine(DOUBLED, 1, "doubling"),
];
