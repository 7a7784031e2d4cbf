import styles from "text:./timing.css";
import { oneOf } from "../../kit/readers";
import { setting } from "../../kit/settings";
import type { View } from "../view";
import type { TimingSettings } from "./state";
import { AXES, Timing } from "./state";
import { timingView } from "./view";

export const timing: View<Timing, TimingSettings> = {
  settings: { axis: setting("log", oneOf(AXES)) },
  styles,
  State: Timing,
  draw: timingView,
};
