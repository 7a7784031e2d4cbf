import type { Expected, Reader } from "./readers";

export interface Problem {
  text: string;
  expected: Expected;
}

/** What has been typed but not accepted, and why. Nothing typed is thrown away by a refusal. */
export class Fields {
  readonly drafts = new Map<string, string>();
  readonly problems = new Map<string, Problem>();

  /** Hands the value to `accept`, or notes the problem and leaves things as they were. */
  read<T>(name: string, text: string, reader: Reader<T>, accept: (value: T) => void): void {
    const reading = reader(text);
    if ("value" in reading) {
      this.forget(name);
      accept(reading.value);
    } else {
      this.problems.set(name, { text, expected: reading.expected });
    }
  }

  forget(name: string): void {
    this.drafts.delete(name);
    this.problems.delete(name);
  }

  forgetAll(): void {
    this.drafts.clear();
    this.problems.clear();
  }
}
