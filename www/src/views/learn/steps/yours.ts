// The way out: the student writes the function, in the Code view.

import { Code } from "lucide";
import { button } from "../../../kit/controls";
import { nothing } from "../../../kit/ui";
import { isRunnable, type Runnable, syntaxOf } from "../../../languages";
import { type CodeLine, nesting, plain } from "../../../tower/listing/listing";
import type { Context } from "../../../tower/model";
import { underGame } from "../../../tower/puzzle";
import { type Beat, good, type MakeBeat } from "../beat";
import { codeCard, functionRows, numbered } from "../pictures/listing";

/** With fewer, a call that is given the wrong spare still makes the right moves. */
const DISKS = 3;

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

function writingIt(): Beat {
  let opened: Runnable | undefined;
  let hasWorked = false;
  return {
    isDone: () => hasWorked,
    hear(result) {
      if (!opened || result.view !== "code") return;
      hasWorked ||= result.verdict === "optimal" && result.disks >= DISKS;
    },
    show: () => false,
    screen(context) {
      const { model, strings, figure } = context;
      const { says, task, elsewhere, open, back, done } = strings.learn.yours;
      const { code } = model.settings;
      const language = isRunnable(code) ? code : "python";
      const lines = outline(context, language);
      const isBegun = opened === language;
      function press(): void {
        opened = language;
        // Another view may have left other rules.
        model.set({ ...underGame(model.settings, "classic"), disks: DISKS });
        if (isBegun) model.set({ view: "code" });
        else model.openOwn(language, lines.map(({ text }) => `${text}\n`).join(""));
      }
      const label = isBegun ? back : open(syntaxOf(language, strings).name);
      return {
        says,
        task: figure ? elsewhere : task,
        controls: figure ? nothing : button(context, { label, icon: Code, kind: "primary", press }),
        reply: hasWorked && good(done),
        picture: codeCard(context, numbered(lines), "choosing"),
      };
    },
  };
}

export const yours: MakeBeat[] = [writingIt];
