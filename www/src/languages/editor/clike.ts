// The grammar of C, C++ or Java. It only tells tokens apart, which is all that colours need.

import { indentUnit, StreamLanguage, type StreamParser } from "@codemirror/language";
import type { Extension } from "@codemirror/state";

/** So that they look as their likes do in the other languages. */
const STYLES: Record<string, string> = { type: "keyword", def: "variableName.definition.function" };

export function grammarOf(parser: StreamParser<unknown>): Extension {
  const token: typeof parser.token = (stream, state) => {
    const style = parser.token(stream, state);
    return style && (STYLES[style] ?? style);
  };
  return [StreamLanguage.define({ ...parser, token }), indentUnit.of("  ")];
}
