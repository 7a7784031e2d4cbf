// The way out: the student writes the function, in the Code view.

import { Code } from "lucide";
import { button } from "../../../kit/controls";
import type { Html } from "../../../kit/ui";
import { type Runnable, runnableOr, syntaxOf } from "../../../languages";
import { type CodeLine, nesting, plain } from "../../../tower/listing/listing";
import type { Context } from "../../../tower/model";
import { underGame } from "../../../tower/puzzle";
import { good, type MakeBeat } from "../beat";
import { codeCard, functionRows, numbered } from "../pictures/listing";

/**
 * The function's head and its move, with comments for the rest. It has no main program, so the
 * Code view calls it, with any number of disks.
 */
function outline(context: Context, language: Runnable): CodeLine[] {
  const { yours, function: words } = context.strings.learn;
  const syntax = syntaxOf(language, context.strings);
  const { comment, around } = syntax;
  const rows = functionRows(context, { code: language });
  const noted = (text: string, note = ""): string =>
    `${text.match(/^ */)}${comment} ${note.replace(/[{}]/g, "")}`;
  const test = rows.find(({ place }) => place === "test");
  const lines = rows.flatMap((row) => {
    if (row.place === "test") return row === test ? noted(row.text, yours.baseCase) : [];
    return row.place === 0 || row.place === 2
      ? noted(row.text, words.sentences[row.place])
      : row.text;
  });
  const { before = [], after = [], depth = 0 } = around ?? {};
  return [
    ...plain(...before),
    ...nesting(syntax).inside(plain(...lines), depth),
    ...plain(...after),
  ];
}

const writingIt: MakeBeat = (_, isTicked) => ({
  isDone: isTicked,
  show: () => false,
  screen(context) {
    const { model, strings, figure } = context;
    const words = strings.learn.yours;
    const { code } = model.settings;
    const language = runnableOr(code);
    const lines = outline(context, language);
    const picture = codeCard(context, numbered(lines), "choosing");
    if (figure) return { says: words.says, task: words.elsewhere, picture };

    const opening = (source?: string) => (): void => {
      // Another view may have left other rules.
      model.set({ ...underGame(model.settings, "classic"), disks: 3 });
      model.openOwn(language, source);
    };
    const begin = opening(lines.map(({ text }) => `${text}\n`).join(""));
    const main = (label: string, press: () => void): Html =>
      button(context, { label, icon: Code, kind: "primary", press });
    return {
      says: words.says,
      task: isTicked() ? words.further : words.task,
      controls: model.hasOwn(language)
        ? [main(words.back, opening()), button(context, { label: words.afresh, press: begin })]
        : main(words.open(syntaxOf(language, strings).name), begin),
      reply: isTicked() && good(words.done),
      picture,
    };
  },
});

export const yours: MakeBeat[] = [writingIt];
