// Beats that ask first, and tell afterwards.

import { answerButton } from "../../kit/answers";
import type { Animated } from "../../kit/clock";
import { button } from "../../kit/controls";
import { enter, type Field, field } from "../../kit/field";
import { smallWhole } from "../../kit/readers";
import { type Html, html } from "../../kit/ui";
import type { Option } from "../../locales/marks";
import type { Context } from "../../tower/model";
import { type Beat, bad, good, type Screen } from "./beat";
import { rich } from "./text";

/** `right` is undefined while it is not known. */
function options<Key extends string>(
  context: Context,
  labels: [Key, string][],
  { chosen, right }: { chosen: Key | undefined; right: Key | undefined },
  choose: (key: Key) => void,
): Html {
  const option = ([key, label]: [Key, string], place: number): Html =>
    answerButton(context, {
      place,
      says: html`<span>${rich(label)}</span>`,
      mark: key !== chosen || !right ? undefined : key === right ? "right" : "wrong",
      isChosen: key === chosen,
      press: () => choose(key),
    });
  return html`<div class="choices">${labels.map(option)}</div>`;
}

interface Question<Key extends string> {
  right: NoInfer<Key>;
  board?: Animated;
  words(context: Context): { says: string; task: string; options: Record<Key, Option> };
  answered?(isRight: boolean): void;
  picture(context: Context, chosen: NoInfer<Key> | undefined): unknown;
}

/** Every option can be tried, and has its own reply. */
export function question<Key extends string>(spec: Question<Key>): Beat {
  const { right } = spec;
  let chosen: Key | undefined;
  function choose(key: Key): boolean {
    chosen = key;
    spec.answered?.(key === right);
    return true;
  }
  return {
    board: spec.board,
    isDone: () => chosen === right,
    show: () => choose(right),
    screen(context) {
      const { options: all, ...words } = spec.words(context);
      const labels = (Object.keys(all) as Key[]).map((key): [Key, string] => [key, all[key][0]]);
      return {
        ...words,
        controls: options(context, labels, { chosen, right }, choose),
        reply: chosen && (chosen === right ? good : bad)(all[chosen][1]),
        picture: spec.picture(context, chosen),
      };
    },
  };
}

interface Bet<Key extends string> {
  board?: Animated;
  words(context: Context): { says: string; task: string; options: Record<Key, string> };
  start?(): void;
  isOver(): boolean;
  /** Once it is over. `right` is left out if the outcome bears out none of the options. */
  outcome(context: Context): { right?: NoInfer<Key>; text: string };
  picture(context: Context, isStarted: boolean): unknown;
}

/** Any guess starts the experiment, and the first one stands. A presenter starts it with none. */
export function bet<Key extends string>(spec: Bet<Key>): Beat {
  let chosen: Key | undefined;
  let isStarted = false;
  function start(key?: Key): boolean {
    if (isStarted) return false;
    chosen = key;
    isStarted = true;
    spec.start?.();
    return true;
  }
  const isDone = (): boolean => isStarted && spec.isOver();
  return {
    board: spec.board,
    isDone,
    show: () => start(),
    screen(context) {
      const { options: all, ...words } = spec.words(context);
      const { right, text } = isDone() ? spec.outcome(context) : { right: undefined, text: "" };
      const labels = Object.entries(all) as [Key, string][];
      return {
        ...words,
        controls: options(context, labels, { chosen, right }, start),
        reply: text !== "" && { text, tone: "" },
        picture: spec.picture(context, isStarted),
      };
    },
  };
}

interface Sum {
  right: number;
  screen(context: Context, given: number | undefined): Omit<Screen, "controls">;
}

/** The answer is a number, typed. */
export function typed({ right, screen }: Sum): Beat {
  let given: number | undefined;
  function accept(value: number): boolean {
    given = value;
    return true;
  }
  return {
    isDone: () => given === right,
    show: () => accept(right),
    screen(context) {
      const words = context.strings.learn.levels;
      const answer: Field<number> = {
        name: "answer",
        label: words.answer,
        value: String(given ?? ""),
        width: 5,
        read: smallWhole(0, 9999),
        accept,
      };
      const check = button(context, { label: words.check, press: () => enter(context, answer) });
      return { ...screen(context, given), controls: [field(context, answer), check] };
    },
  };
}
