import styles from "text:./learn.css";
import { smallWhole } from "../../kit/readers";
import { setting } from "../../kit/settings";
import type { View } from "../view";
import { CHAPTERS } from "./lesson";
import type { LearnSettings } from "./state";
import { Learn } from "./state";
import { learnView } from "./view";

export const learn: View<Learn, LearnSettings> = {
  settings: { lesson: setting(1, smallWhole(1, CHAPTERS.length)) },
  styles,
  State: Learn,
  draw: learnView,
};
