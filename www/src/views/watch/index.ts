import styles from "text:./watch.css";
import type { View } from "../view";
import { Watch } from "./state";
import { watchView } from "./view";

export const watch: View<Watch, unknown> = {
  settings: {},
  styles,
  State: Watch,
  draw: watchView,
};
