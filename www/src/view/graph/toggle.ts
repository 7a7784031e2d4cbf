import { PANELS } from "../../model/settings";
import type { Context, Html } from "../context";
import { checkbox } from "../kit/controls";

export function graphToggle(context: Context): Html {
  const { model, strings } = context;
  const { panels } = model.settings;
  const next = PANELS.filter((each) => panels.includes(each) !== (each === "graph"));
  const flip = (): void => model.set({ panels: next.length > 0 ? next : ["board"] });
  return checkbox(context, strings.graph.show, panels.includes("graph"), flip);
}
