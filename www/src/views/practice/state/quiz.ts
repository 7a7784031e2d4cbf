import type { Puzzle } from "#bindings";
import type { Random } from "../../../kit/random";
import { TowerPlayer } from "../../../tower/player";
import { solvedTrace } from "../../../tower/solved";
import type { Activity, Finding } from "./activity";
import { type Option, type Question, type QuestionKind, questionsOn } from "./questions";

/** Lines a second. A long stretch is played faster, so that it takes no more than a few seconds. */
const [SLOWEST, LONGEST_SECONDS] = [2, 5];

/** A run that stops to ask. The first answer to each question stands. */
export class Quiz implements Activity {
  readonly player: TowerPlayer;
  readonly questions: Question[];
  readonly chosen: Option[] = [];
  /** Past the last question is the score. */
  index = 0;

  /** The questions whose answer a presenter has shown, with none chosen. */
  readonly passed = new Set<number>();

  /** With `only`, it has the one question of that kind. */
  constructor(puzzle: Puzzle, random: Random, only?: QuestionKind) {
    this.player = new TowerPlayer(solvedTrace(puzzle), { speed: SLOWEST, by: "line" });
    this.questions = questionsOn(this.player.trace, random).filter(
      ({ kind }) => kind === (only ?? kind),
    );
    this.goTo(0);
  }

  get question(): Question | undefined {
    return this.questions[this.index];
  }

  get isAnswered(): boolean {
    return this.chosen.length > this.index;
  }

  get answer(): number[][] {
    return this.chosen.map(({ answer }) => answer);
  }

  get isBegun(): boolean {
    return this.chosen.length > 0;
  }

  get hasUnanswered(): boolean {
    return this.chosen.length < this.questions.length;
  }

  get findings(): Finding[] {
    return this.questions.map(({ kind }, at) => ({
      kind,
      is: this.chosen[at]?.belief ?? "unanswered",
    }));
  }

  get board(): TowerPlayer {
    return this.player;
  }

  get points(): number {
    return this.chosen.filter(({ belief }) => belief === "right").length - this.passed.size;
  }

  choose(option: Option): void {
    if (this.isAnswered) return;
    this.chosen.push(option);
    this.demonstrate();
  }

  /** Shows the answer, after a show of hands. */
  pass(): void {
    const right = this.question?.options.find(({ belief }) => belief === "right");
    if (!right || this.isAnswered) return;
    this.passed.add(this.index);
    this.choose(right);
  }

  restore(answers: unknown): boolean {
    const enter = (answer: unknown): boolean => {
      const isGiven = (each: Option): boolean =>
        JSON.stringify(each.answer) === JSON.stringify(answer);
      const option = this.question?.options.find(isGiven);
      if (option) this.goTo(this.chosen.push(option));
      return option !== undefined;
    };
    return Array.isArray(answers) && answers.every(enter);
  }

  /** Plays what really happens. */
  demonstrate(): void {
    const { player, question } = this;
    if (!question) return;
    const { step, until } = question;
    const moves = player.trace.momentAt(until).moves - player.trace.momentAt(step).moves;
    const [by, count] = moves > 1n ? (["move", moves] as const) : (["line", until - step] as const);
    player.setPace({ by, until, speed: Math.max(SLOWEST, Number(count) / LONGEST_SECONDS) });
    player.seek(step);
    player.play();
  }

  goTo(index: number): void {
    const { player } = this;
    this.index = index;
    player.setPace({ until: this.question?.step });
    player.seek(this.question?.step ?? player.trace.lastStep);
  }
}
