import { cpp } from "@codemirror/legacy-modes/mode/clike";
import { grammarOf } from "../editor/clike";

export const grammar = grammarOf(cpp);
