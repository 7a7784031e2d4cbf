import { Maker } from "../../../kit/making";
import { clamp } from "../../../kit/numbers";
import { seededWith } from "../../../kit/random";
import { type Kept, type Loose, textIn } from "../../../kit/storage";
import { runnableOr } from "../../../languages";
import { LIMITS, type Run } from "../../../languages/run";
import type { Model } from "../../../tower/model";
import { inspectionOf, type OwnProgram, questionsIn, traceOf } from "./own-quiz";
import { valid } from "./result-file";
import { Background, type Runs, SEED } from "./runs";
import {
  type Assignment,
  FEWEST_TASK_DISKS,
  MOST_DISKS,
  type Task,
  taskList,
  tasksOf,
  writeTasks,
} from "./tasks";

const FIRST_TASKS = "play-4,predict-3,fix-4,write-8";

/** In characters, with its input. It goes into the link, and into every result file. */
export const LONGEST_OWN = LIMITS.source / 20;
/** A tenth of a full trace, which leaves a phone time to run it. */
const MOST_OWN_STEPS = LIMITS.events / 10;
const FEWEST_QUESTIONS = 3;
/** So many students' questions are drawn to see that each gets enough. */
const SAMPLES = 10;
/** A program is tried once its typing has paused. */
const PAUSE_MS = 600;

/** Whether students can be asked about a program. */
export type Trial =
  | { is: "fit"; questions: number }
  | { is: "failed"; run: Run }
  | { is: "empty" | "tooLong" | "tooLarge" | "tooFew" | "varies" };

async function tried(runs: Runs, program: OwnProgram): Promise<Trial> {
  const { source, input } = program;
  if (!source.trim()) return { is: "empty" };
  if (source.length + input.length > LONGEST_OWN) return { is: "tooLong" };
  const run = await traceOf(runs, program);
  if (run.traceCut) return { is: "tooLarge" };
  if (run.ending.kind !== "finished") return { is: "failed", run };
  const inspection = inspectionOf(run, source);
  if (inspection.plain.lastStep > MOST_OWN_STEPS) return { is: "tooLarge" };
  // Nobody can predict random numbers.
  const again = await traceOf(runs, program, SEED + 1);
  const story = ({ tape }: Run): string => `${tape.words.length} ${tape.texts}`;
  if (story(again) !== story(run)) return { is: "varies" };
  const counts = Array.from(
    { length: SAMPLES },
    (_, seed) => questionsIn(inspection, seededWith(seed)).length,
  );
  const questions = Math.min(...counts);
  return questions < FEWEST_QUESTIONS ? { is: "tooFew" } : { is: "fit", questions };
}

function read({ title, tasks }: Loose): Assignment {
  return { title: textIn(title), tasks: valid(tasks, taskList) || FIRST_TASKS };
}

/** The homework that a teacher is setting. */
export class Assigning {
  /** Of the page or the package for students. */
  readonly maker = new Maker();
  readonly trying = new Background();
  /** Brings back a program that was removed. */
  undo: (() => void) | undefined;
  readonly #kept: Kept<Assignment>;
  #trials = new Map<string, Trial>();

  constructor(private readonly model: Model) {
    this.#kept = model.store.ofTab("assignment", { version: 1, read });
  }

  get title(): string {
    return this.#kept.value.title;
  }

  get tasks(): Task[] {
    return tasksOf(this.#kept.value.tasks);
  }

  get settings(): { view: "practice"; homework: string; tasks: string } {
    return { view: "practice", homework: this.title, tasks: this.#kept.value.tasks };
  }

  /** Every program of the teacher's own has been found fit. */
  get isReady(): boolean {
    return this.#programs.every((program) => this.trialOf(program)?.is === "fit");
  }

  trialOf(program: OwnProgram): Trial | undefined {
    return this.#trials.get(JSON.stringify(program));
  }

  setTitle(title: string): void {
    this.#change({ title });
  }

  /** One past the last adds a task, and no task removes one. */
  setTask(index: number, ...task: [Task] | []): void {
    const { tasks } = this;
    const old = tasks[index];
    this.#change({ tasks: writeTasks(tasks.toSpliced(index, 1, ...task)) });
    if (old?.kind === "own" && old.program.source && task[0]?.kind !== "own")
      this.undo = () => this.#change({ tasks: writeTasks(tasks) });
    this.trying.cancel();
  }

  setKind(index: number, kind: Task["kind"]): void {
    const old = this.tasks[index];
    const disks = old && old.kind !== "own" ? old.disks : FEWEST_TASK_DISKS;
    const language = runnableOr(this.model.settings.code);
    if (kind === "own") this.setTask(index, { kind, program: { language, source: "", input: "" } });
    else this.setTask(index, { kind, disks: clamp(disks, FEWEST_TASK_DISKS, MOST_DISKS[kind]) });
  }

  /** Tries the programs that have not been. */
  tryPrograms(): void {
    const programs = this.#programs;
    if (programs.every((program) => this.trialOf(program)) || !this.trying.isIdle) return;
    const done = this.trying.start(async (runs) => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      const trials = new Map<string, Trial>();
      for (const program of programs) {
        runs.signal.throwIfAborted();
        trials.set(JSON.stringify(program), this.trialOf(program) ?? (await tried(runs, program)));
      }
      runs.signal.throwIfAborted();
      this.#trials = trials;
    });
    done.then(this.model.changed);
  }

  get #programs(): OwnProgram[] {
    return this.tasks.flatMap((task) => (task.kind === "own" ? task.program : []));
  }

  #change(changes: Partial<Assignment>): void {
    this.#kept.change((old) => ({ ...old, ...changes }));
    this.maker.forget();
    this.undo = undefined;
  }
}
