import { Check } from "./check";
import { Code } from "./code/code";
import { Lesson } from "./lesson";
import type { Model } from "./model";
import { clamp } from "./numbers";
import { Practice } from "./practice/practice";
import { LESSON_STEPS } from "./settings";
import { Lab } from "./timing/lab";

export interface FullModel extends Model {
  lesson: Lesson;
  readonly practice: Practice;
  readonly check: Check;
  readonly code: Code;
  readonly lab: Lab;
}

/** Gives a model the state of every view but Watch. */
export function completed(model: Model): FullModel {
  const [practice, check, code] = [new Practice(model), new Check(model), new Code(model)];
  const lab = new Lab(model.changed);
  const full = Object.assign(model, {
    lesson: new Lesson(model.settings.lesson),
    practice,
    check,
    code,
    lab,
  });
  model.screens = {
    practice,
    check,
    code,
    timing: lab,
    learn: {
      get board() {
        return full.lesson.board;
      },
      click(direction) {
        if (!full.lesson.reveal(direction))
          model.set({ lesson: clamp(model.settings.lesson + direction, 1, LESSON_STEPS) });
        return true;
      },
      follow(changed) {
        if (changed("lesson")) full.lesson = new Lesson(model.settings.lesson);
      },
    },
  };
  return full;
}
