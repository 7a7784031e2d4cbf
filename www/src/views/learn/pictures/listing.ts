// Code in the lesson: the lines that matter, under their numbers in the whole program.

import { type Html, html, nothing } from "../../../kit/ui";
import { syntaxOf } from "../../../languages";
import { languageChoice } from "../../../tower/choices";
import { type CodeLine, listing, type Place } from "../../../tower/listing/listing";
import { type Program, programOf } from "../../../tower/listing/program";
import type { Context } from "../../../tower/model";
import type { TowerPlayer } from "../../../tower/player";
import { PEG_COLORS } from "../../../tower/source";
import { sourceOf } from "../../../tower/style";
import { codeLine, highlighted, lineState, marksOf } from "../../../trace/code";
import { follows } from "../../../trace/transport";
import { towerOf } from "../doing";

export interface Row {
  number: number;
  text: string;
  /** In the function. Any line of its base case is at "test". */
  place?: Place | undefined;
  state?: string;
  /** What is drawn, if not the text. */
  content?: unknown;
}

export const rightProgram = (): Program => programOf(towerOf(3));

export const numbered = (lines: CodeLine[]): Row[] =>
  lines.map(({ text }, at) => ({ text, number: at + 1 }));

/**
 * The function. Only where returns are the subject has it a last line that does nothing but
 * return, and the call that starts it all.
 */
export function functionRows(
  { model, strings }: Context,
  { program = rightProgram(), code = model.settings.code, hasReturns = false } = {},
): Row[] {
  const lines = listing(program, {
    ...model.settings,
    code,
    names: model.names.slice(0, 3),
    strings,
  });
  const find = (name: string, place: Place): number =>
    lines.findIndex(({ mark }) => mark?.[0] === name && mark[1] === place);
  const [body, end, main] = [find("hanoi", 0), find("hanoi", "end"), find("main", 0)];
  const head = lines.findIndex(({ text }) => text.includes("hanoi("));
  const margin = lines[head]?.text.search(/\S/) ?? 0;
  const last = hasReturns || lines[end]?.text.endsWith("}") ? end : end - 1;
  const rows = lines.map(
    ({ text, mark }, index): Row => ({
      number: index + 1,
      text:
        index === main
          ? `${text.trim()}  ${syntaxOf(code, strings).comment} main`
          : text.slice(margin),
      place: index > head && index < body ? "test" : index === main ? undefined : mark?.[1],
    }),
  );
  return [...rows.slice(head, last + 1), ...(hasReturns ? rows.slice(main, main + 1) : [])];
}

/** On a phone it has room for the choice of language only if its `kind` is "choosing". */
export function codeCard(context: Context, rows: Row[], kind = ""): Html {
  const row = ({ number, text, place, state = "", content }: Row): Html =>
    codeLine(
      number,
      `${state} ${place === "test" ? "base-case" : ""}`,
      text,
      content ?? highlighted(text, PEG_COLORS),
    );
  return html`<div class="card code ${kind}" part="code" role="group" aria-label=${context.strings.panels.code}>
    ${context.figure ? nothing : html`<header>${languageChoice(context)}</header>`}
    <div class="listing wraps">${rows.map(row)}</div>
  </div>`;
}

export function runningCode(context: Context, player: TowerPlayer, hasReturns = false): unknown {
  return follows(context, player, () => {
    const marks = marksOf(player, sourceOf(context, player.trace));
    const rows = functionRows(context, { hasReturns });
    return codeCard(
      context,
      rows.map((row) => ({ ...row, state: lineState(marks, row.number) })),
    );
  });
}
