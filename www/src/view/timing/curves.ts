import { type Fit, fit } from "../../model/timing/fit";
import type { Point } from "../../model/timing/measure";
import { SERIES, type Series } from "../../worker/protocol";
import type { Context } from "../full-context";

/** A series as it is shown. Its number names it wherever colour cannot. */
export interface Curve {
  key: Series | "own";
  number: number;
  name: string;
  color: string;
  points: Point[];
  fit: Fit | undefined;
}

/** Below this, the fixed cost of a run hides its growth. */
const SMALLEST_FITTED = 8;

const COLORS = {
  light: ["#1767b8", "#b85400", "#0b7d5e", "#7a45c2", "#c22f55", "#7d6a00", "#22262d"],
  dark: ["#6db3f7", "#f5a352", "#4fd1a5", "#b99af5", "#f7849f", "#d9c454", "#f0f2f5"],
};

export const seriesColor = ({ dark }: Context, index: number): string =>
  COLORS[dark ? "dark" : "light"][index] ?? "";

/** Every series, measured or not, and then the student's own. */
export function curvesOf(context: Context): Curve[] {
  const {
    model: { lab },
    strings,
  } = context;
  return [...SERIES, "own" as const].map((key, index) => {
    const points = key === "own" ? lab.own.points : (lab.points.get(key) ?? []);
    const color = seriesColor(context, index);
    return {
      key,
      number: index + 1,
      name: strings.timing.series[key],
      color,
      points,
      fit:
        key === "own" || points.some(({ disks }) => disks >= SMALLEST_FITTED)
          ? fit(points)
          : undefined,
    };
  });
}

export function shownCurves(context: Context): Curve[] {
  const { chosen } = context.model.lab;
  return curvesOf(context).filter(
    ({ key, points }) => points.length > 0 && (key === "own" || chosen.includes(key)),
  );
}
