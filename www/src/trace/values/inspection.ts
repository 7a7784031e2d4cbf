// A recorded run on show for its own sake: with its values and its output, and no tower.

import { type Pace, Player } from "../player";
import { type RecordedFrame, type Recording, stepsOf } from "../recording";
import { cut, recordedSource, type Source } from "../source";
import { EVENT, WORDS } from "../tape";
import { Viewpoint } from "./viewpoint";

/** Characters. A longer argument is cut, since the frame shows it whole. */
const LONGEST_ARGUMENT = 32;

export class Inspection {
  readonly source: Source;
  /** Whether any call ends with a value or an error. */
  readonly hasValues: boolean;
  recording: Recording;
  player: Player<RecordedFrame>;
  viewpoint = new Viewpoint();

  /** `output` may go on past the end of a recording that was cut short. */
  constructor(
    readonly plain: Recording,
    text: string,
    readonly output: string,
    pace: Pace,
  ) {
    const parameters: Source["parameters"] = (frame) =>
      (frame.parameters ?? []).map(({ name, value }) => ({
        name,
        value: cut(value, LONGEST_ARGUMENT),
      }));
    this.source = { ...recordedSource(text), parameters };
    this.recording = plain;
    this.player = new Player(stepsOf(plain), pace);
    this.hasValues = plain.tape.words.some(
      (kind, at, words) =>
        at % WORDS === 0 && (kind === EVENT.return || kind === EVENT.throw) && words[at + 1] !== 0,
    );
  }

  get isMemoized(): boolean {
    return this.recording !== this.plain;
  }

  /** A question is waiting, so what is still to come is not shown. */
  get isSecret(): boolean {
    return this.player.pace.until !== undefined;
  }

  toggleMemo(): void {
    const { step, pace } = this.player;
    this.recording = this.isMemoized ? this.plain : this.plain.memoized();
    this.player = new Player(stepsOf(this.recording), pace);
    // The two runs have other steps, and only their ends are alike.
    if (step > 0n) this.player.seek(this.player.trace.lastStep);
    this.viewpoint = new Viewpoint();
  }
}
