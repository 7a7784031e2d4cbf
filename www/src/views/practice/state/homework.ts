import { Maker } from "../../../kit/making";
import { sum } from "../../../kit/numbers";
import { type Kept, type Loose, textIn } from "../../../kit/storage";
import type { Model } from "../../../tower/model";
import { POINTS } from "./answers";
import { Progress } from "./progress";
import { Quiz } from "./quiz";
import { VERSION } from "./result-file";
import { type Activity, type Assignment, identity } from "./tasks";

type Name = Kept<{ student: string }>;

/** An assignment, and the student who is at work on it in this tab. */
export class Homework {
  /** `undefined` until a name is given. */
  progress: Progress | undefined;
  index = 0;
  /** Of the result file. It forgets a file that no longer holds the answers. */
  readonly maker = new Maker();
  readonly #inTab: Name;
  readonly #inBrowser: Name;
  /** Another name starts afresh, so the way back stays on offer. */
  #signedOut = "";
  #answers = "";
  #score: number | undefined;

  constructor(
    private readonly model: Model,
    readonly assignment: Assignment,
  ) {
    const { store } = model;
    const name = (otherwise = "") => ({
      version: 1,
      read: ({ student = otherwise }: Loose) => ({ student: textIn(student) }),
    });
    this.#inTab = store.ofTab(this.#key("student"), name());
    this.#inBrowser = store.ofBrowser(
      this.#key("student"),
      name(store.released(this.#key("homework"))),
    );
    // Only a write shows whether anything will be kept.
    this.#inBrowser.change((same) => same);
    if (this.#inTab.value.student) this.signIn(this.#inTab.value.student);
  }

  /** Who last worked on it in this browser, which on a shared computer may be someone else. */
  get lastStudent(): string {
    return this.#signedOut || this.#inBrowser.value.student;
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
    return this.progress?.tasks.map(({ best }) => best.points) ?? [];
  }

  /** For each task, whether it is still to be done. */
  get open(): boolean[] {
    return (this.progress?.tasks ?? []).map(({ activity, best }) =>
      activity instanceof Quiz
        ? activity.chosen.length < activity.questions.length
        : best.points === 0,
    );
  }

  /** Each student's work is kept apart. An empty name signs out. */
  signIn(student: string): void {
    const format = { version: VERSION, read: (fields: Loose): Loose => fields };
    const kept = () => this.model.store.ofBrowser(this.#key("homework", identity(student)), format);
    this.#signedOut = this.progress?.student ?? "";
    this.progress = student ? new Progress(this.assignment, student, kept()) : undefined;
    for (const name of [this.#inTab, this.#inBrowser]) name.change(() => ({ student }));
    this.#answers = "";
    this.#score = undefined;
    this.update();
    this.index = Math.max(0, this.open.indexOf(true));
  }

  goTo(index: number): void {
    this.index = index;
  }

  /** Keeps and marks the answers. Returns whether another tab's have come in. */
  update(): boolean {
    const { progress, assignment } = this;
    if (!progress) return false;
    const hasNews = progress.merge();
    const [answers, score] = [JSON.stringify(progress.answers), sum(this.points)];
    if (answers !== this.#answers) this.maker.forget();
    const [{ student }, outOf] = [progress, POINTS * progress.tasks.length];
    if (score !== this.#score)
      this.model.announce({ view: "practice", homework: assignment.title, student, score, outOf });
    this.#answers = answers;
    this.#score = score;
    return hasNews;
  }

  #key(kind: string, ...more: string[]): string {
    return JSON.stringify([kind, this.assignment.title, this.assignment.tasks, ...more]);
  }
}
