// The compiler's sentences have a table of their own, so that only its script holds them.

import { compiler as en } from "./en/compiler";
import { compiler as ko } from "./ko/compiler";

export type CompilerStrings = typeof en;

export const COMPILER_LOCALES = { en, ko };
