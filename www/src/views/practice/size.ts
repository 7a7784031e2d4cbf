import { stepper } from "../../kit/controls";
import type { Html } from "../../kit/ui";
import type { Context } from "../../tower/model";
import type { Practice } from "./state/practice";
import { FEWEST_TASK_DISKS, MOST_TASK_DISKS } from "./state/tasks";

/** For towers that are small enough to follow line by line. */
export function sizeStepper(
  context: Context<Practice>,
  value: number,
  set: (disks: number) => void,
  name = "n",
): Html {
  const label = context.strings.options.disks;
  return stepper(context, {
    name,
    label,
    value,
    min: FEWEST_TASK_DISKS,
    max: MOST_TASK_DISKS,
    set,
  });
}
