// What a student has above each task: the way to the others, the points, and handing in.

import { ArrowRight } from "lucide";
import { button, linkButton, notice } from "../../kit/controls";
import { makeButton, makingNews } from "../../kit/making";
import { sum } from "../../kit/numbers";
import { type Html, html, nothing } from "../../kit/ui";
import type { Context } from "../../tower/model";
import { fileName, kindName, studentHtml } from "./names";
import { POINTS } from "./state/activity";
import { Game } from "./state/game";
import type { Homework } from "./state/homework";
import type { Progress } from "./state/progress";
import { textOf } from "./state/result-file";
import { type Task, tasksOf } from "./state/tasks";

const numbered = (indexes: number[]): number[] => indexes.map((index) => index + 1);

/** Where the work and the score are, if that is not as the student would expect. */
function whereabouts({ strings }: Context, homework: Homework, { elsewhere }: Progress): unknown[] {
  const words = strings.homework;
  const { enrolled, trouble, isKept } = homework;
  const isReported = enrolled && !trouble;
  const leftOut = isReported ? enrolled.leftOut : [];
  return [
    trouble ? notice(words.platform[trouble], "bad") : nothing,
    leftOut.length > 0 ? notice(words.leftOut(numbered(leftOut), isKept), "") : nothing,
    elsewhere.length > 0 ? notice(words.elsewhere(numbered(elsewhere)), "") : nothing,
    isKept || isReported ? nothing : notice(words.notKept, ""),
  ];
}

/** Before there were IDs, work was kept under whatever a student typed. */
function earlierWork(context: Context, homework: Homework, { who, tasks }: Progress): unknown {
  const words = context.strings.homework;
  const earlier = homework.enrolled ? undefined : homework.known(who.name);
  if (!earlier || earlier.name || tasks.some(({ activity }) => activity.isBegun)) return nothing;
  const open = linkButton(context, words.resume, () => homework.signIn(earlier.student));
  return notice(html`${words.earlier(earlier.student)} ${open}`, "");
}

/** Once the task on screen is done, and another is not. */
export function nextButton(context: Context, homework: Homework): unknown {
  const { open, index } = homework;
  const next = open[index] ? -1 : open.indexOf(true);
  const press = ({ target }: Event): void => {
    homework.goTo(next);
    // This button is about to go, and the next task starts at the top.
    (target as Element)
      .closest(".app")
      ?.querySelectorAll<HTMLElement>(".tasks button")
      [next]?.focus();
  };
  const look = {
    label: context.strings.homework.nextTask,
    icon: ArrowRight,
    kind: "primary onward",
  };
  return next < 0 ? nothing : button(context, { ...look, press });
}

export function homeworkBar(context: Context, homework: Homework, progress: Progress): Html {
  const words = context.strings.homework;
  const { points, open, assignment, activity, maker, enrolled, trouble, returnToBest } = homework;
  const { who } = progress;
  const isReported = enrolled && !trouble;
  const tab = (task: Task, index: number): Html =>
    button(context, {
      label: `${index + 1}. ${kindName(context, task.kind)} ${points[index]}/${POINTS}`,
      pressed: index === homework.index,
      press: () => homework.goTo(index),
    });
  const unfinished = [...open.keys()].filter((index) => open[index]);
  const save = makeButton(context, maker, {
    label: words.save,
    kind: isReported ? "quiet" : unfinished.length > 0 ? "" : "primary",
    name: `${fileName(who.student, who.name, assignment.title)}.json`,
    make: () => new Blob([textOf(progress.work)], { type: "application/json" }),
  });
  const advice =
    unfinished.length > 0
      ? words.unfinished(numbered(unfinished))
      : isReported
        ? words.ownCopy
        : words.handIn;
  const best = points[homework.index] ?? 0;
  const isBelowBest = activity !== undefined && activity.points < best;
  const isPartial = isReported && unfinished.length > 0 && sum(points) > 0;
  const handIn = enrolled?.isHandedIn
    ? words.handedIn(numbered(unfinished))
    : html`${words.stopping} ${linkButton(context, words.handInNow, () => homework.handIn())}`;
  const change = linkButton(context, words.notYou, () => homework.signOut());
  return html`<div class="bar homework-bar">
      <div class="row tasks" role="group" aria-label=${assignment.title || words.title}>${tasksOf(assignment.tasks).map(tab)}</div>
      <p>${studentHtml(who)} · <span class="so-far">${words.total(sum(points), POINTS * points.length)}</span>${isReported ? ` · ${words.reported}` : enrolled ? nothing : html` · ${change}`}</p>
      ${nextButton(context, homework)}
      ${save}
    </div>
    ${makingNews(context, maker, advice)}
    ${isPartial ? html`<p class="muted stands">${handIn}</p>` : nothing}
    ${isBelowBest ? html`<p class="muted stands">${words.bestStands(best)} ${returnToBest && linkButton(context, words.toBest, returnToBest)}</p>` : nothing}
    ${activity instanceof Game && activity.solved && best < POINTS ? html`<p class="muted stands">${words.tryShorter(POINTS)}</p>` : nothing}
    ${whereabouts(context, homework, progress)}${earlierWork(context, homework, progress)}`;
}
