import { Maker } from "../../../kit/making";
import { type Kept, type Loose, type Store, textIn } from "../../../kit/storage";
import { valid } from "./result-file";
import { type Assignment, type Task, taskList, tasksOf, writeTasks } from "./tasks";

const FIRST_TASKS = "play-4,predict-3,complete-3";

function read({ title, tasks }: Loose): Assignment {
  return { title: textIn(title), tasks: valid(tasks, taskList) || FIRST_TASKS };
}

/** The homework that a teacher is setting. */
export class Assigning {
  /** Of the page for students. */
  readonly maker = new Maker();
  readonly #kept: Kept<Assignment>;

  constructor(store: Store) {
    this.#kept = store.ofTab("assignment", { version: 1, read });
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

  setTitle(title: string): void {
    this.#change({ title });
  }

  /** One past the last adds a task, and no task removes one. */
  setTask(index: number, ...task: [Task] | []): void {
    this.#change({ tasks: writeTasks(this.tasks.toSpliced(index, 1, ...task)) });
  }

  #change(changes: Partial<Assignment>): void {
    this.#kept.change((old) => ({ ...old, ...changes }));
    this.maker.forget();
  }
}
