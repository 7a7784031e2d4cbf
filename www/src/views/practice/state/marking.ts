import { readText } from "../../../kit/decode";
import { pointsFor } from "./answers";
import { readWork, type Unusable, type Work } from "./result-file";
import { type Assignment, identity, type Task } from "./tasks";

/** A result file is about a kilobyte. */
const MOST_BYTES = 200_000;

export interface Mark {
  file: string;
  student: string;
  saved: string;
  points: number[];
}

export interface Refused {
  file: string;
  why: Unusable | "otherHomework" | "duplicate";
  /** The same student's file that counts. */
  instead?: string | undefined;
}

type Marked = Mark & Assignment;

const keyOf = ({ title, tasks }: Assignment): string => `${title}\n${tasks}`;

/** The teacher's side: the homework being set, and a class's files. */
export class Marking {
  title = "";
  tasks: Task[] = [
    { kind: "play", disks: 4 },
    { kind: "predict", disks: 3 },
    { kind: "complete", disks: 3 },
  ];
  #marked: Marked[] = [];
  #unusable: Refused[] = [];

  setTitle(title: string): void {
    this.title = title;
  }

  /** One past the last adds a task, and no task removes one. */
  setTask(index: number, ...task: [Task] | []): void {
    this.tasks = this.tasks.toSpliced(index, 1, ...task);
  }

  async add(files: File[]): Promise<void> {
    for (const file of files) {
      const work = await read(file);
      if (typeof work === "string") this.#unusable.push({ file: file.name, why: work });
      else this.#marked.push({ ...work, file: file.name, points: work.activities.map(pointsFor) });
    }
  }

  clear(): void {
    this.#marked = [];
    this.#unusable = [];
  }

  /** For the homework that most files answer. Of one student's files, the latest counts. */
  get table(): { assignment: Assignment | undefined; marks: Mark[]; refused: Refused[] } {
    const all = this.#marked;
    const counts = new Map<string, number>();
    for (const key of all.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
    const share = (one: Marked): number => counts.get(keyOf(one)) ?? 0;
    const [assignment] = all.toSorted((a, b) => share(b) - share(a));
    const [marks, refused] = [new Map<string, Mark>(), [...this.#unusable]];
    for (const mark of all.toSorted((a, b) => b.saved.localeCompare(a.saved))) {
      const [file, student] = [mark.file, identity(mark.student)];
      if (assignment && keyOf(mark) !== keyOf(assignment))
        refused.push({ file, why: "otherHomework" });
      else if (marks.has(student))
        refused.push({ file, why: "duplicate", instead: marks.get(student)?.file });
      else marks.set(student, mark);
    }
    const byName = (a: Mark, b: Mark): number =>
      a.student.localeCompare(b.student, undefined, { numeric: true });
    return { assignment, marks: [...marks.values()].sort(byName), refused };
  }
}

async function read(file: File): Promise<Work | Unusable> {
  if (file.size > MOST_BYTES) return "foreign";
  try {
    return readWork(await readText(file));
  } catch {
    return "damaged";
  }
}
