// What a student has done in a task, as it is saved, and what it earns.

import { sizeOf } from "#bindings";
import { THREE } from "../../../tower/listing/functions";
import { PEG_LETTERS } from "../../../tower/pegs";
import { unpack } from "../../../wasm/moves";
import { BASES, Blanks, type Choices, failingSize, isFilled, SIZES, STEPS } from "./blanks";
import { Quiz } from "./quiz";
import type { Activity } from "./tasks";

export const POINTS = 6;
/** In characters, three a move. */
const LONGEST_GAME = 200_000;

export function answerOf(activity: Activity): unknown {
  if (activity instanceof Quiz) return activity.chosen.map(({ answer }) => answer);
  if (activity instanceof Blanks) return activity.choices;
  const routes = activity.moves.map(unpack).map(({ from, to }) => [from, to]);
  return routes.map((pegs) => pegs.map((peg) => PEG_LETTERS[peg]).join("")).join(" ");
}

function isChoices(value: unknown): value is Choices {
  const { base, order, first, second } = Object(value) as Record<string, unknown>;
  const among = (item: unknown, options: readonly unknown[]): boolean =>
    item === "" || options.includes(item);
  const isCall = (call: unknown): boolean =>
    Array.isArray(call) &&
    call.length === 4 &&
    call.every((item, at) => among(item, at ? THREE : SIZES));
  const isOrder =
    Array.isArray(order) && order.length === 3 && STEPS.every((step) => order.includes(step));
  return among(base, BASES) && isOrder && isCall(first) && isCall(second);
}

/** Enters a saved answer. False if it cannot be an answer to this task. */
export function restore(activity: Activity, answer: unknown): boolean {
  if (activity instanceof Blanks) {
    if (isChoices(answer)) activity.change(answer);
    return isChoices(answer);
  }
  if (activity instanceof Quiz)
    return Array.isArray(answer) && answer.every((each) => activity.restore(each));
  const pegs = PEG_LETTERS.slice(0, activity.position.length);
  const isLegal = (move: string): boolean => {
    const [from = -1, to = -1] = [...move].map((letter) => pegs.indexOf(letter));
    return move.length === 2 && from >= 0 && to >= 0 && !activity.play(from, to);
  };
  return (
    typeof answer === "string" &&
    answer.length <= LONGEST_GAME &&
    (answer.match(/\S+/g) ?? []).every(isLegal)
  );
}

export function pointsFor(activity: Activity): number {
  if (activity instanceof Quiz) return activity.score;
  if (activity instanceof Blanks)
    return isFilled(activity.choices) && !failingSize(activity.choices, activity.puzzle)
      ? POINTS
      : 0;
  const isShortest = BigInt(activity.moves.length) === sizeOf(activity.puzzle).length;
  return activity.solved ? POINTS / (isShortest ? 1 : 2) : 0;
}
