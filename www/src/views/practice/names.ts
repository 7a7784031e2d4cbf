// What a homework's tasks, students and files are called.

import { html, nothing } from "../../kit/ui";
import { syntaxOf } from "../../languages";
import type { Context } from "../../tower/model";
import type { Student } from "./state/result-file";
import type { Task } from "./state/tasks";

export const kindName = ({ strings }: Context, kind: Task["kind"]): string =>
  ({ ...strings.practice.activities, ...strings.homework.kinds })[kind];

export function taskName(context: Context, task: Task): string {
  const { strings } = context;
  const about =
    task.kind === "own"
      ? syntaxOf(task.program.language, strings).name
      : strings.diskCount(task.disks);
  return `${kindName(context, task.kind)}, ${about}`;
}

export const studentName = ({ student, name }: Student): string => `${student} ${name}`.trim();

export const studentHtml = ({ student, name }: Student): unknown =>
  html`<b>${student}</b>${name ? ` ${name}` : nothing}`;

/** File systems take 255 bytes, which is 85 Korean letters. */
export const fileName = (...parts: string[]): string =>
  `hanoi ${parts.join(" ")}`
    .trim()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .slice(0, 80);
