import { FEWEST_TASK_DISKS, MOST_TASK_DISKS } from "../../model/readers";
import type { Context, Html } from "../full-context";
import { stepper } from "../kit/controls";

/** For towers that are small enough to follow line by line. */
export function sizeStepper(
  context: Context,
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
