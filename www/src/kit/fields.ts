import type { Strings } from "../locales";
import type { Expected } from "../locales/expected";
import type { Reader } from "./readers";

export interface Problem {
  text: string;
  expected: Expected;
}

/** What has been given but not accepted, and why. Nothing typed is thrown away by a refusal. */
export class Fields {
  readonly drafts = new Map<string, string>();
  readonly problems = new Map<string, Problem>();
  /** Files that were refused, by name, and why. */
  readonly files = new Map<string, (strings: Strings) => string>();

  type(name: string, text: string): void {
    this.drafts.set(name, text);
  }

  /** Hands the value to `accept`, or notes the problem and leaves things as they were. */
  read<T>(name: string, text: string, reader: Reader<T>, accept: (value: T) => void): void {
    const reading = reader(text);
    if ("value" in reading) {
      this.forget(name);
      accept(reading.value);
    } else {
      this.refuse(name, { text, expected: reading.expected });
    }
  }

  refuse(name: string, problem: Problem): void {
    this.problems.set(name, problem);
  }

  refuseFile(name: string, why: (strings: Strings) => string): void {
    this.files.set(name, why);
  }

  forget(name: string): void {
    this.drafts.delete(name);
    this.problems.delete(name);
  }

  forgetAll(): void {
    for (const all of [this.drafts, this.problems, this.files]) all.clear();
  }
}
