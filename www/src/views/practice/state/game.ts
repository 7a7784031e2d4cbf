import { sizeOf } from "#bindings";
import { Hand } from "../../../tower/hand/hand";
import { PEG_LETTERS } from "../../../tower/pegs";
import { unpack } from "../../../wasm/moves";
import { type Activity, type Finding, POINTS } from "./activity";

/** In characters, three a move. */
const LONGEST_GAME = 200_000;

/** Play by hand, as a task. */
export class Game extends Hand implements Activity {
  get answer(): string {
    const routes = this.moves.map(unpack).map(({ from, to }) => [from, to]);
    return routes.map((pegs) => pegs.map((peg) => PEG_LETTERS[peg]).join("")).join(" ");
  }

  get isBegun(): boolean {
    return this.moves.length > 0;
  }

  get points(): number {
    const isShortest = BigInt(this.moves.length) === sizeOf(this.puzzle).length;
    return this.solved ? POINTS / (isShortest ? 1 : 2) : 0;
  }

  get findings(): Finding[] {
    if (!this.isBegun) return [{ is: "unanswered" }];
    return [{ is: this.points === POINTS ? "right" : this.solved ? "longer" : "unsolved" }];
  }

  get board(): this {
    return this;
  }

  restore(answer: unknown): boolean {
    const pegs = PEG_LETTERS.slice(0, this.position.length);
    const isLegal = (move: string): boolean => {
      const [from = -1, to = -1] = [...move].map((letter) => pegs.indexOf(letter));
      return move.length === 2 && from >= 0 && to >= 0 && !this.play(from, to);
    };
    return (
      typeof answer === "string" &&
      answer.length <= LONGEST_GAME &&
      (answer.match(/\S+/g) ?? []).every(isLegal)
    );
  }
}
