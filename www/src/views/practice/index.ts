import styles from "text:./practice.css";
import { oneOf, shortText } from "../../kit/readers";
import { setting } from "../../kit/settings";
import type { View } from "../view";
import type { PracticeSettings } from "./state/practice";
import { ACTIVITIES, Practice } from "./state/practice";
import { taskList } from "./state/tasks";
import { practiceView } from "./view";

export const practice: View<Practice, PracticeSettings> = {
  settings: {
    activity: setting("play", oneOf(ACTIVITIES)),
    tasks: setting("", taskList),
    homework: setting("", shortText),
  },
  styles,
  State: Practice,
  draw: practiceView,
};
