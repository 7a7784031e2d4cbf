import type { Player } from "./player";
import type { Answer, Question } from "./predict";

/** Asks in turn, and holds the player at each question until it is answered. */
export class Prediction {
  readonly answers: Answer[];
  index: number;

  /**
   * Set work goes on after the answers that were `given`. It never plays on to show an answer,
   * which could show those of later questions too.
   */
  constructor(
    readonly player: Player,
    readonly questions: Question[],
    readonly set?: { given: Answer[] },
  ) {
    this.answers = set?.given ?? [];
    this.index = this.answers.length;
    this.#ask();
  }

  get question(): Question | undefined {
    return this.questions[this.index];
  }

  get chosen(): Answer | undefined {
    return this.answers[this.index];
  }

  get score(): number {
    return this.questions.filter(({ right }, at) => right === this.answers[at]).length;
  }

  choose(answer: Answer): void {
    const { question, player } = this;
    if (!question || this.chosen !== undefined) return;
    this.answers.push(answer);
    if (this.set) return;
    this.release();
    player.seek(question.until - 1n);
    player.stepInto(1);
  }

  next(): void {
    this.index += 1;
    this.#ask();
  }

  release(): void {
    this.player.setPace({ until: undefined });
  }

  #ask(): void {
    const { question, player } = this;
    if (!question && !this.set) return;
    this.release();
    player.seek(question?.step ?? player.trace.lastStep);
    player.setPace({ until: question?.step });
  }
}
