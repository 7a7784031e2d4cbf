import styles from "text:./check.css";
import type { View } from "../view";
import { Check } from "./state";
import { checkView } from "./view";

export const check: View<Check, unknown> = {
  settings: {},
  styles,
  State: Check,
  draw: checkView,
  showsOwnRun: true,
};
