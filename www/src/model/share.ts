import type { MoveRange } from "./readers";
import type { Texts } from "./settings";

export const SHARE_WAYS = ["link", "iframe", "script", "file", "figures"] as const;
export type ShareWay = (typeof SHARE_WAYS)[number];

/** The choices of the share dialog. They change what is shared, never the screen behind it. */
export class Share {
  way: ShareWay = "link";
  overrides: Texts = {};
  gif: MoveRange | undefined;
  /** The file that is being made. */
  making: string | undefined;
  /** Scripts that the last file needed and could not load, or any other cause of its failure. */
  trouble: { missing: string[]; saved: boolean } | { detail: string } | undefined;
}
