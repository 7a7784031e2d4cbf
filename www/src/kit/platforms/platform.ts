// A learning platform around the page, which takes a score and keeps a student's work.

import type { Loose } from "../storage";

export interface Standing {
  /** From 0 to 1. */
  score: number;
  isDone: boolean;
  /** The same work with ever more left out. */
  works: Loose[];
}

export interface Platform {
  /** If it says who is there. */
  readonly student?: { id: string; name: string } | undefined;
  /** Why the score is known not to arrive. */
  readonly trouble?: "absent" | "refused" | "noCredit" | undefined;
  /** Hands back the work that it has kept, if any. Nothing is to be sent before this resolves. */
  open(resume: (work: Loose) => void): Promise<void>;
  /** `taken` is the first of the works that fits. `send` waits for nothing, so a closing page can call it. */
  prepare(standing: Standing): Promise<{ taken: number; send(): void }>;
}
