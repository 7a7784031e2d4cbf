// The context of every view but Watch. They and their strings are in a script of their own.

import type { FullModel } from "../model/full-model";
import type { FullStrings } from "../strings/full";
import type { Context as Basic } from "./context";

export { type Html, still } from "./context";

export interface Context extends Basic {
  model: FullModel;
  strings: FullStrings;
}
