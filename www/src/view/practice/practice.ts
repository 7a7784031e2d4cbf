import { html } from "lit/html.js";
import { Hand } from "../../model/hand";
import { Quiz } from "../../model/practice/quiz";
import type { Activity } from "../../model/practice/tasks";
import { ACTIVITIES } from "../../model/settings";
import { type Context, type Html, still } from "../full-context";
import { segments } from "../kit/controls";
import { complete } from "./complete";
import { homeworkBar, signIn } from "./homework";
import { play } from "./play";
import { predict } from "./predict";
import { teacher } from "./teacher";

/** Set work gives no hints, and its puzzle cannot be changed. */
function activityView(context: Context, activity: Activity, isSet: boolean): Html {
  if (activity instanceof Hand) return play(context, activity, isSet);
  return activity instanceof Quiz
    ? predict(context, activity, isSet)
    : complete(context, activity, isSet);
}

export function practiceView(context: Context): Html {
  const { model, strings } = context;
  const { activity, homework } = model.practice;
  if (homework) {
    const act: Context["act"] = (change) =>
      context.act((event) => {
        change(event);
        homework.update();
      });
    const bar = still(context, 0, () => homeworkBar(context, homework));
    return activity
      ? html`${bar}${activityView({ ...context, act }, activity, true)}`
      : signIn(context, homework);
  }
  const choice = (): unknown =>
    model.settings.controls === "full" &&
    segments(context, {
      label: strings.practice.activity,
      hideLabel: true,
      options: ACTIVITIES,
      value: model.settings.activity,
      name: (name) => strings.practice.activities[name],
      choose: (name) => model.set({ activity: name }),
    });
  return html`${still(context, 0, () => choice() || "")}${activity ? activityView(context, activity, false) : teacher(context)}`;
}
