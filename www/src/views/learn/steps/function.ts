// The three sentences become code, and the student gives each call its pegs.

import { RotateCcw } from "lucide";
import type { Role } from "#bindings";
import { button } from "../../../kit/controls";
import { type Html, html } from "../../../kit/ui";
import { FUNCTIONS, inOrder, type Line, type Pegs, THREE } from "../../../tower/listing/functions";
import type { Context } from "../../../tower/model";
import { PEG_COLORS } from "../../../tower/source";
import { highlighted } from "../../../trace/code";
import { type Beat, bad, good, type MakeBeat, type Reply } from "../beat";
import { solutionOf, towerOf, watching } from "../doing";
import { ROLES, runBesideCode, stillBoard } from "../pictures/boards";
import { codeCard, functionRows, type Row, rightProgram, runningCode } from "../pictures/listing";
import { rich } from "../text";
import { Placing, RIGHT_PEGS } from "./placing";

/** Stands in a listing for the blank of a role, as in `§via`. */
const BLANK = /§(from|via|to)/g;

type Given = Placing["given"];

const givenAs = ([from, via, to]: Pegs): Given => ({ from, via, to });

/** The function with these pegs in its two calls, and blanks for the rest. */
function rowsWith(context: Context, calls: [Given, Given], next?: [site: number, Role]): Row[] {
  const call = (given: Given): Line => {
    const pegs = ROLES.map((role) => given[role] ?? `§${role}`) as Pegs;
    return { call: "hanoi", n: "n - 1", pegs };
  };
  const body = FUNCTIONS.hanoi.body.with(0, call(calls[0])).with(2, call(calls[1]));
  const functions = new Map([["hanoi", { ...FUNCTIONS.hanoi, body }]]);
  return functionRows(context, { program: { ...rightProgram(), functions } }).map((row) => {
    const blank = (role: string): Html =>
      html`<span class="hole ${String(next) === String([row.place, role]) ? "next" : ""}">?</span>`;
    const parts = row.text.split(BLANK);
    return {
      ...row,
      content: parts.map((part, at) => (at % 2 ? blank(part) : highlighted(part, PEG_COLORS))),
    };
  });
}

function translating(): Beat {
  const turned = new Set<number>();
  return {
    isDone: () => turned.size === 3,
    show() {
      turned.add([0, 1, 2].find((site) => !turned.has(site)) ?? 0);
      return true;
    },
    screen(context) {
      const { sentences, writing } = context.strings.learn.function;
      const rows = rowsWith(context, [{}, {}]).map((row) => {
        const { place } = row;
        if (typeof place !== "number") return row;
        const isTurned = turned.has(place);
        // The button stays, and so keeps the focus.
        const content = html`<button type="button" class=${isTurned ? "" : "sentence"}
          aria-disabled=${isTurned} @click=${context.act(() => turned.add(place))}
        >${isTurned ? row.content : rich(sentences[place] ?? "")}</button>`;
        return { ...row, state: "turning", content };
      });
      return {
        ...writing,
        reply: turned.size === 3 && good(writing.done),
        picture: codeCard(context, rows, "choosing"),
        spoken: rows
          .find(({ place }) => place === ([...turned].at(-1) ?? -1))
          ?.text.replace(BLANK, "?"),
      };
    },
  };
}

/** Under the pegs: each one's role for the caller, and the friend's roles, which slide to theirs. */
function roles(context: Context, placing: Placing): Html {
  const words = context.strings.learn.function;
  const tag = (text: string, peg: number, kind = ""): Html =>
    html`<span class=${kind} .style=${`--peg: ${peg}`}>${rich(text)}</span>`;
  const friends = ROLES.map((role, own) => {
    const peg = placing.pegOf(role);
    return tag(
      words.friends(THREE[own] ?? ""),
      peg < 0 ? own : peg,
      peg < 0 ? "unplaced" : "placed",
    );
  });
  const told = ROLES.flatMap((role, own) => {
    const given = placing.given[role];
    return given ? words.same(THREE[own] ?? "", given) : [];
  });
  return html`<div class="roles" role="img" aria-label=${[words.roles, ...told].join(" ")}>
    <p>${THREE.map((name, peg) => tag(words.yours(name), peg))}</p><p>${friends}</p>
  </div>`;
}

function replyTo({ strings }: Context, { mistake, call, given }: Placing): Reply {
  const { right, wrong } = strings.learn.function;
  if (!mistake) return good(right[call] ?? "");
  return bad(mistake === "empty" ? wrong.empty(given.from ?? "") : wrong[mistake]);
}

function placingPegs(call: 0 | 1): Beat {
  const placing = new Placing(call);
  const right = RIGHT_PEGS.map(givenAs) as [Given, Given];
  return {
    board: placing,
    isDone: () => placing.isOver && !placing.mistake,
    show() {
      if (placing.isFull && !placing.mistake) return false;
      placing.clear();
      for (const role of ROLES) placing.place(role, right[call][role] ?? "");
      return true;
    },
    screen(context) {
      const words = context.strings.learn.function;
      const { given, hand, attempt } = placing;
      const next = inOrder(context.model.settings.order, ROLES).find((role) => !given[role]);
      const offer = (name: string, at: number): Html =>
        button(context, {
          label: name,
          kind: `peg-name ${PEG_COLORS[name]}`,
          key: String(at + 1),
          off: Object.values(given).includes(name),
          press: () => next && placing.place(next, name),
        });
      const again = { label: words.again, icon: RotateCcw, off: Object.keys(given).length === 0 };
      const rows = rowsWith(
        context,
        call === 0 ? [given, {}] : [right[0], given],
        next && [2 * call, next],
      );
      return {
        says: words.calls[call] ?? "",
        task: next
          ? words.asks[next]
          : placing.isOver && placing.mistake
            ? (words.retry[call] ?? "")
            : words.placed,
        controls: [THREE.map(offer), button(context, { ...again, press: () => placing.clear() })],
        reply: placing.isOver && replyTo(context, placing),
        picture: [
          codeCard(
            context,
            rows.map((row) => (row.place === 2 * call ? { ...row, state: "running" } : row)),
            "brief",
          ),
          html`<div class="with-roles">${stillBoard(context, { position: hand.position, flight: hand.flight, attempt })}${roles(context, placing)}</div>`,
        ],
      };
    },
  };
}

function running(): Beat {
  const player = solutionOf(towerOf(3), 0.7);
  return watching(
    player,
    ({ strings }) => strings.learn.function.whole,
    (context) => [runningCode(context, player), runBesideCode(context, player)],
  );
}

export const writing: MakeBeat[] = [
  translating,
  () => placingPegs(0),
  () => placingPegs(1),
  running,
];
