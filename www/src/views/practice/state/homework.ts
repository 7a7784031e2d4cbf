import { sum } from "../../../kit/numbers";
import { keep, recall } from "../../../kit/storage";
import type { Model } from "../../../tower/model";
import { answerOf, isDone, POINTS, pointsFor } from "./answers";
import { readWork, writeWork } from "./result-file";
import { type Activity, type Assignment, activitiesFor, identity } from "./tasks";

/** One student at work on an assignment. */
export class Homework {
  /** Empty until a name is given. */
  student = "";
  activities: Activity[] = [];
  points: number[] = [];
  index = 0;
  /** Whether the browser keeps the work. */
  isKept: boolean;
  /** The name of the file that holds the present answers, once it is saved. */
  savedAs: string | undefined;
  #answers = "";

  constructor(
    private readonly model: Model,
    readonly assignment: Assignment,
  ) {
    const student = recall(this.#key()) ?? "";
    this.isKept = keep(this.#key(), student);
    if (student) this.signIn(student);
  }

  get activity(): Activity | undefined {
    return this.activities[this.index];
  }

  get file(): string {
    return writeWork({ ...this.assignment, student: this.student, activities: this.activities });
  }

  /** Each student's work is kept apart, for computers that a class shares. */
  signIn(student: string): void {
    const work = readWork(recall(this.#key(identity(student))) ?? "");
    const kept = typeof work === "object" ? work.activities : undefined;
    this.activities = student ? (kept ?? activitiesFor(this.assignment, student)) : [];
    this.student = student;
    this.#answers = "";
    const firstOpen = this.activities.findIndex((activity) => !isDone(activity));
    this.index = Math.max(0, firstOpen);
    keep(this.#key(), student);
    this.update();
  }

  goTo(index: number): void {
    this.index = index;
  }

  /** Notes the name under which `file` is handed out. */
  saveAs(name: string): void {
    this.savedAs = name;
  }

  /** Keeps and marks the answers, if they have changed. */
  update(): void {
    const { student, activities, assignment } = this;
    const answers = JSON.stringify(activities.map(answerOf));
    if (!student || answers === this.#answers) return;
    const before = this.#answers && sum(this.points);
    this.#answers = answers;
    this.points = activities.map(pointsFor);
    this.savedAs = undefined;
    this.isKept = keep(this.#key(identity(student)), this.file);
    const [score, outOf] = [sum(this.points), POINTS * activities.length];
    if (score !== before)
      this.model.announce({ view: "practice", homework: assignment.title, student, score, outOf });
  }

  #key(...more: string[]): string {
    return JSON.stringify(["homework", this.assignment.title, this.assignment.tasks, ...more]);
  }
}
