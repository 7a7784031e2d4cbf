import { advise, type Move } from "#bindings";
import { type Html, html, nothing } from "../../kit/ui";
import { briefly } from "../../tower/choices";
import type { Context } from "../../tower/model";
import { namesOn, sourceOf } from "../../tower/style";
import { callHtml } from "../../trace/source";
import type { Outcome } from "./state";

/** The list's move at the cursor, beside the right one. */
export function expected(context: Context, { findings, player, solution }: Outcome): Html {
  const { strings } = context;
  const { detour, illegal } = findings;
  const followed = detour ? detour.number - 1 : Infinity;
  const { trace, move, racing } = player;
  const { puzzle, stopped } = trace;
  const words = strings.check;
  const whole = namesOn(context, trace);
  const names = briefly(whole);
  const brief = (value: string): string => names[whole.indexOf(value)] ?? value;
  const route = ({ from, to }: Omit<Move, "disk">): string =>
    `${names[from] ?? "?"} → ${names[to] ?? "?"}`;

  // At the end of a list that stops short, the move in question is the one that is not there.
  const unfinished = player.atEnd && advise(puzzle, player.position).remaining > 0n;
  const k = move === 0n || unfinished || (player.atEnd && stopped?.attempt) ? move + 1n : move;
  const isLegal = k <= trace.length;
  const made = isLegal ? trace.moveAt(k) : stopped?.attempt;
  const onPath = k <= followed + 1 && k <= solution.length && (puzzle.pegs ?? 3) === 3;
  const right = onPath ? solution.moveAt(k) : advise(puzzle, trace.positionAt(k - 1n)).next;
  const frame = onPath && solution.momentAt(solution.stepOfMove(k)).frames.at(-1);
  const fewest = (at: bigint): bigint => advise(puzzle, trace.positionAt(at)).remaining;
  const good = isLegal && fewest(k) < fewest(k - 1n);
  // Where only the disk is wrong, the two moves would look the same without it.
  const said = !isLegal && illegal?.fault.rule === "wrongDisk" ? illegal.fault.said : undefined;
  const disk = (number?: number): string =>
    said === undefined ? "" : `${words.disk(number ?? said)}: `;
  const cell = (label: string, value: unknown, kind = ""): Html =>
    html`<div><dt>${label}</dt><dd class=${kind}>${racing ? "…" : value}</dd></div>`;
  return html`<dl class="comparison">
    ${cell(words.yours(strings.grouped(k)), made ? `${disk()}${route(made)} ${good ? "✓" : "✗"}` : words.none, good ? "" : "refused")}
    ${cell(words.expected, good && made ? route(made) : right ? disk(right.disk) + route(right) : words.none)}
    ${frame ? cell(words.madeBy, callHtml(sourceOf(context, solution), frame, brief)) : nothing}
  </dl>`;
}
