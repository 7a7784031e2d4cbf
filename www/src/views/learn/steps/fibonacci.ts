// The same shape with values, and with work that is repeated.

import { checkbox } from "../../../kit/controls";
import { range } from "../../../kit/numbers";
import { type Html, html } from "../../../kit/ui";
import { syntaxOf } from "../../../languages";
import { option } from "../../../locales/marks";
import { nesting, plain } from "../../../tower/listing/listing";
import type { Context } from "../../../tower/model";
import { Recording } from "../../../trace/recording";
import { callText } from "../../../trace/source";
import { EVENT, TapeWriter } from "../../../trace/tape";
import { Inspection } from "../../../trace/values/inspection";
import { valuesTree } from "../../../trace/values/tree";
import { type Beat, good, type MakeBeat } from "../beat";
import { watching } from "../doing";
import { codeCard, numbered, type Row } from "../pictures/listing";
import { question } from "../question";

function fibRows({ model, strings }: Context): Row[] {
  const syntax = syntaxOf(model.settings.code, strings);
  const { define, declare, test, returnValue } = syntax;
  const { block } = nesting(syntax);
  const bases = ["0", "1"].flatMap((n) => block({ text: test(n) }, plain(returnValue(n))));
  const sum = plain(returnValue("fib(n - 1) + fib(n - 2)"));
  return numbered(block({ text: define("fib", declare("n", "int"), true) }, [...bases, ...sum]));
}

/** fib(5), really run. */
function fibRun(isAtEnd: boolean): Inspection {
  const tape = new TapeWriter();
  function fib(n: number): number {
    tape.add(EVENT.argument, tape.text(String(n)));
    tape.add(EVENT.call, 1);
    const value = n < 2 ? n : fib(n - 1) + fib(n - 2);
    tape.add(EVENT.return, tape.text(String(value)));
    return value;
  }
  tape.add(EVENT.function, tape.text("fib"));
  tape.add(EVENT.variable, tape.text("n"), 1);
  tape.add(EVENT.parameter);
  fib(5);
  const run = new Inspection(new Recording(tape.take(), true), "", "", { speed: 3, by: "move" });
  if (isAtEnd) run.player.seek(run.player.trace.lastStep);
  return run;
}

function fibTree(context: Context, run: Inspection): Html {
  const { recording, source, player } = run;
  const returned = range(1, recording.calls)
    .map((number) => recording.frame(number))
    .filter(({ lastStep }) => lastStep <= player.step)
    .map((frame) => `${callText(source, frame)} = ${frame.result}`);
  const description = context.strings.learn.fibonacci.tree(returned.join(", "));
  return html`<div class="card tree valued" part="tree" role="group" aria-label=${description}>${valuesTree(context, run)}</div>`;
}

const trusting: MakeBeat = () =>
  question({
    right: "sum",
    words: ({ strings }) => strings.learn.fibonacci.trust,
    picture: (context) => codeCard(context, fibRows(context), "choosing"),
  });

const values: MakeBeat = () => {
  const run = fibRun(false);
  return watching(
    run.player,
    ({ strings }) => strings.learn.fibonacci.values,
    (context) => fibTree(context, run),
  );
};

const repeats: MakeBeat = () => {
  const run = fibRun(true);
  return question({
    right: "three",
    words({ strings }) {
      const { fewer, right, ...words } = strings.learn.fibonacci.repeats;
      return {
        ...words,
        options: { one: option("1", fewer), two: option("2", fewer), three: option("3", right) },
      };
    },
    picture: (context) => fibTree(context, run),
  });
};

function memo(): Beat {
  const run = fibRun(true);
  return {
    isDone: () => run.isMemoized,
    show() {
      run.toggleMemo();
      return true;
    },
    screen(context) {
      const { says, task, use, done } = context.strings.learn.fibonacci.memo;
      return {
        says,
        task,
        controls: checkbox(context, use, run.isMemoized, () => run.toggleMemo()),
        reply: run.isMemoized && good(done(run.plain.calls, run.recording.calls)),
        picture: fibTree(context, run),
      };
    },
  };
}

export const fibonacci: MakeBeat[] = [trusting, values, repeats, memo];
