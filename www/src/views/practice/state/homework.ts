import { Maker } from "../../../kit/making";
import { sum } from "../../../kit/numbers";
import type { Platform } from "../../../kit/platforms/platform";
import { type Kept, type Loose, listIn, textIn } from "../../../kit/storage";
import type { Model } from "../../../tower/model";
import { type Activity, isQuiz, POINTS } from "./activity";
import { Coding } from "./coding/coding";
import type { Program } from "./coding/judge";
import { drawTasks, identity } from "./draw";
import { OwnQuiz } from "./own-quiz";
import { Progress } from "./progress";
import { Reporting } from "./reporting";
import { type Student, studentText, VERSION } from "./result-file";
import { Background } from "./runs";
import type { Assignment } from "./tasks";

type Id = Kept<{ student: string }>;

/** An assignment, and the student who is at work on it in this tab. */
export class Homework {
  /** `undefined` until someone has signed in. */
  progress: Progress | undefined;
  /** What has been typed to sign in. */
  typed: Student = { student: "", name: "" };
  index = 0;
  /** Of the result file. It forgets a file that no longer holds the answers. */
  readonly maker = new Maker();
  /** Runs the teacher's programs. */
  readonly tracing = new Background();
  readonly #reporting: Reporting[];
  readonly #inTab: Id;
  readonly #inBrowser: Id;
  readonly #place: Kept<Loose>;
  /** By the student or by a reload. Work that a platform brings later then leaves the task alone. */
  #isTaskChosen = false;
  /** Another ID starts afresh, so the way back stays on offer. */
  #signedOut = "";
  /** As JSON, when they were last looked at. */
  #last: { answers?: string; settled?: string; attempts?: string; score?: number } = {};

