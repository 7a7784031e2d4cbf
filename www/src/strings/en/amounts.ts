import { compact, figure, inTimeUnit } from "../numbers";

const SCALE = { first: 1e6, step: 1e3, names: [" million", " billion", " trillion"] };

export const large = (value: number): string => compact(value, SCALE);

export function counted(count: number | string, noun: string): string {
  return `${count} ${noun}${String(count) === "1" ? "" : "s"}`;
}

export function duration(seconds: number, round = false): string {
  const [amount, unit] = inTimeUnit(seconds);
  return `${unit === "years" ? large(amount) : figure(amount, round)} ${unit}`;
}
