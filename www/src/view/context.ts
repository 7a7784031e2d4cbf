import { guard } from "lit/directives/guard.js";
import type { TemplateResult } from "lit/html.js";
import type { Model } from "../model/model";
import type { Strings } from "../strings";

/** What every view is a function of. */
export interface Context {
  model: Model;
  strings: Strings;
  /** Whether the element is the whole page, rather than a guest on another. */
  isPage: boolean;
  dark: boolean;
  reducedMotion: boolean;
  /** Changes with everything except the passing of time. */
  revision: number;
  /** Makes an event listener that changes the model and then has the screen drawn again. */
  act<E = Event>(change: (event: E) => unknown): (event: E) => void;
}

export type Html = TemplateResult;

/** A part that animation frames leave alone, unless they change `key`. */
export function still({ revision }: Context, key: unknown, part: () => unknown): unknown {
  return guard([revision, key], part);
}
