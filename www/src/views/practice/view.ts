import { html } from "lit/html.js";
import { segments } from "../../kit/controls";
import type { Html } from "../../kit/ui";
import { still } from "../../kit/ui";
import { Hand } from "../../tower/hand/hand";
import type { Context } from "../../tower/model";
import { complete } from "./complete";
import { homeworkBar, signIn } from "./homework";
import { play } from "./play";
import { predict } from "./predict";
import type { Practice } from "./state/practice";
import { ACTIVITIES } from "./state/practice";
import { Quiz } from "./state/quiz";
import type { Activity } from "./state/tasks";
import { teacher } from "./teacher";

/** Set work gives no hints, and its puzzle cannot be changed. */
function activityView(context: Context<Practice>, activity: Activity, isSet: boolean): Html {
  if (activity instanceof Hand) return play(context, activity, isSet);
  return activity instanceof Quiz
    ? predict(context, activity, isSet)
    : complete(context, activity, isSet);
}

export function practiceView(context: Context<Practice>): Html {
  const { strings, state } = context;
  const { activity, homework, model } = state;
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
