// A run's events, in the form that hanoi-trace reads. Its event.rs says what each one means.

/** Each event is three words: its kind, and two numbers. Text 0 is empty. */
export interface Tape {
  words: Uint32Array;
  texts: string[];
}

export const WORDS = 3;

export const EVENT = {
  function: 0,
  variable: 1,
  parameter: 2,
  scope: 3,
  line: 4,
  argument: 5,
  call: 6,
  return: 7,
  throw: 8,
  pause: 9,
  resume: 10,
  got: 11,
  set: 12,
  describe: 13,
  change: 14,
  print: 15,
  read: 16,
  move: 17,
  /** The running statement gathered something other than a number, perhaps a move to print later. */
  keep: 18,
  /** Weaker evidence of the same: it joined text, or made a longer text or list from a shorter. */
  join: 19,
} as const;

/** How a value names an object, and what parts the items of one. */
export const [REFERENCE, REFERENCE_END, SEPARATOR] = ["\x01", "\x02", "\x1f"];

export class TapeWriter {
  /** Of all that has been written, taken or not. */
  events = 0;
  characters = 0;
  readonly #numbers = new Map([["", 0]]);
  #words: number[] = [];
  #texts = [""];

  add(kind: number, a = 0, b = 0): void {
    // One print statement may write several times.
    if (kind === EVENT.print && this.#words.at(-WORDS) === kind) this.#words.length -= WORDS;
    else this.events += 1;
    this.#words.push(kind, a, b);
  }

  /** Equal texts have one number. */
  text(text: string): number {
    let number = this.#numbers.get(text);
    if (number === undefined) {
      number = this.#numbers.size;
      this.#numbers.set(text, number);
      this.#texts.push(text.replaceAll("\n", "\\n"));
      this.characters += text.length;
    }
    return number;
  }

  /** What has been written since the last time. */
  take(): Tape {
    const tape = { words: Uint32Array.from(this.#words), texts: this.#texts };
    this.#words = [];
    this.#texts = [];
    return tape;
  }
}

export function joined(parts: Tape[]): Tape {
  const words = new Uint32Array(parts.reduce((sum, part) => sum + part.words.length, 0));
  let at = 0;
  for (const part of parts) {
    words.set(part.words, at);
    at += part.words.length;
  }
  return { words, texts: parts.flatMap(({ texts }) => texts) };
}
