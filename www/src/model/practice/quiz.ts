import { Player } from "../player";
import { type Puzzle, solvedTimeline } from "../timeline";
import { type Option, type Question, questionsOn } from "./questions";
import type { Random } from "./random";

/** Lines a second. A long stretch is played faster, so that it takes no more than a few seconds. */
const [SLOWEST, LONGEST_SECONDS] = [2, 5];

/** A run that stops to ask. The first answer to each question stands. */
export class Quiz {
  readonly player: Player;
  readonly questions: Question[];
  readonly chosen: Option[] = [];
  /** Past the last question is the score. */
  index = 0;

  constructor(puzzle: Puzzle, random: Random) {
    this.player = new Player(solvedTimeline(puzzle), { speed: SLOWEST, by: "line" });
    this.questions = questionsOn(this.player.timeline, random);
    this.goTo(0);
  }

  get question(): Question | undefined {
    return this.questions[this.index];
  }

  get score(): number {
    return this.chosen.filter(({ belief }) => belief === "right").length;
  }

  choose(option: Option): void {
    if (this.chosen.length > this.index) return;
    this.chosen.push(option);
    this.demonstrate();
  }

  /** Plays what really happens. */
  demonstrate(): void {
    const { player, question } = this;
    if (!question) return;
    const { step, until } = question;
    const moves = player.timeline.momentAt(until).moves - player.timeline.momentAt(step).moves;
    const [by, count] = moves > 1n ? (["move", moves] as const) : (["line", until - step] as const);
    player.pace = { by, until, speed: Math.max(SLOWEST, Number(count) / LONGEST_SECONDS) };
    player.seek(step);
    player.play();
  }

  goTo(index: number): void {
    const { player } = this;
    this.index = index;
    player.pace.until = this.question?.step;
    player.seek(this.question?.step ?? player.timeline.lastStep);
  }
}
