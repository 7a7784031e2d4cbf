// SCORM 1.2, from inside a package.

import type { Loose } from "../storage";
import { packed, unpacked } from "../work";
import type { Platform, Standing } from "./platform";

/** Every value is a string, though some platforms answer with a boolean. */
interface Api {
  LMSInitialize(empty: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ""): unknown;
  LMSFinish(empty: ""): unknown;
}

const MOST_SUSPENDED = 4096;
const [SCORE, STATUS, SUSPENDED] = [
  "cmi.core.score.raw",
  "cmi.core.lesson_status",
  "cmi.suspend_data",
];

function apiAbove(start: Window | null | undefined): Api | undefined {
  for (let at = start; at; at = at.parent === at ? null : at.parent) {
    try {
      const api = Reflect.get(at, "API");
      if (api?.LMSInitialize) return api;
    } catch {
      // Of another origin, but one further up may be ours again.
    }
  }
  return undefined;
}

/** One session, which lasts as long as the page. */
export class Scorm implements Platform {
  readonly student: Platform["student"];
  trouble: Platform["trouble"];
  readonly #api = apiAbove(window) ?? apiAbove(window.opener ?? window.top?.opener);
  #isCompleted = false;
  /** A score whose work could not be read, and which a fresh start must not undo. */
  #floor = 0;

  constructor() {
    this.#call((api) => api.LMSInitialize(""));
    const id = this.#get("cmi.core.student_id");
    if (!id.trim()) {
      this.trouble = this.#api ? "refused" : "absent";
      return;
    }
    this.student = { id, name: this.#get("cmi.core.student_name") };
    if (this.#get("cmi.core.credit") === "no-credit") this.trouble = "noCredit";
    this.#isCompleted = ["completed", "passed", "failed"].includes(this.#get(STATUS));
    // Without a status, leaving would count as completing.
    this.#commit({
      "cmi.core.exit": "suspend",
      ...(!this.#isCompleted && { [STATUS]: "incomplete" }),
    });
    addEventListener(
      "pagehide",
      ({ persisted }) => persisted || this.#call((api) => api.LMSFinish("")),
    );
  }

  async open(resume: (work: Loose) => void): Promise<void> {
    const text = this.#get(SUSPENDED);
    const work = text && (await unpacked(text).catch(() => undefined));
    if (work) resume(work);
    else if (text) this.#floor = Number(this.#get(SCORE)) || 0;
  }

  async prepare({ score, isDone, works }: Standing): ReturnType<Platform["prepare"]> {
    let [taken, text] = [0, ""];
    for (const [index, work] of works.entries()) {
      [taken, text] = [index, (await packed(work)) ?? ""];
      if (text && text.length <= MOST_SUSPENDED) break;
    }
    const send = (): void => {
      if (!this.student) return;
      this.#isCompleted ||= isDone;
      // A platform may judge the status by the score, so that comes first.
      this.#commit({
        "cmi.core.score.min": "0",
        "cmi.core.score.max": "100",
        [SCORE]: String(Math.max(this.#floor, Math.round(score * 10_000) / 100)),
        [STATUS]: this.#isCompleted ? "completed" : "incomplete",
        [SUSPENDED]: text,
      });
    };
    return { taken, send };
  }

  /** Only the score and the work must be taken. The rest is optional for a platform. */
  #commit(values: Record<string, string>): void {
    const refused = Object.entries(values)
      .filter(([name, value]) => this.#call((api) => api.LMSSetValue(name, value)) === "false")
      .map(([name]) => name);
    const isSaved = this.#call((api) => api.LMSCommit("")) !== "false";
    const isTaken = isSaved && !refused.includes(SCORE) && !refused.includes(SUSPENDED);
    if (this.trouble !== "noCredit") this.trouble = isTaken ? undefined : "refused";
  }

  #get(name: string): string {
    return this.#call((api) => api.LMSGetValue(name) ?? "", "");
  }

  /** A platform's own code may throw, as when its window has gone. */
  #call(ask: (api: Api) => unknown, failed = "false"): string {
    try {
      return this.#api ? String(ask(this.#api)) : failed;
    } catch {
      return failed;
    }
  }
}