  constructor(
    private readonly model: Model,
    readonly assignment: Assignment,
  ) {
    const { store } = model;
    const id = (otherwise = "") => ({
      version: 1,
      read: ({ student = otherwise }: Loose) => ({ student: textIn(student) }),
    });
    this.#inTab = store.ofTab(this.#key("student"), id());
    this.#inBrowser = store.ofBrowser(
      this.#key("student"),
      id(store.released(this.#key("homework"))),
    );
    // Only a write shows whether anything will be kept.
    this.#inBrowser.change((same) => same);
    this.#reporting = model
      .platformsFor(assignment.title, assignment.tasks)
      .map((platform) => new Reporting(platform, assignment, model.changed));
    for (const reporting of this.#reporting) reporting.open((work) => this.#resume(work));
    const { id: student = this.#inTab.value.student, name = "" } =
      this.enrolled?.platform.student ?? {};
    this.#place = store.ofTab(this.#key("task"), { version: 1, read: (place) => place });
    const { index, of } = this.#place.value;
    if (student) this.signIn(studentText(student), studentText(name));
    // A reload stays at the task that was chosen.
    if (of === student && typeof index === "number" && this.progress?.tasks[index])
      this.goTo(index);
  }

  /** The platform that says who the student is, and takes their score. */
  get enrolled(): Reporting | undefined {
    return this.#reporting.find(({ platform }) => platform.student);
  }

  get trouble(): Platform["trouble"] {
    return this.#reporting.find(({ platform }) => platform.trouble)?.platform.trouble;
  }

  /** Who last worked on it in this browser, which on a shared computer may be someone else. */
  get lastStudent(): Student | undefined {
    return this.known(this.#signedOut || this.#inBrowser.value.student);
  }

  /** Whether the browser keeps the work. */
  get isKept(): boolean {
    return (this.progress ?? this.#inBrowser).isKept;
  }

  get activity(): Activity | undefined {
    return this.progress?.tasks[this.index]?.activity;
  }

  /** Of each task's best result. */
  get points(): number[] {
    return this.progress?.points ?? [];
  }

  /** For each task, whether it is still to be done. */
  get open(): boolean[] {
    const { points } = this;
    return (this.progress?.tasks ?? []).map(
      ({ activity }, index) => activity.hasUnanswered ?? points[index] === 0,
    );
  }

  /** What puts the program that passed back on screen, if there is one in this browser. */
  get returnToBest(): (() => void) | undefined {
    const { activity, best } = this.progress?.tasks[this.index] ?? {};
    if (!(activity instanceof Coding) || best?.points !== POINTS) return undefined;
    return () => {
      activity.returnTo(best.answer as Program);
      this.update();
    };
  }

  /** The student whose work this browser has under an ID. Work from version 1 has no name. */
  known(id: string): Student | undefined {
    const kept = id ? this.#workOf(id) : undefined;
    kept?.refresh();
    const isKnown = listIn(kept?.value.answers).length > 0;
    return isKnown ? { student: id, name: studentText(kept?.value.name) } : undefined;
  }

  /** Each student's work is kept apart. With no name, they keep the one that they had. */
  signIn(student: string, given = ""): void {
    const { assignment, model } = this;
    const kept = this.#workOf(student);
    const name = given || (this.known(student)?.name ?? "");
    this.#begin(student);
    this.progress = new Progress(
      assignment,
      { student, name },
      drawTasks(assignment, student, model),
      kept,
    );
    this.update();
    if (name && name !== kept.value.name) kept.change((work) => ({ ...work, name }));
    this.#goToFirstOpen();
  }

  type(typed: Partial<Student>): void {
    this.typed = { ...this.typed, ...typed };
  }

  signOut(): void {
    this.#signedOut = this.progress?.who.student ?? "";
    this.#begin("");
  }

  /** Open edX passes a score on to its gradebook only once the work is called complete. */
  handIn(): void {
    if (this.enrolled) this.enrolled.isHandedIn = true;
    this.#updateAfresh();
  }

  goTo(index: number): void {
    this.index = index;
    this.#isTaskChosen = true;
    this.#place.change(() => ({ index, of: this.progress?.who.student }));
  }

  /** Keeps, marks and reports the answers. Returns whether another tab's have come in. */
  update(): boolean {
    const { progress, assignment } = this;
    if (!progress) return false;
    const hasNews = progress.merge();
    const { points, tasks, who } = progress;
    const [score, outOf] = [sum(points), POINTS * tasks.length];
    const quizzes = tasks.map(({ activity }) => isQuiz(activity) && activity.answer);
    const [last, now] = [
      this.#last,
      {
        answers: JSON.stringify(progress.answers),
        attempts: JSON.stringify(progress.attempts),
        settled: JSON.stringify([points, quizzes, this.open]),
        score,
      },
    ];
    this.#last = now;
    if (now.answers !== last.answers) this.maker.forget();
    if (score !== last.score)
      this.model.announce({
        view: "practice",
        homework: assignment.title,
        student: who.student,
        score,
        outOf,
      });
    // Merely opening it must not put a zero over a score that the platform is slow to tell of.
    const isBegun = score > 0 || tasks.some(({ activity }) => activity.isBegun);
    if (isBegun && JSON.stringify(now) !== JSON.stringify(last))
      for (const each of this.#reporting)
        each.report(
          progress,
          score / outOf,
          !this.open.includes(true),
          now.settled !== last.settled,
        );
    return hasNews;
  }

  /** Runs the teacher's programs that have not been. */
  trace(): void {
    const waiting = this.#activities
      .filter((each) => each instanceof OwnQuiz)
      .filter(({ run }) => !run);
    if (waiting.length === 0 || !this.tracing.isIdle) return;
    const traced = this.tracing.start(async (runs) => {
      for (const quiz of waiting) await quiz.mark(runs);
      this.update();
    });
    traced.then(this.model.changed);
  }

  cancel(): void {
    this.tracing.cancel();
    for (const activity of this.#activities) activity.cancel?.();
  }

  get #activities(): Activity[] {
    return this.progress?.tasks.map(({ activity }) => activity) ?? [];
  }

  #begin(student: string): void {
    this.cancel();
    for (const id of [this.#inTab, this.#inBrowser]) id.change(() => ({ student }));
    this.progress = undefined;
    this.typed = { student: "", name: "" };
    this.#last = {};
  }

  /** A platform that does not say who the student is has that in their work. */
  #resume(work: Loose): void {
    const student = studentText(work.student);
    const isAnother = (): boolean =>
      identity(student) !== identity(this.progress?.who.student ?? "");
    if (student && isAnother() && !this.enrolled) this.signIn(student, studentText(work.name));
    if (isAnother()) return;
    this.progress?.resume(work);
    this.#updateAfresh();
    if (!this.#isTaskChosen) this.#goToFirstOpen();
    this.model.changed();
  }

  /** It reports even if no answer has changed. */
  #updateAfresh(): void {
    this.#last = { score: this.#last.score };
    this.update();
  }

  #goToFirstOpen(): void {
    this.goTo(Math.max(0, this.open.indexOf(true)));
    this.#isTaskChosen = false;
  }

  #workOf(id: string): Kept<Loose> {
    const format = { version: VERSION, read: (fields: Loose): Loose => fields };
    return this.model.store.ofBrowser(this.#key("homework", identity(id)), format);
  }

  #key(kind: string, ...more: string[]): string {
    return JSON.stringify([kind, this.assignment.title, this.assignment.tasks, ...more]);
  }
}
