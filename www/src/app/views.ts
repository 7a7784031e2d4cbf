import type { ViewName } from "../tower/model";
import { check } from "../views/check";
import { code } from "../views/code";
import { learn } from "../views/learn";
import { practice } from "../views/practice";
import { timing } from "../views/timing";
import { watch } from "../views/watch";

/** In the order of the tabs. Each locale has their names. */
export const VIEWS = { watch, learn, practice, check, code, timing } satisfies Record<
  ViewName,
  unknown
>;

export const VIEW_NAMES = Object.keys(VIEWS) as ViewName[];

export type States = { [Name in ViewName]: InstanceType<(typeof VIEWS)[Name]["State"]> };

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** The settings that the views add, as one table. */
export const VIEW_SETTINGS: Intersection<(typeof VIEWS)[ViewName]["settings"]> = Object.assign(
  {},
  ...VIEW_NAMES.map((name) => VIEWS[name].settings),
);
