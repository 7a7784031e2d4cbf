import type { Strings } from "../locales";
import type { Expected } from "../locales/expected";
import type { Reader } from "./readers";

export interface Problem {
  text: string;
  /** None for `work`, which nobody types or can correct. */
  expected?: Expected;
}

/** Text that is typed and not yet accepted. */
interface Draft {
  text: string;
  input: HTMLInputElement;
  label: string;
  /** The value that it was typed over, unless the value follows the typing. */
  over: string | undefined;
}

/** What has been given but not accepted, and why. Nothing typed is thrown away by a refusal. */
export class Fields {
  readonly drafts = new Map<string, Draft>();
  /** One that has no draft is that of an attribute. */
  readonly problems = new Map<string, Problem>();
  /** Files that were refused, by name, and why. */
  readonly files = new Map<string, (strings: Strings) => string>();

  type(input: HTMLInputElement, over: string | undefined): void {
    this.drafts.set(input.name, { text: input.value, input, label: labelOf(input), over });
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

  /**
   * Called after drawing. A draft ends when its field goes, or has another value to show.
   * Returns whether the screen is now out of date.
   */
  review(): boolean {
    let isStale = false;
    for (const [name, draft] of this.drafts) {
      const { input, label, over = input.dataset.value } = draft;
      const isOver = !input.isConnected || input.name !== name || input.dataset.value !== over;
      if (isOver) this.forget(name);
      draft.label = labelOf(input);
      isStale ||= isOver || draft.label !== label;
    }
    return isStale;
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

const labelOf = (input: Element): string => input.getAttribute("aria-label") ?? "";
