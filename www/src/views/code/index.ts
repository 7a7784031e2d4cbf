import styles from "text:./code.css";
import { anyText } from "../../kit/readers";
import { setting } from "../../kit/settings";
import type { View } from "../view";
import type { CodeSettings } from "./state";
import { Code } from "./state";
import { codeView } from "./view";

export const code: View<Code, CodeSettings> = {
  settings: { source: { ...setting("", anyText), onlyIn: "code" } },
  styles,
  State: Code,
  draw: codeView,
  showsOwnRun: true,
};
