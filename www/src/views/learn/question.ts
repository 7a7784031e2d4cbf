// Beats that ask first, and tell afterwards.

import { answerButton, type Mark } from "../../kit/answers";
import type { Animated } from "../../kit/clock";
import { button } from "../../kit/controls";
import { enter, type Field, field } from "../../kit/field";
import { anyText, smallWhole } from "../../kit/readers";
import { type Html, html } from "../../kit/ui";
import type { Option } from "../../locales/marks";
import type { Context } from "../../tower/model";
import { type Beat, bad, good, plain, type Screen } from "./beat";
import { rich } from "./text";

function options<Key extends string>(
  context: Context,
  labels: [Key, string][],
  chosen: Key | undefined,
  markOf: (key: Key) => Mark,
  choose: (key: Key) => void,
): Html {
  const option = ([key, label]: [Key, string], place: number): Html =>
    answerButton(context, {
      place,
      says: html`<span>${rich(label)}</span>`,
      mark: markOf(key),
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
      const markOf = (key: Key): Mark =>
        key !== chosen ? undefined : key === right ? "right" : "wrong";
      return {
        ...words,
        controls: options(context, labels, chosen, markOf, choose),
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
  isMeasuring?(): boolean;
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
    isMeasuring: spec.isMeasuring,
    show: () => start(),
    screen(context) {
      const { options: all, ...words } = spec.words(context);
      const { right, text } = isDone() ? spec.outcome(context) : { right: undefined, text: "" };
      const labels = Object.entries(all) as [Key, string][];
      function markOf(key: Key): Mark {
        if (!isStarted) return undefined;
        if (key === right) return "right";
        return right && key === chosen ? "wrong" : "";
      }
      return {
        ...words,
        controls: options(context, labels, chosen, markOf, start),
        reply: text !== "" && plain(text),
        picture: spec.picture(context, isStarted),
      };
    },
  };
}

interface Sum {
  right: number;
  screen(context: Context, given: number | undefined): Omit<Screen, "controls">;
}

/** A unit after the number, as in "15 moves" or "15번", is no mistake. */
function numberIn(text: string): number | undefined {
  const reading = smallWhole(0, Number.MAX_SAFE_INTEGER)(text.replace(/[\p{L}\s.]+$/u, ""));
  return "value" in reading ? reading.value : undefined;
}

/** The answer is a number, typed. What is none gets a reply too, where a notice would move the picture. */
export function typed({ right, screen }: Sum): Beat {
  let text = "";
  function accept(typed: string): boolean {
    text = typed;
    return true;
  }
  return {
    isDone: () => numberIn(text) === right,
    show: () => accept(String(right)),
    screen(context) {
      const words = context.strings.learn.levels;
      const answer: Field<string> = {
        name: "answer",
        label: words.answer,
        value: text,
        width: 8,
        read: anyText,
        accept,
      };
      const check = button(context, { label: words.check, press: () => enter(context, answer) });
      const given = numberIn(text);
      const unread = text.trim() !== "" && given === undefined && { reply: plain(words.oneNumber) };
      return { ...screen(context, given), ...unread, controls: [field(context, answer), check] };
    },
  };
}
