// Predict, on a program of the teacher's own.

import { type Random, seededWith } from "../../../kit/random";
import type { Runnable } from "../../../languages";
import { asTyped, type Run } from "../../../languages/run";
import type { Player } from "../../../trace/player";
import { type Answer, type Question, questionsOn } from "../../../trace/predict";
import { Prediction } from "../../../trace/prediction";
import { Recording } from "../../../trace/recording";
import { Inspection } from "../../../trace/values/inspection";
import { type Activity, type Finding, POINTS } from "./activity";
import { type Runs, SEED } from "./runs";

export interface OwnProgram {
  language: Runnable;
  source: string;
  input: string;
}

const MOST_QUESTIONS = 6;

export const traceOf = (
  runs: Runs,
  { language, source, input }: OwnProgram,
  seed = SEED,
): Promise<Run> => runs.run(language, { source, input: asTyped(input), traced: true, seed });

export function inspectionOf({ tape, written, output }: Run, source: string): Inspection {
  return new Inspection(new Recording(tape, true, written), source.trimEnd(), output, {
    speed: 2,
    by: "line",
  });
}

/** Calls are drawn, and not steps, since another release may count those differently. */
export function questionsIn({ plain, player, source }: Inspection, random: Random): Question[] {
  if (plain.calls === 0) return [];
  const anyCall = (): bigint => plain.frame(1 + random(plain.calls)).firstStep;
  return questionsOn(player.trace, source, random, anyCall);
}

export class OwnQuiz implements Activity {
  /** Once the program has been run. */
  run: { inspection: Inspection; prediction: Prediction } | undefined;
  #given: unknown[] = [];
  #earned = 0;

  constructor(
    readonly program: OwnProgram,
    private readonly seed: number,
  ) {}

  get answer(): unknown[] {
    return [...(this.run?.prediction.answers ?? this.#given)];
  }

  get isBegun(): boolean {
    return this.answer.length > 0;
  }

  get hasUnanswered(): boolean {
    return this.answer.length < (this.run?.prediction.questions.length ?? MOST_QUESTIONS);
  }

  get points(): number {
    if (!this.run) return this.#earned;
    const { score, questions } = this.run.prediction;
    return Math.round((POINTS * score) / Math.max(1, questions.length));
  }

  get findings(): Finding[] {
    const { questions = [], answers = [] } = this.run?.prediction ?? {};
    return questions.map(({ kind, right, confusions }, at) => {
      const answer = answers[at];
      const wrong = answer === undefined ? "unanswered" : (confusions.get(answer) ?? "notOffered");
      return { kind, is: answer === right ? "right" : wrong };
    });
  }

  get board(): Player | undefined {
    return this.run?.inspection.player;
  }

  restore(answer: unknown): boolean {
    if (!Array.isArray(answer) || answer.length > MOST_QUESTIONS) return false;
    this.#given = answer;
    return true;
  }

  believe(points: number): void {
    this.#earned = points;
  }

  async mark(runs: Runs): Promise<void> {
    const { program } = this;
    const run = await runs.once(program, () => traceOf(runs, program));
    // It ended when it was set, so this device is too slow. Part of a run would ask other questions.
    if (run.traceCut || run.ending.kind !== "finished") throw new Unfinished();
    const inspection = inspectionOf(run, program.source);
    const questions = questionsIn(inspection, seededWith(this.seed));
    const given = this.#given.slice(0, questions.length).map((answer, at): Answer => {
      const text = JSON.stringify(answer);
      return (
        questions[at]?.options.find((option) => JSON.stringify(option) === text) ??
        (answer as Answer)
      );
    });
    this.run = { inspection, prediction: new Prediction(inspection.player, questions, { given }) };
  }
}

/** The teacher's program did not run to its end. */
export class Unfinished extends Error {}
