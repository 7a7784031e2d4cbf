import { javascriptLanguage } from "@codemirror/lang-javascript";
import { indentUnit } from "@codemirror/language";

export const grammar = [javascriptLanguage, indentUnit.of("  ")];
