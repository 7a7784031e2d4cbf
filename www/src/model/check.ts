import {
  type Checked,
  type CheckOptions,
  checkText,
  type Findings,
  mostCheckedBytes,
} from "#bindings";
import { stringsFor } from "../strings";
import { reportOf } from "../strings/report";
import { openWorker, WorkerBlocked } from "../worker/open";
import { encodingOf, readText } from "./decode";
import type { Changed, Owner, Screen } from "./owner";
import type { Player } from "./player";
import { listedTimeline } from "./recorded";
import type { Puzzle, Timeline } from "./timeline";

/** In characters or bytes. More would make the text field slow, so it is kept as a file. */
export const MOST_EDITED = 100_000;

/** The legal moves of a checked list. */
export function timelineOf(
  [findings, played]: Checked,
  game: Pick<Puzzle, "pegs" | "rule">,
): Timeline {
  const { disks, from, to, names, illegal, verdict } = findings;
  return {
    ...listedTimeline({ pegs: game.pegs, rule: game.rule, disks, from, to }, played),
    names: names.length > 0 ? names : undefined,
    stopped: illegal || verdict === "unreadable" ? { attempt: illegal } : undefined,
  };
}

/** In a worker of its own, which `signal` ends. */
export async function checkInWorker(
  output: Blob,
  options: CheckOptions,
  signal: AbortSignal,
): Promise<Checked> {
  // Any other blob was made from a string.
  const encoding = output instanceof File ? await encodingOf(output) : "utf-8";
  signal.throwIfAborted();
  return (await openWorker(signal))<Checked>({ output, encoding, options });
}

/** The Check view: a program's output, and what the checker makes of it. */
export class Check implements Screen {
  text = "";
  /** What is checked in place of the text. A paste has no name. */
  file: { name: string | undefined; content: Blob } | undefined;
  corrections: CheckOptions = {};
  result: { findings: Findings; player: Player } | undefined;
  failure: { blocked: boolean; detail: string } | undefined;
  #job: AbortController | undefined;

  constructor(private readonly owner: Owner) {}

  get board(): Player | undefined {
    return this.result?.player;
  }

  follow(changed: Changed): void {
    if (changed("pegs", "rule")) this.correct({}, true);
  }

  get busy(): boolean {
    return this.#job !== undefined;
  }

  /** Another text, to which no correction applies. */
  replace(text: string): void {
    this.corrections = {};
    this.edit(text);
  }

  edit(text: string): void {
    const content = text.length > MOST_EDITED && new Blob([text]);
    this.text = content ? "" : text;
    this.file = content ? { name: undefined, content } : undefined;
    // Readings and solutions are numbered anew for each text.
    const { reading, solution, ...lasting } = this.corrections;
    this.correct(text === "" ? {} : lasting, true);
  }

  async open(content: File): Promise<void> {
    this.corrections = {};
    try {
      if (content.size <= MOST_EDITED) {
        this.replace(await readText(content));
        // An empty field asks for a text, but an empty file is one.
        if (!this.result) this.#show(checkText(new Uint8Array(), {}));
        return;
      }
      this.file = { name: content.name, content };
      this.correct({});
    } catch (error) {
      this.failure = { blocked: false, detail: String(error) };
    }
  }

  correct(corrections: CheckOptions, afresh = false): void {
    this.corrections = { ...(!afresh && this.corrections), ...corrections };
    this.cancel();
    this.result = this.failure = undefined;
    const { pegs, rule } = this.owner.settings;
    const options = { ...this.corrections, pegs, rule };
    const { file, text } = this;
    if (file && file.content.size <= mostCheckedBytes()) this.#inWorker(file.content, options);
    else if (file) this.#show(checkText(undefined, options));
    else if (text.trim()) this.#show(checkText(new TextEncoder().encode(text), options));
  }

  cancel(): void {
    this.#job?.abort();
    this.#job = undefined;
  }

  async #inWorker(output: Blob, options: CheckOptions): Promise<void> {
    const job = new AbortController();
    this.#job = job;
    try {
      this.#show(await checkInWorker(output, options, job.signal));
    } catch (error) {
      if (job.signal.aborted) return;
      this.failure = { blocked: error instanceof WorkerBlocked, detail: String(error) };
    }
    this.cancel();
    this.owner.changed();
  }

  #show(checked: Checked): void {
    const [findings] = checked;
    const { settings } = this.owner;
    const player = this.owner.playerOf(timelineOf(checked, settings));
    const { verdict, detour } = findings;
    player.seek(verdict === "solved" && detour ? BigInt(detour.number) : player.timeline.lastStep);
    this.result = { findings, player };
    this.owner.announce({
      view: "check",
      ...reportOf(findings, settings, stringsFor(settings.lang)),
    });
  }
}
