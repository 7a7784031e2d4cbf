import styles from "text:./practice.css";
import { GraduationCap } from "lucide";
import { button, segments } from "../../kit/controls";
import { oneOf, shortText } from "../../kit/readers";
import { setting } from "../../kit/settings";
import { type Html, html, nothing, still } from "../../kit/ui";
import type { Context } from "../../tower/model";
import type { View } from "../view";
import { codingView } from "./coding";
import { complete } from "./complete";
import { homeworkBar, nextButton } from "./homework";
import { ownQuizView } from "./own-quiz";
import { play } from "./play";
import { predict } from "./predict";
import { signIn } from "./sign-in";
import type { Activity } from "./state/activity";
import { Blanks } from "./state/blanks";
import { Coding } from "./state/coding/coding";
import { EXERCISES } from "./state/exercises";
import { Game } from "./state/game";
import { OwnQuiz } from "./state/own-quiz";
import { ACTIVITIES, Practice, type PracticeSettings } from "./state/practice";
import { QUESTION_KINDS } from "./state/questions";
import { Quiz } from "./state/quiz";
import { taskList } from "./state/tasks";
import { teacher } from "./teacher";

/** Set work gives no hints, and its puzzle cannot be changed. */
function activityView(outer: Context<Practice>, activity: Activity): unknown {
  const { state } = outer;
  const { homework } = state;
  const act: Context["act"] = (change) =>
    outer.act((event) => state.answer(activity, () => change(event)));
  const [context, isSet] = [{ ...outer, act }, homework !== undefined];
  if (activity instanceof Game) return play(context, activity, isSet);
  if (activity instanceof Quiz) return predict(context, activity, isSet);
  if (activity instanceof Blanks) return complete(context, activity, isSet);
  if (activity instanceof Coding)
    return codingView(
      context,
      activity,
      outer.act<void>(() => state.refresh()),
      homework && nextButton(outer, homework),
    );
  return activity instanceof OwnQuiz && homework
    ? ownQuizView(context, activity, homework.tracing)
    : nothing;
}

/** The teacher's screen is no activity of a student's, so the way to it stands apart. */
function choice(context: Context<Practice>): Html {
  const { model } = context.state;
  const { activity } = model.settings;
  const words = context.strings.practice;
  const activities = segments(context, {
    label: words.activity,
    hideLabel: true,
    options: EXERCISES,
    value: EXERCISES.find((name) => name === activity),
    name: (name) => (name ? words.activities[name] : ""),
    choose: (name) => model.set({ activity: name }),
  });
  const forTeachers = button(context, {
    label: words.forTeachers,
    icon: GraduationCap,
    kind: "quiet terse",
    pressed: activity === "homework",
    press: () => model.set({ activity: "homework" }),
  });
  return html`<div class="bar activities">${activities}${forTeachers}</div>`;
}

function draw(context: Context<Practice>): Html {
  const { activity, homework, model, marking } = context.state;
  if (homework) {
    const { progress } = homework;
    if (!progress || !activity) return signIn(context, homework);
    const bar = still(context, 0, () => homeworkBar(context, homework, progress));
    return html`${bar}${activityView(context, activity)}`;
  }
  const hasChoice = model.hasOptions && (activity || !marking.opened);
  return html`${still(context, 0, () => (hasChoice ? choice(context) : nothing))}${activity ? activityView(context, activity) : teacher(context)}`;
}

export const practiceView: View<Practice, PracticeSettings> = {
  settings: {
    activity: setting("play", oneOf(ACTIVITIES)),
    question: setting("any", oneOf(["any", ...QUESTION_KINDS] as const)),
    tasks: setting("", taskList),
    homework: setting("", shortText),
  },
  styles,
  State: Practice,
  draw,
};
