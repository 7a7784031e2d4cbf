import { pythonLanguage } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";

export const grammar = [pythonLanguage, indentUnit.of("    ")];
